//! Browsing and editing the record, while the game waits.

use dipan_openings::{Area, Sequence};
use dipan_rules::{Color, Move};
use dipan_store::save_format::VoidReason;

use super::common;
use super::mode::Context;
use crate::command::{Action, Command};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::Table;
use crate::table::analysis::Analysis;
use crate::table::slot::JobSlot;

pub(super) fn check(action: Action, table: &Table) -> Result<(), SessionError> {
    allow_only_if(match action {
        Action::Pass => return table.game().check_move(Move::Pass),
        Action::Undo => table.can_undo_edit(),
        Action::Redo => table.can_redo_edit(),
        Action::ReturnToGame | Action::PlayFromHere => true,
        Action::TryAgain | Action::KeepMistake | Action::FindBetter => {
            table.mistake_at_cursor().is_some()
        }
        Action::AskWhy => {
            let has_move = table.game().record()[table.game().cursor()].played().is_some();
            return allow_only_if(has_move && table.move_question.is_none())
                .and(table.require_search());
        }
        Action::CloseExplanation => table.move_question.is_some(),
        Action::ShowWhy => table.replay.is_idle() && table.explained_move().is_some(),
        Action::HideWhy => !table.replay.is_idle(),
        Action::StartAnalysis => {
            return allow_only_if(table.analysis.is_none()).and(table.require_search());
        }
        Action::StopAnalysis => table.analysis.is_some(),
        Action::ShowOpenings => {
            !table.shows_openings
                && !Area::all_on(table.game().record().size()).is_empty()
                && table.require_search().is_ok()
        }
        Action::HideOpenings => table.shows_openings,
        _ => return common::check(action, table, true),
    })
}

pub(super) fn apply(command: Command, context: &mut Context) -> Result<(), SessionError> {
    match command {
        Command::Play { point } => {
            context.table.edit(None, |game| game.play_as_variation(Move::Place(point)))
        }
        Command::AskWhyNot { point, is_instead } => {
            context.table.require_search()?;
            context.table.ask_why_not(point, is_instead)?;
            context.table.change(|game| game.void_pending_rating(VoidReason::Advice));
            Ok(())
        }
        Command::ChoosePupil { color } => {
            allow_only_if(
                context.table.reviewer().is_some() || context.table.game().review().is_some(),
            )?;
            context.table.choose_pupil(color);
            Ok(())
        }
        Command::KeepOpening { corner } => {
            let sequence = Sequence::played_in(context.table.game().position(), corner);
            context.profile.keep_opening(&sequence.ok_or(SessionError::NotAllowedNow)?);
            Ok(())
        }
        Command::Act { action } => act(action, context.table, context.profile),
        _ => common::apply(command, context),
    }
}

fn act(action: Action, table: &mut Table, profile: &mut Profile) -> Result<(), SessionError> {
    match action {
        Action::Pass => table.edit(None, |game| game.play_as_variation(Move::Pass))?,
        Action::Undo => table.undo_edit(),
        Action::Redo => table.redo_edit(),
        Action::ReturnToGame => table.change(Game::end_study),
        Action::PlayFromHere => table.change(Game::play_from_here),
        Action::TryAgain => try_again(table, profile)?,
        Action::KeepMistake => {
            profile.keep_mistake(table.mistake_as_sgf().ok_or(SessionError::NotAllowedNow)?);
        }
        Action::AskWhy => {
            table.ask_why()?;
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
        }
        Action::CloseExplanation => table.close_explanation(),
        Action::ShowWhy => table.replay = JobSlot::Wanted,
        Action::HideWhy => table.replay = JobSlot::Idle,
        Action::StartAnalysis => {
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
            table.analysis = Some(Analysis::default());
        }
        Action::StopAnalysis => table.analysis = None,
        Action::ShowOpenings => {
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
            table.shows_openings = true;
        }
        Action::HideOpenings => table.shows_openings = false,
        _ => common::act(action, table, profile)?,
    }
    Ok(())
}

/// Goes back to before a move, with the user on its side and the computer on the other.
fn try_again(table: &mut Table, profile: &Profile) -> Result<(), SessionError> {
    let game = table.game();
    let (color, _) = game.record()[game.cursor()].played().ok_or(SessionError::NotAllowedNow)?;
    let mut setup = game.setup();
    let computer =
        Color::BOTH.map(|side| setup.seats[side]).into_iter().find(|seat| seat.is_computer());
    setup.seats[color] = Seat::Person;
    setup.seats[!color] = computer.unwrap_or(Seat::WEAKEST_COMPUTER);
    setup.matches_level = computer.is_none();
    let seats = profile.with_matched_level(setup)?.seats;
    table.change(|game| game.branch_before_cursor(seats));
    Ok(())
}
