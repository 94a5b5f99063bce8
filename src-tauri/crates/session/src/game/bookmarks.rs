//! A save is an export with bookmarks: private properties that say where the players left off.
//! They are written, read and stripped here alone, and `docs/storage.md` lists them.

use std::sync::Arc;
use std::time::Duration;

use dipan_engine::Level;
use dipan_lan::Room;
use dipan_record::{Node, NodeId, Record};
use dipan_rules::{ByColor, Color, TimeControl};
use dipan_store::{Pairing, Seating};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::rating::Rated;
use super::{Game, Line, Stage, State};
use crate::save_format::StoredSeat;
use crate::setup::Seat;

const FORMAT: u32 = 1;

const VERSION: &str = "DPV";
const SEATS: ByColor<&str> = ByColor { black: "DPB", white: "DPW" };
const SIDE_SEATS: &str = "DPJ";
const PAUSED: &str = "DPP";
const IMPORTED: &str = "DPI";
const CLOSED: &str = "DPK";
const AWAY: &str = "DPZ";
const FREE_HANDICAP: &str = "DPH";
const RATING: &str = "DPM";
const VOID_REASON: &str = "DPY";
const GAIN: &str = "DPO";
const TIME_CONTROL: &str = "DPL";
const SPENT: &str = "DPU";
const REVIEW: &str = "DPA";
const UNDONE: &str = "DPX";
const RECORDING: &str = "DPRC";
#[rustfmt::skip]
const OF_THE_ROOT: [&str; 17] = [
    VERSION, SEATS.black, SEATS.white, SIDE_SEATS, PAUSED, IMPORTED, CLOSED, AWAY, FREE_HANDICAP,
    RATING, VOID_REASON, GAIN, TIME_CONTROL, SPENT, REVIEW, UNDONE, RECORDING,
];

const HEAD: &str = "DPC";
const TIP: &str = "DPT";
const FLOOR: &str = "DPF";
const SIDE_FLOOR: &str = "DPQ";
const BROWSED: &str = "DPS";
const OF_ANY_NODE: [&str; 5] = [HEAD, TIP, FLOOR, SIDE_FLOOR, BROWSED];

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum LoadError {
    Damaged,
    NewerFormat,
}

/// Whether Dipan wrote it as a save.
pub(crate) fn is_save(record: &Record) -> bool {
    record[Record::ROOT].text(VERSION).is_some()
}

pub(super) fn strip(record: &mut Record) {
    for name in OF_THE_ROOT {
        record[Record::ROOT].remove(name);
    }
    Room::write(None, &mut record[Record::ROOT]);
    Pairing::write(None, &mut record[Record::ROOT]);
    for id in record.ids() {
        let node = &mut record[id];
        for name in OF_ANY_NODE {
            node.remove(name);
        }
    }
}

impl Game {
    pub(crate) fn save(&self) -> String {
        let (mut record, line) = (self.for_others(), self.line());
        let tip = self.surviving(line.tip);
        let flag = |is_set: bool| is_set.then(|| "1".to_owned());
        let properties = [
            (VERSION, Some(FORMAT.to_string())),
            (SEATS.black, Some(format_seat(self.played.seats.black))),
            (SEATS.white, Some(format_seat(self.played.seats.white))),
            (SIDE_SEATS, self.side.and_then(|side| format(&side.seats))),
            (PAUSED, flag(self.is_paused)),
            (IMPORTED, flag(self.is_imported)),
            (CLOSED, flag(self.is_closed)),
            (RECORDING, flag(self.is_recording)),
            (AWAY, flag(self.is_away)),
            (FREE_HANDICAP, flag(self.free_handicap.is_some())),
            (RATING, format(&self.rated.rating)),
            (VOID_REASON, format(&self.rated.reason)),
            (GAIN, format(&self.rated.gain)),
            (REVIEW, format(&self.review.as_deref())),
            (TIME_CONTROL, format(&self.time_control)),
            (SPENT, self.time_control.map(|_| self.spent.as_millis().to_string())),
            (UNDONE, (tip != line.tip).then(|| self.undone_after(tip).to_sgf())),
        ];
        for (name, text) in properties.into_iter().filter_map(|(name, text)| Some((name, text?))) {
            record[Record::ROOT].set_text(name, &text);
        }
        Room::write(self.room(), &mut record[Record::ROOT]);
        Pairing::write(self.pairing, &mut record[Record::ROOT]);
        let places = [
            (HEAD, Some(line.head)),
            (TIP, Some(tip)),
            (FLOOR, Some(self.played.floor)),
            (SIDE_FLOOR, self.side.map(|side| side.floor)),
            (BROWSED, self.browsed.map(|browsed| browsed.cursor)),
        ];
        for (name, id) in places.into_iter().filter_map(|(name, id)| Some((name, id?))) {
            record[id].set_text(name, "1");
        }
        record.to_sgf()
    }

