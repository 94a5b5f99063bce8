//! Who played a saved game, as far as a list has to know.

use dipan_record::{Node, Record};
use dipan_rules::{ByColor, Color};
use serde::{Deserialize, Serialize};

use crate::{Player, PlayerId};

const PAIRING: &str = "DPID";
const SEATS: ByColor<&str> = ByColor { black: "DPB", white: "DPW" };
const PERSON: &str = "person";
/// Either marks a record that was played elsewhere.
const IMPORTED: [&str; 2] = ["DPI", "DPK"];

/// Whose colours they are, in a game between people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pairing {
    /// Two of the device's players, each of whom has a copy.
    Players(ByColor<PlayerId>),
    /// The colour that was played here, against another device.
    Room(Color),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    /// By their names in a save.
    pub seats: ByColor<String>,
    pub pairing: Option<Pairing>,
}

impl Pairing {
    pub fn read(root: &Node) -> Option<Pairing> {
        serde_json::from_str(&root.text(PAIRING)?).ok()
    }

    pub fn write(pairing: Option<Pairing>, root: &mut Node) {
        match pairing.and_then(|it| serde_json::to_string(&it).ok()) {
            Some(json) => root.set_text(PAIRING, &json),
            None => root.remove(PAIRING),
        }
    }

    pub fn color_of(self, player: &Player) -> Option<Color> {
        match self {
            Pairing::Players(ids) => Color::BOTH.into_iter().find(|&color| player.is(ids[color])),
            Pairing::Room(color) => Some(color),
        }
    }
}

impl Seating {
    /// `None` for someone else's record.
    pub(super) fn of(record: &Record) -> Option<Seating> {
        let root = &record[Record::ROOT];
        let seats = ByColor { black: root.text(SEATS.black)?, white: root.text(SEATS.white)? };
        let seating = Seating { seats, pairing: Pairing::read(root) };
        let is_imported = IMPORTED.iter().any(|name| root.text(name).is_some());
        (!is_imported || seating.pairing.is_some() || seating.computer().is_some())
            .then_some(seating)
    }

    pub(super) fn computer(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.seats[color] != PERSON)
    }

    /// `None` if they played both sides.
    pub(super) fn color_of(&self, player: &Player) -> Option<Color> {
        let paired = self.pairing.and_then(|pairing| pairing.color_of(player));
        paired.or(self.computer().map(|color| !color))
    }
}
