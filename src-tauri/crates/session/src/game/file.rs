//! A game as SGF. A save is an export with bookmarks: private properties that say where the
//! players left off. `docs/storage.md` lists them.

use std::time::Duration;

use dipan_engine::Level;
use dipan_lan::Room;
use dipan_learn::Mistake;
use dipan_record::{Node, Record};
use dipan_rules::{ByColor, Color, TimeControl};

use super::{FreeHandicap, Game, Rating};
use crate::Seat;

const FORMAT: u32 = 1;
const FORMAT_VERSION: &str = "DPV";
const SEATS: ByColor<&str> = ByColor { black: "DPB", white: "DPW" };
const PAUSED: &str = "DPP";
const KEEPS_RESULT: &str = "DPK";
const FREE_HANDICAP: &str = "DPH";
const RATING: &str = "DPM";
const RATINGS: [(Rating, &str); 3] =
    [(Rating::Pending, "pending"), (Rating::Void, "void"), (Rating::Counted, "counted")];
const TIME_CONTROL: &str = "DPL";
const SPENT: &str = "DPU";
const REVIEW: &str = "DPA";
const CURSOR: &str = "DPC";
const TIP: &str = "DPT";
const STUDIED: &str = "DPS";

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum LoadError {
    Damaged,
    NewerFormat,
}

impl Game {
    /// Someone's record, at the end of its main line with two people seated.
    pub(crate) fn import(mut record: Record) -> Game {
        remove_bookmarks(&mut record);
        Game::at_end_of(record)
    }

    /// A save, as it was left. A plain SGF file among the saves is imported.
    pub(crate) fn load(mut record: Record) -> Result<Game, LoadError> {
        let root = record[Record::ROOT].clone();
        match root.text(FORMAT_VERSION).map(|version| version.parse::<u32>()) {
            None => return Ok(Game::import(record)),
            Some(Ok(version)) if version <= FORMAT => {}
            Some(Ok(_)) => return Err(LoadError::NewerFormat),
            Some(Err(_)) => return Err(LoadError::Damaged),
        }
        let room = Room::read(&root);
        if let Some(game) = room
            .as_ref()
            .filter(|it| it.game().is_some_and(|it| it.outcome().is_none()))
            .and_then(Game::of_room)
        {
            return Ok(Game { saved_room: room, ..game });
        }
        let marked = |name| record.ids().find(|&id| record[id].text(name).is_some());
        let (cursor, tip, studied) = (marked(CURSOR), marked(TIP), marked(STUDIED));
        let seats = ByColor::from_fn(|color| parse_seat(root.text(SEATS[color])));
        for color in Color::BOTH {
            if record.player(color) == seat_name(&seats[color]) {
                record.set_player(color, None);
            }
        }

        let mut game = Game { saved_room: room, ..Game::import(record) };
        game.tip = tip.unwrap_or(game.tip);
        let line = game.record.path_to(game.tip);
        game.go_to(cursor.filter(|cursor| line.contains(cursor)).unwrap_or(game.tip));
        game.paused = root.text(PAUSED).is_some();
        game.keeps_result = root.text(KEEPS_RESULT).is_some();
        game.free_handicap = root.text(FREE_HANDICAP).map(|_| FreeHandicap::default());
        game.set_seats(seats).map_err(|_| LoadError::Damaged)?;
        let rating = RATINGS.iter().find(|(_, name)| root.text(RATING).as_deref() == Some(name));
        game.rating = rating.map(|&(rating, _)| rating);
        let control = root.text(TIME_CONTROL).and_then(|json| serde_json::from_str(&json).ok());
        game.time_control = control.filter(|&it| TimeControl::is_playable(it));
        game.spent = Duration::from_millis(
            root.text(SPENT).and_then(|it| it.parse::<u32>().ok()).unwrap_or(0).into(),
        );
        game.review = root.text(REVIEW).and_then(|json| serde_json::from_str(&json).ok());
        if let Some(id) = studied {
            game.begin_study();
            game.visit(id);
        }
        Ok(game)
    }

