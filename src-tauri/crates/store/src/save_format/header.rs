//! The properties that say who plays a game and where they left off. An export has none of them.

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{ByColor, Color, TimeControl};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::rating::Rating;
use super::seats::{Pairing, Seating, StoredSeat};
use crate::Key;
use crate::json::FileFault;

const FORMAT: u32 = 1;

const VERSION_PROPERTY: &str = "DPV";
const SEAT_PROPERTIES: ByColor<&str> = ByColor { black: "DPB", white: "DPW" };
const SIDE_LINE_SEATS_PROPERTY: &str = "DPJ";
const PAIRING_PROPERTY: &str = "DPID";
const ROOM_PROPERTY: &str = "DPN";
const PAUSED_PROPERTY: &str = "DPP";
const IMPORTED_PROPERTY: &str = "DPI";
const IMPORTED_RESULT_PROPERTY: &str = "DPK";
const SOURCE_FILE_PROPERTY: &str = "DPFN";
const RECORDING_PROPERTY: &str = "DPRC";
const AWAY_FROM_ROOM_PROPERTY: &str = "DPZ";
const FREE_HANDICAP_PROPERTY: &str = "DPH";
const RATING_STATE_PROPERTY: &str = "DPM";
const VOID_REASON_PROPERTY: &str = "DPY";
const RATING_CHANGE_PROPERTY: &str = "DPO";
const RATING_ID_PROPERTY: &str = "DPGI";
const EDIT_COUNT_PROPERTY: &str = "DPED";
const TIME_CONTROL_PROPERTY: &str = "DPL";
const TURN_MILLIS_PROPERTY: &str = "DPU";
const REVIEW_PROPERTY: &str = "DPA";
const UNDONE_MOVES_PROPERTY: &str = "DPX";
/// These mark nodes, in the order of the fields of [`MarkedNodes`].
const NODE_MARKER_PROPERTIES: [&str; 5] = ["DPC", "DPT", "DPF", "DPQ", "DPS"];

#[derive(Default)]
pub struct SaveHeader {
    pub seats: ByColor<StoredSeat>,
    /// The seats of a variation that is being played instead of the game.
    pub side_seats: Option<ByColor<StoredSeat>>,
    pub pairing: Option<Pairing>,
    /// The user's seat in a room, as JSON in the room protocol's terms.
    pub room: Option<String>,
    pub is_paused: bool,
    pub is_imported: bool,
    pub has_imported_result: bool,
    /// The name of the file that the record came from, without its folder.
    pub source_file: Option<String>,
    pub is_recording: bool,
    pub is_away: bool,
    pub has_free_handicap: bool,
    pub rating: Rating,
    /// The number of edits so far. Where two versions of a game disagree, the more edited one holds.
    pub edits: Option<u32>,
    pub time_control: Option<TimeControl>,
    /// The milliseconds that the side to move has used on this turn.
    pub spent: Option<u32>,
    /// The game's review, as JSON.
    pub review: Option<String>,
    /// The moves that redo would bring back, as SGF.
    pub undone: Option<String>,
    pub places: MarkedNodes,
}

#[derive(Default)]
pub struct MarkedNodes {
    /// Play goes on from this node.
    pub head: Option<NodeId>,
    /// Redo leads to this node.
    pub tip: Option<NodeId>,
    /// Undo deletes no node up to this one. Saves of the first release do not mark it.
    pub floor: Option<NodeId>,
    pub side_floor: Option<NodeId>,
    /// The user is looking at this node.
    pub browsed: Option<NodeId>,
}

impl SaveHeader {
    /// Gives `None` for a plain SGF record.
    pub fn read(record: &Record) -> Result<Option<SaveHeader>, FileFault> {
        let root = &record[Record::ROOT];
        match root.text(VERSION_PROPERTY).map(|version| version.parse::<u32>()) {
            None => return Ok(None),
            Some(Ok(version)) if version <= FORMAT => {}
            Some(Ok(_)) => return Err(FileFault::NewerFormat),
            Some(Err(_)) => return Err(FileFault::Damaged),
        }
        let has = |name| root.text(name).is_some();
        let seat =
            |color: Color| root.text(SEAT_PROPERTIES[color]).map(|name| StoredSeat::named(&name));
        let marked = |name| record.ids().find(|&id| record[id].text(name).is_some());
        let [head, tip, floor, side_floor, browsed] = NODE_MARKER_PROPERTIES.map(marked);
        Ok(Some(SaveHeader {
            seats: ByColor::from_fn(|color| seat(color).unwrap_or_default()),
            side_seats: from_json(root, SIDE_LINE_SEATS_PROPERTY),
            pairing: from_json(root, PAIRING_PROPERTY),
            room: room(record),
            is_paused: has(PAUSED_PROPERTY),
            is_imported: has(IMPORTED_PROPERTY),
            has_imported_result: has(IMPORTED_RESULT_PROPERTY),
            source_file: source_file(record),
            is_recording: has(RECORDING_PROPERTY),
            is_away: has(AWAY_FROM_ROOM_PROPERTY),
            has_free_handicap: has(FREE_HANDICAP_PROPERTY),
            rating: Rating {
                state: from_json(root, RATING_STATE_PROPERTY),
                void_reason: from_json(root, VOID_REASON_PROPERTY),
                id: root.text(RATING_ID_PROPERTY).and_then(|id| Key::parse(&id)),
                change: from_json(root, RATING_CHANGE_PROPERTY),
            },
            edits: from_json(root, EDIT_COUNT_PROPERTY),
            time_control: from_json(root, TIME_CONTROL_PROPERTY),
            spent: from_json(root, TURN_MILLIS_PROPERTY),
            review: root.text(REVIEW_PROPERTY),
            undone: root.text(UNDONE_MOVES_PROPERTY),
            places: MarkedNodes { head, tip, floor, side_floor, browsed },
        }))
    }

