//! The user has left a room in the middle of its game, and keeps their seat.

use dipan_lan::Status;

use super::mode::{Context, Mode};
use crate::command::{Action, Command};
use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::profile::Profile;
use crate::table::Table;
use crate::view::{RoomView, View};

pub(super) struct Away;

impl Mode for Away {
    fn check(&self, action: Action, _: &Table, _: &Profile) -> Result<(), SessionError> {
        only_if(matches!(action, Action::Continue | Action::GiveUpSeat))
    }

    fn can_play(&self, _: &Table) -> bool {
        false
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        match command {
            Command::Act { action: Action::Continue } => context.table.change(Game::come_back),
            Command::Act { action: Action::GiveUpSeat } => context.table.change(Game::give_up_seat),
            Command::Edit { .. } => return Err(SessionError::RoomIsLive),
            _ => return Err(SessionError::NotAllowedNow),
        }
        Ok(())
    }

    fn is_over(&self, table: &Table) -> bool {
        !table.game().is_away()
    }

    fn complete(&self, view: &mut View, table: &Table, _: &Profile) {
        view.set_room(RoomView {
            status: Status::Lost,
            invitation: None,
            is_live: true,
            shows_map: table.game().may_show_map(),
            request: None,
            accepted: [false; 2],
            is_disputed: false,
            is_away: true,
            departure: None,
            news: None,
        });
    }
}
