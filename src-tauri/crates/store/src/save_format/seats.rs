//! Who plays a saved game.

use dipan_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::{Key, Player};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StoredSeat {
    #[default]
    Person,
    Computer {
        level: String,
    },
    Network,
    Engine,
}

/// Who the people are, in a game between two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    /// Two of the device's players, each of whom has a copy of the game. A side that was played by
    /// somebody else has the id 0.
    Players(ByColor<Key>),
    /// This colour was played here, against another device.
    Room(Color),
}

/// As much about a game's players as a list of games needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub(super) seats: ByColor<String>,
    pub pairing: Option<Pairing>,
}

impl StoredSeat {
    pub(super) fn named(name: &str) -> StoredSeat {
        let others = [StoredSeat::Person, StoredSeat::Network, StoredSeat::Engine];
        let other = others.into_iter().find(|seat| seat.name() == name);
        other.unwrap_or_else(|| StoredSeat::Computer { level: name.to_owned() })
    }

    pub(super) fn name(&self) -> &str {
        match self {
            StoredSeat::Person => "person",
            StoredSeat::Computer { level } => level,
            StoredSeat::Network => "network",
            StoredSeat::Engine => "engine",
        }
    }
}

impl Pairing {
    pub fn color_of(self, player: &Player) -> Option<Color> {
        match self {
            Pairing::Players(ids) => {
                Color::BOTH.into_iter().find(|&color| player.has_id(ids[color]))
            }
            Pairing::Room(color) => Some(color),
        }
    }
}

impl Seating {
    pub fn seats(&self) -> ByColor<StoredSeat> {
        ByColor::from_fn(|color| StoredSeat::named(&self.seats[color]))
    }

    pub fn computer_color(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.seats[color] != StoredSeat::Person.name())
    }

    /// Gives `None` if the player took both sides.
    pub(crate) fn color_of(&self, player: &Player) -> Option<Color> {
        let paired = self.pairing.and_then(|pairing| pairing.color_of(player));
        paired.or(self.computer_color().map(|color| !color))
    }
}