    pub fn write(self, record: &mut Record) {
        let MarkedNodes { head, tip, floor, side_floor, browsed } = self.places;
        for (name, text) in self.root_properties() {
            if let Some(text) = text {
                record[Record::ROOT].set_text(name, &text);
            }
        }
        for (name, place) in
            NODE_MARKER_PROPERTIES.into_iter().zip([head, tip, floor, side_floor, browsed])
        {
            if let Some(id) = place {
                record[id].set_text(name, "1");
            }
        }
    }

    fn root_properties(self) -> [(&'static str, Option<String>); 22] {
        let flag = |is_set: bool| is_set.then(|| "1".to_owned());
        [
            (VERSION_PROPERTY, Some(FORMAT.to_string())),
            (SEAT_PROPERTIES.black, Some(self.seats.black.name().to_owned())),
            (SEAT_PROPERTIES.white, Some(self.seats.white.name().to_owned())),
            (SIDE_LINE_SEATS_PROPERTY, to_json(&self.side_seats)),
            (PAUSED_PROPERTY, flag(self.is_paused)),
            (IMPORTED_PROPERTY, flag(self.is_imported)),
            (IMPORTED_RESULT_PROPERTY, flag(self.has_imported_result)),
            (SOURCE_FILE_PROPERTY, self.source_file),
            (RECORDING_PROPERTY, flag(self.is_recording)),
            (AWAY_FROM_ROOM_PROPERTY, flag(self.is_away)),
            (FREE_HANDICAP_PROPERTY, flag(self.has_free_handicap)),
            (RATING_STATE_PROPERTY, to_json(&self.rating.state)),
            (VOID_REASON_PROPERTY, to_json(&self.rating.void_reason)),
            (RATING_CHANGE_PROPERTY, to_json(&self.rating.change)),
            (RATING_ID_PROPERTY, self.rating.id.map(String::from)),
            (EDIT_COUNT_PROPERTY, to_json(&self.edits)),
            (REVIEW_PROPERTY, self.review),
            (TIME_CONTROL_PROPERTY, to_json(&self.time_control)),
            (TURN_MILLIS_PROPERTY, to_json(&self.spent)),
            (UNDONE_MOVES_PROPERTY, self.undone),
            (ROOM_PROPERTY, self.room),
            (PAIRING_PROPERTY, to_json(&self.pairing)),
        ]
    }
}

impl Seating {
    /// Gives `None` for a record of a game that others played.
    pub(crate) fn of(record: &Record) -> Option<Seating> {
        let root = &record[Record::ROOT];
        let seats = ByColor {
            black: root.text(SEAT_PROPERTIES.black)?,
            white: root.text(SEAT_PROPERTIES.white)?,
        };
        let seating = Seating { seats, pairing: from_json(root, PAIRING_PROPERTY) };
        let is_imported = [IMPORTED_PROPERTY, IMPORTED_RESULT_PROPERTY]
            .iter()
            .any(|name| root.text(name).is_some());
        (!is_imported || seating.pairing.is_some() || seating.computer_color().is_some())
            .then_some(seating)
    }
}

/// Whether Dipan wrote the record as a save.
pub fn is_save(record: &Record) -> bool {
    record[Record::ROOT].text(VERSION_PROPERTY).is_some()
}

pub fn has_review(record: &Record) -> bool {
    record[Record::ROOT].text(REVIEW_PROPERTY).is_some()
}

pub(crate) fn source_file(record: &Record) -> Option<String> {
    record[Record::ROOT].text(SOURCE_FILE_PROPERTY)
}

/// Removes all that [`SaveHeader::write`] can write.
pub fn strip_header(record: &mut Record) {
    for (name, _) in SaveHeader::default().root_properties() {
        record[Record::ROOT].remove(name);
    }
    for id in record.ids() {
        let node = &mut record[id];
        for name in NODE_MARKER_PROPERTIES {
            node.remove(name);
        }
    }
}

pub fn room(record: &Record) -> Option<String> {
    record[Record::ROOT].text(ROOM_PROPERTY)
}

pub fn set_room(record: &mut Record, json: &str) {
    record[Record::ROOT].set_text(ROOM_PROPERTY, json);
}

/// Returns whether the record had a room.
pub fn remove_room(record: &mut Record) -> bool {
    let had_room = room(record).is_some();
    record[Record::ROOT].remove(ROOM_PROPERTY);
    had_room
}

/// A value that is a single word is written without its quotes.
fn to_json(value: &Option<impl Serialize>) -> Option<String> {
    Some(serde_json::to_string(value.as_ref()?).ok()?.trim_matches('"').to_owned())
}

fn from_json<T: DeserializeOwned>(root: &Node, name: &str) -> Option<T> {
    let text = root.text(name)?;
    serde_json::from_str(&text).or_else(|_| T::deserialize(Value::String(text))).ok()
}
