//! Keeps a link running for as long as the session is in a room.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use dipan_lan::{DEFAULT_PORT, Found, Link, Match, Room, Status, Terms, Update};
use dipan_rules::Color;
use serde::Deserialize;
use ts_rs::TS;

use super::{Host, Inner};
use crate::{Notice, Problem, Setup, View};

const LISTENING_TIME: Duration = Duration::from_millis(1500);

/// `name` is what the other side sees.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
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

impl Host {
    pub fn room_command(&self, command: RoomCommand) -> Result<View, Problem> {
        let room = match command {
            RoomCommand::Join { address, code, name } => Room::joined(&address, &code, &name),
            RoomCommand::Open { setup, color, undos, shows_map, name } => {
                let (Setup { columns, rows, .. }, rules, clock) =
                    (setup.clone(), setup.rules()?, setup.time_control()?);
                let (ruleset, komi, handicap) =
                    (rules.ruleset, rules.komi.points(), rules.handicap);
                let terms =
                    Terms { columns, rows, ruleset, komi, handicap, clock, undos, shows_map };
                let game = Match::new(terms, color, chrono::Local::now().format("%F").to_string());
                let usual = SocketAddr::new(own_ip(), DEFAULT_PORT);
                let bind = if TcpListener::bind(usual).is_ok() {
                    usual
                } else {
                    SocketAddr::new(usual.ip(), 0)
                };
                Room::hosted(game.ok_or(Problem::BadSize)?, &name, bind)
            }
        };
        let inner = &mut *self.lock();
        inner.session.enter_room(room);
        inner.session.revise();
        Ok(self.follow_up(inner))
    }

    /// Takes a second or two.
    pub fn find_rooms(&self) -> Vec<Found> {
        if own_ip().is_loopback() { Vec::new() } else { dipan_lan::find_rooms(LISTENING_TIME) }
    }

    pub(super) fn follow_room(&self, inner: &mut Inner) {
        let Inner { link, session, .. } = inner;
        link.take_if(|(number, _)| session.visit.as_ref().is_none_or(|it| it.number != *number));
        let Some(visit) = &mut session.visit else { return };
        let (_, link) = link.get_or_insert_with(|| {
            let (shared, number) = (Arc::downgrade(&self.0), visit.number);
            let report = move |update| {
                shared.upgrade().into_iter().for_each(|it| Host(it).hear(number, &update))
            };
            let link = Link::start(visit.room.clone(), &self.0.runtime, report);
            let failure =
                link.as_ref().err().map(|it| Problem::CannotListen { cause: it.to_string() });
            session.notices.extend(failure.map(|problem| Notice::Failed { problem }));
            (number, link.ok())
        });
        for act in visit.outbox.drain(..) {
            link.iter().zip(visit.room.game()).for_each(|(link, game)| link.act(game, act.clone()));
        }
    }

    fn hear(&self, number: u64, update: &Update) {
        let bind = update.room.bind().filter(|_| update.status == Status::Waiting);
        let addresses = bind.map(dipan_lan::own_addresses).unwrap_or_default();
        self.announce(|Inner { session, .. }| {
            let Some(visit) = session.visit.as_mut().filter(|it| it.number == number) else {
                return;
            };
            visit.addresses = addresses.iter().map(SocketAddr::to_string).collect();
            if let Some(record) = update.differing.as_ref().and_then(|it| it.record(|_| None)) {
                self.folder().save(self.folder().new_game_path(), record.to_sgf());
                session.notices.push(Notice::GamesDiffered);
            }
            session.hear_room(update.clone());
        });
        self.folder().flush();
    }
}

/// `DIPAN_LAN_BIND` keeps rooms to one address. On loopback, nothing is announced or looked for.
fn own_ip() -> IpAddr {
    let chosen = std::env::var("DIPAN_LAN_BIND").ok().and_then(|it| it.parse().ok());
    chosen.unwrap_or(Ipv4Addr::UNSPECIFIED.into())
}
