//! One side's lasting knowledge of a room.

use std::net::SocketAddr;

use dipan_record::Node;
use dipan_rules::Color;
use serde::{Deserialize, Serialize};

use crate::Match;

pub const DEFAULT_PORT: u16 = 41919;
const LONGEST_NAME: usize = 40;
/// In a save that is still being played. An export never has it, since it holds the seat's token.
const PROPERTY: &str = "DPN";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) role: Role,
    pub(crate) name: String,
    pub(crate) code: String,
    /// Made by the guest before it asks for the seat, so that losing the answer loses nothing.
    pub(crate) token: Option<String>,
    /// A guest has none until it has been let in.
    pub(crate) game: Option<Match>,
    /// Whether the other side is known to have stored the game's end.
    pub(crate) is_settled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Role {
    Host {
        bind: SocketAddr,
    },
    /// `HOST:PORT`
    Guest {
        address: String,
    },
}

impl Room {
    /// With port 0, the system picks one.
    pub fn hosted(mut game: Match, name: &str, bind: SocketAddr) -> Room {
        let (name, code) = (tidy_name(name), format!("{:06}", rand::random_range(0..1_000_000)));
        game.names[game.hosts_color].clone_from(&name);
        Room {
            role: Role::Host { bind },
            name,
            code,
            token: None,
            game: Some(game),
            is_settled: false,
        }
    }

    /// An address without a port gets the usual one.
    pub fn joined(address: &str, code: &str, name: &str) -> Room {
        let address = address.trim();
        let has_port =
            address.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        Room {
            role: Role::Guest {
                address: if has_port {
                    address.to_owned()
                } else {
                    format!("{address}:{DEFAULT_PORT}")
                },
            },
            name: tidy_name(name),
            code: code.split_whitespace().collect(),
            token: Some(format!("{:032x}", rand::random::<u128>())),
            game: None,
            is_settled: false,
        }
    }

    /// For a guest who joins again with the same code: the seat, at the address now given.
    pub fn rejoined(&self, anew: &Room) -> Option<Room> {
        let is_unfinished = self.game.as_ref().is_some_and(|game| game.outcome().is_none());
        (is_unfinished && self.bind().is_none() && anew.bind().is_none() && self.code == anew.code)
            .then(|| Room { role: anew.role.clone(), ..self.clone() })
    }

    /// The room that a saved game's root holds, if it holds a sound one.
    pub fn read(root: &Node) -> Option<Room> {
        let room: Room = serde_json::from_str(&root.text(PROPERTY)?).ok()?;
        room.game.as_ref().is_none_or(|game| game.position().is_some()).then_some(room)
    }

    /// Once both sides have the game's end, there is nothing to come back to.
    pub fn write(room: Option<&Room>, root: &mut Node) {
        match room.filter(|it| !it.is_settled).and_then(|it| serde_json::to_string(it).ok()) {
            Some(json) => root.set_text(PROPERTY, &json),
            None => root.remove(PROPERTY),
        }
    }

    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub fn color(&self) -> Option<Color> {
        self.game
            .as_ref()
            .map(|game| if self.bind().is_some() { game.hosts_color } else { !game.hosts_color })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Where a host listens.
    pub fn bind(&self) -> Option<SocketAddr> {
        let Role::Host { bind } = self.role else { return None };
        Some(bind)
    }

    /// Whether the two sides have been connected before.
    pub fn has_met(&self) -> bool {
        self.token.is_some() && self.game.is_some()
    }

    pub fn is_settled(&self) -> bool {
        self.is_settled
    }
}

pub(crate) fn tidy_name(name: &str) -> String {
    name.trim().chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect()
}
