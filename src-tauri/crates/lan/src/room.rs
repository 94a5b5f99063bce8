//! What one side stores about a room.

use std::net::SocketAddr;

use dipan_rules::Color;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Match;
use crate::terms::migrate_rules;

pub const DEFAULT_PORT: u16 = 41919;
const MAX_NAME_CHARS: usize = 40;

/// All that one side needs to resume a room after a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) role: Role,
    pub(crate) name: String,
    pub(crate) code: String,
    /// The secret with which the guest reclaims its seat. The guest makes it before it first
    /// connects, so a lost answer does no harm.
    pub(crate) token: Option<String>,
    /// The match, which a guest lacks until it has been let in.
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
    /// `address` is the host's, as `HOST:PORT`.
    Guest {
        address: String,
    },
}

impl Room {
    /// A new room to host, with a random code. With port 0 in `bind`, the system picks a port.
    pub fn new_as_host(mut game: Match, name: &str, bind: SocketAddr) -> Room {
        let (name, code) =
            (sanitize_name(name), format!("{:06}", rand::random_range(0..1_000_000)));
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

    /// A room to join as a guest. An address without a port gets [`DEFAULT_PORT`].
    pub fn new_as_guest(address: &str, code: &str, name: &str) -> Room {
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
            name: sanitize_name(name),
            code: code.split_whitespace().collect(),
            token: Some(format!("{:032x}", rand::random::<u128>())),
            game: None,
            is_settled: false,
        }
    }

    /// If a guest joins this unfinished room again with the same code, the room with its old seat
    /// at the new address.
    pub fn rejoined_at_new_address(&self, new_room: &Room) -> Option<Room> {
        let is_unfinished = self.game.as_ref().is_some_and(|game| game.outcome().is_none());
        (is_unfinished
            && self.listening_address().is_none()
            && new_room.listening_address().is_none()
            && self.code == new_room.code)
            .then(|| Room { role: new_room.role.clone(), ..self.clone() })
    }

    /// Reads a stored room. Gives `None` if it is damaged or its match breaks the rules.
    pub fn from_json(json: &str) -> Option<Room> {
        let mut stored: Value = serde_json::from_str(json).ok()?;
        migrate_rules(stored.get_mut("game")?);
        let room: Room = serde_json::from_value(stored).ok()?;
        room.game.as_ref().is_none_or(|game| game.position().is_some()).then_some(room)
    }

    /// Gives the text to store, or `None` once both sides have stored the game's end.
    pub fn to_json_until_end_is_stored(&self) -> Option<String> {
        serde_json::to_string(self).ok().filter(|_| !self.is_settled)
    }

    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub fn color(&self) -> Option<Color> {
        self.game.as_ref().map(|game| {
            if self.listening_address().is_some() { game.hosts_color } else { !game.hosts_color }
        })
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The address that a host listens on, or `None` for a guest.
    pub fn listening_address(&self) -> Option<SocketAddr> {
        let Role::Host { bind } = self.role else { return None };
        Some(bind)
    }

    /// Whether the two sides have been connected before.
    pub fn has_connected_before(&self) -> bool {
        self.token.is_some() && self.game.is_some()
    }

    pub fn peer_has_stored_end(&self) -> bool {
        self.is_settled
    }
}

pub(crate) fn sanitize_name(name: &str) -> String {
    name.trim().chars().filter(|character| !character.is_control()).take(MAX_NAME_CHARS).collect()
}
