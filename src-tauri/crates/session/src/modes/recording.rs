//! Recording a game from a real board: no map, no advice and no opponent.

use dipan_rules::Move;

use super::common;
use super::mode::Context;
use crate::command::{Action, Command, Edit};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::game::patch::ReversibleEdit;
use crate::table::Table;

pub(super) fn check(action: Action, table: &Table) -> Result<(), SessionError> {
    let game = table.game();
    allow_only_if(match action {
        Action::Pass if game.stones_to_place() == 0 => {
            return game.check_move_and_move_limit(Move::Pass);
        }
        Action::TakeBack => game.last_recorded_move().is_some() || game.can_lift_handicap_stone(),
        Action::RemoveMove => game.record()[game.cursor()].played().is_some(),
        Action::Undo => table.can_undo_edit(),
        Action::Redo => table.can_redo_edit(),
        Action::FinishRecording => game.first_illegal_move().is_none(),
        _ => false,
    })
}

pub(super) fn apply(command: Command, context: &mut Context) -> Result<(), SessionError> {
    let table = &mut *context.table;
    match command {
        Command::Play { point } if table.game().stones_to_place() > 0 => {
            table.change(|game| game.place_handicap_stone(point))
        }
        Command::Play { point } => edit(table, |game| game.insert_move(Move::Place(point))),
        Command::Act { action } => act(action, table),
        Command::Browse { .. }
        | Command::Edit {
            edit: Edit::ReplaceMove { .. } | Edit::Comment { .. } | Edit::Details { .. },
        } => common::apply(command, context),
        _ => Err(SessionError::NotAllowedNow),
    }
}

fn act(action: Action, table: &mut Table) -> Result<(), SessionError> {
    match (action, table.game().last_recorded_move()) {
        (Action::Pass, _) => edit(table, |game| game.insert_move(Move::Pass))?,
        (Action::TakeBack, Some(last)) => edit(table, |game| game.remove_move(last))?,
        (Action::TakeBack, None) => table.change(Game::lift_handicap_stone),
        (Action::RemoveMove, _) => edit(table, |game| game.remove_move(game.cursor()))?,
        (Action::Undo, _) => table.undo_edit(),
        (Action::Redo, _) => table.redo_edit(),
        (Action::FinishRecording, _) => table.change(Game::finish_recording),
        _ => return Err(SessionError::NotAllowedNow),
    }
    Ok(())
}

fn edit(
    table: &mut Table,
    change: impl FnOnce(&mut Game) -> Result<ReversibleEdit, SessionError>,
) -> Result<(), SessionError> {
    table.edit(None, |game| change(game).map(Some))
}