    /// A save as it was left, but paused if it would otherwise go on by itself. A plain SGF file
    /// among the saves is imported.
    pub(crate) fn load(record: Record) -> Result<Game, LoadError> {
        let root = record[Record::ROOT].clone();
        match root.text(VERSION).map(|version| version.parse::<u32>()) {
            None => return Ok(Game::import(record)),
            Some(Ok(version)) if version <= FORMAT => {}
            Some(Ok(_)) => return Err(LoadError::NewerFormat),
            Some(Err(_)) => return Err(LoadError::Damaged),
        }
        let room = Room::read(&root);
        let is_live = |room: &&Room| room.game().is_some_and(|game| game.outcome().is_none());
        if let Some(mut game) = room.as_ref().filter(is_live).and_then(Game::of_room) {
            game.take_own_details(record.details());
            game.is_away = root.text(AWAY).is_some();
            game.take_touched();
            return Ok(game);
        }
        let marked = |name| record.ids().find(|&id| record[id].text(name).is_some());
        let [head, tip, floor, side_floor, browsed] = OF_ANY_NODE.map(marked);

        let mut game = Game { room, pairing: Pairing::read(&root), ..Game::import(record) };
        game.read_terms(&root)?;
        let present = |id: Option<NodeId>| id.filter(|&id| game.record.contains(id));
        let (tip, browsed) = (present(tip).unwrap_or(game.played.head), present(browsed));
        let head = head.filter(|&head| game.leads_to(head, tip)).unwrap_or(tip);
        match floor {
            Some(floor) => game.read_lines(&root, [head, tip, floor, side_floor.unwrap_or(tip)]),
            None => game.read_first_releases_lines(head, tip),
        }
        game.read_undone(&root);
        game.state = State::at(&game.record, game.line().head);
        let goes_on = game.is_on_the_clock() || !game.is_persons_turn();
        game.is_paused |= goes_on && game.state.stage == Stage::Playing;
        if root.text(RECORDING).is_some() && game.can_be_recorded() {
            game.begin_recording();
        } else if let Some(id) = browsed {
            game.visit(id);
        }
        Ok(game)
    }

    fn read_terms(&mut self, root: &Node) -> Result<(), LoadError> {
        self.played.seats = ByColor::from_fn(|color: Color| parse_seat(root.text(SEATS[color])));
        Seat::check(&self.played.seats).map_err(|_| LoadError::Damaged)?;
        self.forget_computers_names();
        self.is_paused = root.text(PAUSED).is_some();
        self.is_closed = root.text(CLOSED).is_some();
        self.is_imported = self.is_closed || root.text(IMPORTED).is_some();
        self.free_handicap = root.text(FREE_HANDICAP).map(|_| Default::default());
        self.rated = Rated {
            rating: parse(root, RATING),
            reason: parse(root, VOID_REASON),
            gain: parse(root, GAIN),
        };
        self.time_control = parse(root, TIME_CONTROL).filter(|&it| TimeControl::is_playable(it));
        self.spent = Duration::from_millis(parse::<u32>(root, SPENT).unwrap_or(0).into());
        self.review = parse(root, REVIEW).map(Arc::new);
        Ok(())
    }

    fn read_lines(&mut self, root: &Node, [head, tip, floor, side_floor]: [NodeId; 4]) {
        self.played.floor = floor;
        let seats = parse::<ByColor<StoredSeat>>(root, SIDE_SEATS)
            .and_then(|seats| {
                Some(ByColor { black: seats.black.seat()?, white: seats.white.seat()? })
            })
            .filter(|seats| Seat::check(seats).is_ok());
        if seats.is_some() || head != self.played.head {
            let seats = seats.unwrap_or(self.played.seats);
            self.side = Some(Line { head, tip, floor: side_floor, seats });
        } else {
            self.played.tip = tip;
        }
    }

    /// The first release left undone moves in the main line. They stay, as a variation.
    fn read_first_releases_lines(&mut self, head: NodeId, tip: NodeId) {
        if !self.is_closed && tip == self.played.head {
            self.move_head(head);
        } else if head != self.played.head {
            self.begin_side_line(head, tip);
        }
    }

    fn undone_after(&self, start: NodeId) -> Record {
        let (mut undone, nodes) = (Record::new(self.record.size()), self.line().tip);
        let nodes = self.between(start, nodes).into_iter().map(|id| self.record[id].clone());
        nodes.fold(Record::ROOT, |at, node| undone.add(at, node));
        undone
    }

    fn read_undone(&mut self, root: &Node) {
        let read = root.text(UNDONE).and_then(|sgf| dipan_record::read(sgf.as_bytes()).ok());
        let Some(undone) = read.map(|file| file.first).filter(|it| it.size() == self.record.size())
        else {
            return;
        };
        for id in undone.main_line().skip(1) {
            let added = self.record.add(self.line().tip, undone[id].clone());
            self.record.set_place(added, None);
            self.line_mut().tip = added;
        }
    }
}

/// As JSON, but a word without its quotes.
fn format(value: &impl Serialize) -> Option<String> {
    let json = serde_json::to_string(value).ok().filter(|json| json != "null")?;
    Some(json.trim_matches('"').to_owned())
}

fn parse<T: DeserializeOwned>(root: &Node, name: &str) -> Option<T> {
    let text = root.text(name)?;
    serde_json::from_str(&text).or_else(|_| T::deserialize(Value::String(text))).ok()
}

/// Those of a listed game. The other side of a room stays remote once the game is over.
pub(crate) fn seats_of(seating: &Seating) -> ByColor<Seat> {
    ByColor::from_fn(|color| match parse_seat(Some(seating.seats[color].clone())) {
        Seat::Person if seating.pairing == Some(Pairing::Room(!color)) => Seat::Remote,
        seat => seat,
    })
}

fn format_seat(seat: Seat) -> String {
    match seat {
        Seat::Person | Seat::Remote => "person".to_owned(),
        Seat::Computer { level } => level.to_string(),
        Seat::Network => "network".to_owned(),
        Seat::Engine => "engine".to_owned(),
    }
}

/// An opponent that this version does not have leaves its seat to a person.
fn parse_seat(text: Option<String>) -> Seat {
    match text.as_deref().unwrap_or_default() {
        "network" => Seat::Network,
        "engine" => Seat::Engine,
        name => Level::from_stored(name).map_or(Seat::Person, |level| Seat::Computer { level }),
    }
}
