//! The mode for a game on this device. What is allowed follows from the game's [`Activity`].

use dipan_lan::Status;

use super::mode::{Context, Mode};
use super::{playing, recording, study};
use crate::command::{Action, Command};
use crate::error::{SessionError, allow_only_if};
use crate::game::state::Stage;
use crate::game::{Activity, Game};
use crate::jobs::{self, JobKind};
use crate::profile::Profile;
use crate::table::Table;
use crate::view::{ModeView, RoomView};

pub(super) struct LocalGameMode;

impl Mode for LocalGameMode {
    fn check(&self, action: Action, table: &Table, _: &Profile) -> Result<(), SessionError> {
        match table.game().activity() {
            Activity::Playing => playing::check(action, table),
            Activity::Studying(_) => study::check(action, table),
            Activity::Recording(_) => recording::check(action, table),
            Activity::AwayFromRoom => {
                allow_only_if(matches!(action, Action::Continue | Action::GiveUpSeat))
            }
        }
    }

    fn can_play(&self, table: &Table) -> bool {
        match table.game().activity() {
            Activity::Playing => playing::can_play(table),
            Activity::Studying(_) | Activity::Recording(_) => true,
            Activity::AwayFromRoom => false,
        }
    }

    fn can_ask_about_groups(&self, table: &Table) -> bool {
        let game = table.game();
        let is_free = match game.activity() {
            Activity::Playing => {
                playing::can_play(table) || matches!(game.state().stage, Stage::Finished(_))
            }
            Activity::Studying(_) => true,
            Activity::Recording(_) | Activity::AwayFromRoom => false,
        };
        is_free && game.capture_goal().is_none() && game.stones_to_place() == 0
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        match context.table.game().activity() {
            Activity::Playing => playing::apply(command, context),
            Activity::Studying(_) => study::apply(command, context),
            Activity::Recording(_) => recording::apply(command, context),
            Activity::AwayFromRoom => apply_while_away(command, context.table),
        }
    }

    fn is_over(&self, table: &Table) -> bool {
        table.game().attended_room().is_some()
    }

    fn update(&mut self, Context { table, profile, .. }: &mut Context) {
        if self.runs_clock(table, profile) {
            playing::end_if_out_of_time(table);
        }
    }

    fn view(&self, table: &Table, _: &Profile) -> ModeView {
        let room = table.game().is_away().then_some(RoomView {
            status: Status::Lost,
            invitation: None,
            is_live: true,
            request: None,
            has_accepted: false,
            has_other_accepted: false,
            is_disputed: false,
            is_away: true,
            departure: None,
            news: None,
        });
        ModeView { room, ..ModeView::default() }
    }

    fn jobs(&self, table: &Table) -> &'static [JobKind] {
        if table.game().is_recording() { &[] } else { jobs::GAME_JOBS }
    }

    fn runs_clock(&self, table: &Table, profile: &Profile) -> bool {
        let game = table.game();
        !game.is_away()
            && game.is_on_the_clock()
            && table.objection.is_idle()
            && !profile.is_asleep()
    }
}

fn apply_while_away(command: Command, table: &mut Table) -> Result<(), SessionError> {
    match command {
        Command::Act { action: Action::Continue } => table.change(Game::return_to_room),
        Command::Act { action: Action::GiveUpSeat } => table.change(Game::give_up_seat),
        Command::Edit { .. } => return Err(SessionError::RoomIsLive),
        _ => return Err(SessionError::NotAllowedNow),
    }
    Ok(())
}
