//! A game as SGF for other programs, and from them.

use dipan_engine::Level;
use dipan_record::Record;
use dipan_rules::Color;

use super::{Event, Game, bookmarks};
use crate::setup::Seat;

impl Game {
    /// Someone's record, at the end of its main line with two people seated.
    pub(crate) fn import(mut record: Record) -> Game {
        bookmarks::strip(&mut record);
        let mut end = record.main_line().last().unwrap_or(Record::ROOT);
        if let Some(parent) = record.parent(end).filter(|_| record[end] == Event::Stop.node()) {
            record.set_place(end, None);
            end = parent;
        }
        Game::ending_at(record, end)
    }

    pub(crate) fn demo() -> Game {
        let demo = dipan_record::read(include_bytes!("../demo.sgf"));
        Game::import(demo.expect("the demonstration is valid").first)
    }

    pub(crate) fn export(&self) -> String {
        self.for_others().to_sgf()
    }

    /// Its main line is the played line and no more. It has the program's name, and the computer's
    /// where a player has none.
    pub(crate) fn for_others(&self) -> Record {
        let mut record = self.record.clone();
        record[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
        for color in Color::BOTH {
            if let (None, Some(name)) = (record.player(color), name_of(self.played.seats[color])) {
                record.set_player(color, Some(&name));
            }
        }
        if !record.children(self.played.head).is_empty() {
            let stop = record.add(self.played.head, Event::Stop.node());
            record.set_place(stop, Some(0));
        }
        record
    }

    /// Takes out the names that [`Game::for_others`] put in.
    pub(super) fn forget_computers_names(&mut self) {
        for color in Color::BOTH {
            if self.record.player(color) == name_of(self.played.seats[color]) {
                self.record.set_player(color, None);
            }
        }
    }
}

fn name_of(seat: Seat) -> Option<String> {
    match seat {
        Seat::Person | Seat::Remote => None,
        Seat::Computer { level: level @ Level::Searching(_) } => {
            Some(format!("Dipan level {level}"))
        }
        Seat::Computer { level } => Some(format!("Dipan {level}")),
        Seat::Network => Some("Dipan network".to_owned()),
        Seat::Engine => Some("GTP engine".to_owned()),
    }
}
