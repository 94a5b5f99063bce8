//! Playing on this device, against the computer or a person.

use dipan_rules::{Count, Margin, Move, Outcome, Point, toggle_dead};
use dipan_store::save_format::{Event, VoidReason};

use super::common;
use super::mode::Context;
use crate::command::{Action, Command};
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::slot::JobSlot;
use crate::table::{CountRequest, Table};

pub(super) fn check(action: Action, table: &Table) -> Result<(), SessionError> {
    let (game, can_play) = (table.game(), can_play(table));
    let has_begun = game.stones_to_place() == 0;
    allow_only_if(match action {
        Action::Pass | Action::AskToCount if game.capture_goal().is_some() => false,
        Action::Pass if can_play && has_begun => return game.check_move(Move::Pass),
        Action::AskToCount => can_play && has_begun,
        Action::Undo => !game.is_paused() && game.can_undo(),
        Action::Redo => !game.is_paused() && game.can_redo(),
        Action::Resign => (game.awaits_move() || table.is_counting()) && has_begun,
        Action::Pause => game.awaits_move(),
        Action::Continue => game.is_paused(),
        Action::AgreeToCount | Action::RefuseToCount => {
            table.count_request() == Some(CountRequest::AwaitsPerson)
        }
        Action::AcceptCount if !table.disputed_stones().is_empty() => {
            return Err(SessionError::MarksDisputed);
        }
        Action::AcceptCount => {
            let awaits_computer = table.needs_dead_stones() && *game.seats() != Seat::TWO_PEOPLE;
            table.is_counting() && game.state().dead.is_some() && !awaits_computer
        }
        Action::InsistOnCount => !table.disputed_stones().is_empty(),
        Action::UseSuggestedMarks => table.suggested_marks().is_some(),
        Action::ResumePlay => table.is_counting(),
        Action::DeclareNoResult => game.awaits_move() && game.position().is_in_cycle(),
        Action::Study => has_begun,
        Action::ReturnToGame => game.is_in_side_line(),
        Action::KeepMove => table.objection.ready().is_some(),
        _ => return common::check(action, table, can_play),
    })
}

pub(super) fn can_play(table: &Table) -> bool {
    table.game().awaits_move()
        && table.game().is_persons_turn()
        && matches!(table.count_request(), None | Some(CountRequest::Refused))
        && table.objection.is_idle()
}

pub(super) fn apply(command: Command, context: &mut Context) -> Result<(), SessionError> {
    match command {
        Command::Play { point } => play(point, context.table, context.profile),
        Command::ToggleDead { point } => toggle_dead_mark(point, context.table),
        Command::Act { action } => act(action, context.table, context.profile),
        _ => common::apply(command, context),
    }
}

pub(super) fn end_if_out_of_time(table: &mut Table) {
    let mover = table.game().to_move();
    if table.game().clock(mover).is_none() {
        table.change(|game| game.end(Outcome::Win { winner: !mover, margin: Margin::Time }, None));
    }
}

fn play(point: Point, table: &mut Table, profile: &Profile) -> Result<(), SessionError> {
    if table.game().stones_to_place() > 0 {
        return table.change(|game| game.place_handicap_stone(point));
    }
    play_move(Move::Place(point), table, profile)
}

fn play_move(played: Move, table: &mut Table, profile: &Profile) -> Result<(), SessionError> {
    table.change(|game| game.play(played))?;
    let is_taught = profile.preferences().teaching_threshold > 0 && table.require_search().is_ok();
    table.objection = if is_taught { JobSlot::Wanted } else { JobSlot::Idle };
    Ok(())
}

fn toggle_dead_mark(point: Point, table: &mut Table) -> Result<(), SessionError> {
    allow_only_if(table.is_counting())?;
    let board = table.game().position().board();
    if board.stone(point).is_some() {
        let mut dead = table.game().state().dead.clone().unwrap_or_default();
        toggle_dead(board, &mut dead, point);
        // Whoever takes the cross off a dead group is told why it was there.
        let is_revived =
            table.dead_stones.ready().is_some_and(|found| found.dead().contains(point))
                && !dead.contains(point);
        table.change(|game| game.mark_dead(dead));
        table.group_question = None;
        if is_revived {
            table.ask_about_group(point);
        }
    }
    Ok(())
}

fn act(action: Action, table: &mut Table, profile: &Profile) -> Result<(), SessionError> {
    match action {
        Action::Pass => play_move(Move::Pass, table, profile)?,
        Action::Undo => table.change(Game::undo),
        Action::Redo => table.change(Game::redo),
        Action::Resign => {
            table.change(|game| game.end(Outcome::resignation_by(game.acting_person()), None));
        }
        Action::Pause => table.change(|game| game.set_paused(true)),
        Action::Continue => table.change(|game| game.set_paused(false)),
        Action::AskToCount => {
            let asks_person = table.game().seats()[!table.game().to_move()] == Seat::Person;
            let asked =
                if asks_person { CountRequest::AwaitsPerson } else { CountRequest::AwaitsComputer };
            table.set_count_request(Some(asked));
        }
        Action::AgreeToCount => table.change(|game| game.add_event(Event::Count, None)),
        Action::RefuseToCount => table.set_count_request(None),
        Action::AcceptCount => table.change(end_by_count),
        Action::InsistOnCount => {
            table.change(|game| game.void_pending_rating(VoidReason::Marks));
            table.change(end_by_count);
        }
        Action::UseSuggestedMarks => {
            let dead = table.suggested_marks().cloned().unwrap_or_default();
            table.change(|game| game.mark_dead(dead));
        }
        Action::ResumePlay => table.change(|game| game.add_event(Event::Resume, None)),
        Action::DeclareNoResult => table.change(|game| game.end(Outcome::NoResult, None)),
        Action::Study => common::begin_study(table),
        Action::ReturnToGame => table.change(Game::leave_side_line),
        Action::KeepMove => table.objection = JobSlot::Idle,
        _ => common::act(action, table, profile)?,
    }
    Ok(())
}

fn end_by_count(game: &mut Game) {
    let dead = game.state().dead.clone().unwrap_or_default();
    game.end(Count::new(game.position(), &dead).outcome(), Some(&dead));
}
