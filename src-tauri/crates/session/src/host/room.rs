//! Keeps a link running for as long as the session is in a room.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use dipan_lan::{Act, DEFAULT_PORT, Departure, Found, Link, Match, Room, Status, Terms, Update};
use dipan_rules::Color;
use dipan_store::Origin;
use serde::Deserialize;
use tokio::runtime::Handle;
use ts_rs::TS;

use super::step::Inner;
use super::{Host, autosave};
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::session::Input;
use crate::setup::Setup;
use crate::view::View;

const LISTENING_TIME: Duration = Duration::from_millis(1500);
const RETRY_PORT_AFTER: Duration = Duration::from_secs(1);

/// `name` is what the other side sees.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomCommand {
    /// The setup's seats do not matter, and its handicap goes on the star points.
    Open {
        setup: Setup,
        color: Color,
        undos: u8,
        shows_map: bool,
        name: String,
    },
    Join {
        address: String,
        code: String,
        name: String,
    },
}

/// The link of the session's room, with its number. It is `None` while its port is busy.
#[derive(Default)]
pub(super) struct Connection(Option<(u32, Option<Link>)>);

impl Connection {
    pub(super) fn send(&self, game: &Match, act: Act) {
        if let Some((_, Some(link))) = &self.0 {
            link.act(game, act);
        }
    }

    pub(super) fn close(&mut self, departure: Departure, runtime: &Handle) {
        if let Some((_, Some(link))) = self.0.take() {
            runtime.spawn(link.leave(departure));
        }
    }

    fn number(&self) -> Option<u32> {
        self.0.as_ref().map(|&(number, _)| number)
    }
}

impl Host {
    pub fn room_command(&self, command: RoomCommand) -> Result<View, SessionError> {
        self.in_turn(|| match command {
            RoomCommand::Join { address, code, name } => {
                self.join(Room::joined(&address, &code, &name))
            }
            RoomCommand::Open { setup, color, undos, shows_map, name } => {
                self.open_room(&setup, color, undos, shows_map, &name)
            }
        })
    }

    /// Takes a second or two.
    pub fn find_rooms(&self) -> Vec<Found> {
        if own_ip().is_loopback() { Vec::new() } else { dipan_lan::find_rooms(LISTENING_TIME) }
    }

    fn open_room(
        &self,
        setup: &Setup,
        color: Color,
        undos: u8,
        shows_map: bool,
        name: &str,
    ) -> Result<View, SessionError> {
        let (size, rules, clock) = (setup.size()?, setup.agreed_rules()?, setup.time_control()?);
        let terms = Terms { size, rules, clock, undos, shows_map };
        let game = Match::new(terms, color, self.now().format("%F").to_string());
        let room = Room::hosted(game.ok_or(SessionError::BadSize)?, name, free_address());
        self.step(Input::EnterRoom(Box::new(room)))
    }

    /// Whoever has had a seat under that code goes back to it, since no other would be let in.
    fn join(&self, room: Room) -> Result<View, SessionError> {
        for path in self.folder().games_from(Origin::of(room.code())) {
            let Some(mut game) = autosave::read_whole(&path) else { continue };
            if let Some(seat) = game.room().and_then(|old| old.rejoined(&room)) {
                game.keep_seat(&seat);
                game.come_back();
                return self.put_on_board(game, Some(path), None, Vec::new());
            }
        }
        // A save of the first release does not have the code's mark in its name.
        let seat = self.game().room().and_then(|old| old.rejoined(&room));
        match seat.as_ref().and_then(Game::of_room) {
            Some(game) => self.put_on_board(game, self.current_path(), None, Vec::new()),
            None => self.step(Input::EnterRoom(Box::new(room))),
        }
    }

    pub(super) fn follow_room(&self, inner: &mut Inner) {
        let wanted = inner.session.link().map(|(number, _)| number);
        if inner.connection.number() != wanted {
            inner.connection.close(Departure::ForNow, &self.0.runtime);
            self.start_link(inner, 0);
        }
    }

    /// The user hears of a busy port at the second try: the link before may still be saying goodbye.
    fn start_link(&self, inner: &mut Inner, failures: u32) {
        let Some((number, room)) = inner.session.link() else { return };
        let (host, listener) = (self.downgrade(), self.downgrade());
        let report = move |update| _ = listener.with(|host| host.hear(number, update));
        let link = Link::start(room.clone(), &self.0.runtime, report);
        if let Err(error) = &link {
            let problem = SessionError::CannotListen { cause: error.to_string() };
            self.0.runtime.spawn(async move {
                tokio::time::sleep(RETRY_PORT_AFTER).await;
                host.with(|host| host.retry_link(number, failures + 1, problem));
            });
        }
        inner.connection = Connection(Some((number, link.ok())));
    }

    fn retry_link(&self, number: u32, failures: u32, problem: SessionError) {
        let has_failed_again = self.locked(|inner| {
            if inner.connection.number() == Some(number) {
                self.start_link(inner, failures);
            }
            matches!(inner.connection.0, Some((current, None)) if current == number)
        });
        if has_failed_again && failures == 1 {
            self.announce(Input::Notices(vec![Notice::Failed { problem }]));
        }
    }

    fn hear(&self, number: u32, update: Update) {
        let bind = update.room.bind().filter(|_| update.status == Status::Waiting);
        let addresses = bind.map(dipan_lan::own_addresses).unwrap_or_default();
        let addresses = addresses.iter().map(SocketAddr::to_string).collect();
        if let Some(record) = update.differing.as_ref().and_then(|game| game.record(|_| None)) {
            self.folder().save(self.folder().new_game_path(), record.to_sgf());
            _ = self.step(Input::Notices(vec![Notice::GamesDiffered]));
        }
        self.announce(Input::Heard(number, Box::new(update), addresses));
        self.folder().flush();
    }
}

/// The usual port, or any if that is taken.
fn free_address() -> SocketAddr {
    let usual = SocketAddr::new(own_ip(), DEFAULT_PORT);
    if TcpListener::bind(usual).is_ok() { usual } else { SocketAddr::new(usual.ip(), 0) }
}

/// `DIPAN_LAN_BIND` keeps rooms to one address. On loopback, nothing is announced or looked for.
fn own_ip() -> IpAddr {
    let chosen = std::env::var("DIPAN_LAN_BIND").ok().and_then(|it| it.parse().ok());
    chosen.unwrap_or(Ipv4Addr::UNSPECIFIED.into())
}