    pub(crate) fn export(&self) -> String {
        self.record.to_sgf_with(&[(Record::ROOT, self.signed_root())])
    }

    /// `comments` are for the review's mistakes, in their order.
    pub(crate) fn export_review(&self, comments: &[String]) -> Option<String> {
        let review = self.review.as_ref()?;
        let comment = |mistake: &Mistake| {
            let pair =
                review.mistakes.iter().zip(comments).find(|(it, _)| it.number == mistake.number);
            pair.map(|(_, text)| text.clone()).unwrap_or_default()
        };
        Some(
            review
                .annotate(&self.record, comment)?
                .to_sgf_with(&[(Record::ROOT, self.signed_root())]),
        )
    }

    pub(crate) fn save(&self, room: Option<&Room>) -> String {
        let mut root = self.signed_root();
        root.set_text(FORMAT_VERSION, &FORMAT.to_string());
        for color in Color::BOTH {
            root.set_text(SEATS[color], &format_seat(&self.seats[color]));
        }
        let flags = [
            (PAUSED, self.paused),
            (KEEPS_RESULT, self.keeps_result),
            (FREE_HANDICAP, self.free_handicap.is_some()),
        ];
        flags.iter().filter(|(_, is_set)| *is_set).for_each(|(name, _)| root.set_text(name, "1"));
        if let Some((_, name)) = RATINGS.iter().find(|&&(rating, _)| Some(rating) == self.rating) {
            root.set_text(RATING, name);
        }
        if let Some(json) = self.review.as_ref().and_then(|it| serde_json::to_string(it).ok()) {
            root.set_text(REVIEW, &json);
        }
        if let Some(json) = self.time_control.and_then(|it| serde_json::to_string(&it).ok()) {
            root.set_text(TIME_CONTROL, &json);
            root.set_text(SPENT, &self.spent.as_millis().to_string());
        }
        Room::write(room, &mut root);
        let (mut nodes, play) = (vec![(Record::ROOT, root)], self.place_of_play());
        let studied = self.is_studied().then_some((self.cursor, STUDIED));
        for (id, name) in [(play.cursor, CURSOR), (play.tip, TIP)].into_iter().chain(studied) {
            if nodes.iter().all(|(known, _)| *known != id) {
                nodes.push((id, self.record[id].clone()));
            }
            nodes.iter_mut().filter(|it| it.0 == id).for_each(|(_, node)| node.set_text(name, "1"));
        }
        self.record.to_sgf_with(&nodes)
    }

    /// With the program's name, and the computer's where a player has none.
    fn signed_root(&self) -> Node {
        let mut record = self.head();
        record[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
        for color in Color::BOTH {
            if let (None, Some(name)) = (record.player(color), seat_name(&self.seats[color])) {
                record.set_player(color, Some(&name));
            }
        }
        record[Record::ROOT].clone()
    }
}

fn remove_bookmarks(record: &mut Record) {
    for name in [
        FORMAT_VERSION,
        SEATS.black,
        SEATS.white,
        PAUSED,
        KEEPS_RESULT,
        FREE_HANDICAP,
        RATING,
        REVIEW,
        TIME_CONTROL,
        SPENT,
    ] {
        record[Record::ROOT].remove(name);
    }
    Room::write(None, &mut record[Record::ROOT]);
    for id in record.ids() {
        [CURSOR, TIP, STUDIED].into_iter().for_each(|name| record[id].remove(name));
    }
}

fn format_seat(seat: &Seat) -> String {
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
        name => name.parse().map_or(Seat::Person, |level| Seat::Computer { level }),
    }
}

fn seat_name(seat: &Seat) -> Option<String> {
    match seat {
        Seat::Person | Seat::Remote => None,
        Seat::Computer { level: Level::Numbered(rung) } => {
            Some(format!("Dipan level {}", rung.number()))
        }
        Seat::Engine => Some("GTP engine".to_owned()),
        _ => Some(format!("Dipan {}", format_seat(seat))),
    }
}
