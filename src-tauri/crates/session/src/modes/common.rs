//! What can be done both in play and in study: help, a look at the count, browsing and editing.

use dipan_fight::Status;
use dipan_store::save_format::VoidReason;

use super::mode::Context;
use crate::command::{Action, Command, Edit};
use crate::effect::Effect;
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::JobSlot;

pub(super) fn check(action: Action, table: &Table, can_play: bool) -> Result<(), SessionError> {
    let game = table.game();
    match action {
        Action::ShowCount => allow_only_if(!table.shows_count() && !table.is_counting_or_counted()),
        Action::HideCount => allow_only_if(table.shows_count()),
        Action::Review if !game.has_moves() => Err(SessionError::NothingToReview),
        Action::Review => allow_only_if(table.reviewer().is_none()).and(table.require_search()),
        Action::CancelReview => allow_only_if(table.reviewer().is_some()),
        Action::ShowHints => {
            let has_begun = game.stones_to_place() == 0;
            allow_only_if(can_play && has_begun && table.hints.is_idle())
                .and(table.require_search())
        }
        Action::HideHints => allow_only_if(!table.hints.is_idle()),
        Action::HideGroupAnswer => allow_only_if(table.group_question.is_some()),
        Action::TryToKill | Action::TryToSave => {
            let pointless = if action == Action::TryToKill { Status::Dead } else { Status::Alive };
            let answer = table.group_answer();
            allow_only_if(
                answer.is_some_and(|answer| answer.can_be_played_out && answer.status != pointless),
            )
        }
        Action::ResumeRecording => {
            // A recording with an illegal move could not be finished again.
            allow_only_if(
                game.can_resume_recording()
                    && table.reviewer().is_none()
                    && game.first_illegal_move().is_none(),
            )
        }
        _ => Err(SessionError::NotAllowedNow),
    }
}

pub(super) fn act(
    action: Action,
    table: &mut Table,
    profile: &Profile,
) -> Result<(), SessionError> {
    match action {
        Action::ShowCount => table.set_count_shown(true),
        Action::HideCount => table.set_count_shown(false),
        Action::Review => review_and_study(table, profile)?,
        Action::CancelReview => table.cancel_review(),
        Action::ShowHints => {
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
            table.group_question = None;
            table.close_explanation();
            table.hints = JobSlot::Wanted;
        }
        Action::HideHints => table.hints = JobSlot::Idle,
        Action::HideGroupAnswer => table.group_question = None,
        Action::ResumeRecording => {
            table.group_question = None;
            table.set_count_shown(false);
            table.analysis = None;
            table.close_explanation();
            table.hints = JobSlot::Idle;
            table.change(Game::begin_recording);
        }
        _ => return Err(SessionError::NotAllowedNow),
    }
    Ok(())
}

pub(super) fn apply(command: Command, context: &mut Context) -> Result<(), SessionError> {
    let table = &mut *context.table;
    match command {
        Command::SetSeats { seats } => table.change(|game| game.set_seats(seats)),
        Command::AskAboutGroup { point } => {
            allow_only_if(table.game().position().board().stone(point).is_some())?;
            table.change(|game| game.void_pending_rating(VoidReason::Advice));
            table.ask_about_group(point);
            Ok(())
        }
        Command::Browse { to } => {
            if table.game().node_at(to) != table.game().cursor() {
                table.cancel_pending_prompts();
                table.change(|game| game.browse(to));
            }
            Ok(())
        }
        Command::Edit { edit: edit @ Edit::Comment { node, .. } } => {
            table.edit(Some(node), |game| game.edit(edit))
        }
        Command::Edit { edit: Edit::Delete } => {
            let before = table.game().clone();
            table.edit(None, |game| game.edit(Edit::Delete))?;
            if table.game().record().is_blank() {
                context.effects.push(Effect::Trash(Box::new(before)));
            }
            Ok(())
        }
        Command::Edit { edit } => table.edit(None, |game| game.edit(edit)),
        _ => Err(SessionError::NotAllowedNow),
    }
}

pub(super) fn begin_study(table: &mut Table) {
    table.cancel_pending_prompts();
    table.change(|game| game.browse_to_node(game.cursor()));
}

fn review_and_study(table: &mut Table, profile: &Profile) -> Result<(), SessionError> {
    let game = table.game();
    let end = *game.start_and_move_nodes().last().ok_or(SessionError::NothingToReview)?;
    if game.review().is_none_or(|(_, nodes)| nodes.last() != Some(&end)) {
        table.begin_review(end, profile);
    }
    table.change(|game| game.void_pending_rating(VoidReason::Advice));
    begin_study(table);
    Ok(())
}
