//! Enters rooms, and keeps a link running for as long as the session is in one.

use std::net::SocketAddr;
use std::time::Duration;

use dipan_lan::{Departure, Link, Match, Room, Status, Terms, Update};
use dipan_store::Origin;

use super::link::{RoomLink, free_address};
use super::lock::{Host, HostState};
use super::messages::RoomCommand;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::services::saves;
use crate::session::Input;
use crate::view::View;

const RETRY_PORT_AFTER: Duration = Duration::from_secs(1);

impl Host {
    pub(super) fn run_room_command(&self, command: RoomCommand) -> Result<View, SessionError> {
        match command {
            RoomCommand::Join { address, code, name } => {
                self.join(Room::new_as_guest(&address, &code, &name))
            }
            RoomCommand::Open { setup, color, undos, shows_map, name } => {
                let terms = Terms {
                    size: setup.size()?,
                    rules: setup.validated_rules()?,
                    clock: setup.time_control()?,
                    undos,
                    shows_map,
                };
                let game = Match::new(terms, color, self.now().date_naive().to_string());
                let room =
                    Room::new_as_host(game.ok_or(SessionError::BadSize)?, &name, free_address());
                self.apply_input(Input::EnterRoom(Box::new(room)))
            }
        }
    }

    /// A user who has had a seat under that code goes back to it, since no other would be let in.
    fn join(&self, room: Room) -> Result<View, SessionError> {
        for path in self.folder().games_with_origin(Origin::of(room.code())) {
            let Some(mut game) = saves::read_and_watch_for_conflicts(self.folder(), &path) else {
                continue;
            };
            if let Some(seat) = game.room().and_then(|old| old.rejoined_at_new_address(&room)) {
                game.store_room_state(&seat);
                game.return_to_room();
                return self.open_game(game, Some(path));
            }
        }
        // A save of the first release cannot be found by its name, but may be on the board.
        let seat = self.game().room().and_then(|old| old.rejoined_at_new_address(&room));
        match seat.as_ref().and_then(Game::of_room) {
            Some(game) => self.open_game(game, self.current_game_path()),
            None => self.apply_input(Input::EnterRoom(Box::new(room))),
        }
    }

    pub(super) fn sync_room_link(&self, state: &mut HostState) {
        if state.link.number != state.session.link().map(|(number, _)| number) {
            state.link.close(Departure::ForNow, &self.0.runtime);
            self.start_link(state, 0);
        }
    }

    /// Closes a hosted room's sockets until [`Host::wake`], and so must come before
    /// [`Host::suspend`]. iOS takes a sleeping app's listening socket away for good. A guest needs
    /// nothing of the kind, since it connects anew by itself.
    pub fn pause_listening(&self) {
        self.with_state(|state| {
            let address = state.session.link().and_then(|(_, room)| room.listening_address());
            if address.is_some() && state.link.link.take().is_some() {
                state.link.is_paused = true;
            }
        });
    }

    pub(super) fn resume_listening(&self) {
        self.with_state(|state| {
            if state.link.is_paused {
                self.start_link(state, 0);
            }
        });
    }

    fn start_link(&self, state: &mut HostState, failures: u32) {
        let Some((number, room)) = state.session.link() else { return };
        let host = self.downgrade();
        let report =
            move |update| host.with(|host| host.on_link_update(number, update)).unwrap_or(false);
        let link = Link::start(room.clone(), &self.0.runtime, report);
        if let Err(error) = &link {
            let host = self.downgrade();
            let error = SessionError::CannotListen { cause: error.to_string() };
            self.0.runtime.spawn(async move {
                tokio::time::sleep(RETRY_PORT_AFTER).await;
                host.with(|host| host.retry_link(number, failures + 1, error));
            });
        }
        state.link = RoomLink { number: Some(number), link: link.ok(), is_paused: false };
    }

    /// The user hears of a busy port only at the second try, since the last link may still be closing.
    fn retry_link(&self, number: u32, failures: u32, error: SessionError) {
        let has_failed_again = self.with_state(|state| {
            if state.link.number == Some(number) {
                self.start_link(state, failures);
            }
            state.link.number == Some(number) && state.link.link.is_none()
        });
        if has_failed_again && failures == 1 {
            self.notify(vec![error.into()]);
        }
    }

    /// Returns whether the update is on disk. The link does not play on until it is.
    fn on_link_update(&self, number: u32, update: Update) -> bool {
        let bind = update.room.listening_address().filter(|_| update.status == Status::Waiting);
        let addresses = bind.map(dipan_lan::own_addresses).unwrap_or_default();
        let addresses = addresses.iter().map(SocketAddr::to_string).collect();
        if let Some(record) = update.differing.as_ref().and_then(|game| game.record(|_| None)) {
            self.folder().save(self.folder().new_game_path(), record.to_sgf());
            self.notify(vec![Notice::GamesDiffered]);
        }
        self.apply_input_and_emit(Input::LinkUpdate {
            number,
            update: Box::new(update),
            addresses,
        });
        self.folder().flush();
        self.folder().fault().is_none()
    }
}
