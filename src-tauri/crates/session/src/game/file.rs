//! A game as SGF for other programs, and from them.

use dipan_record::Record;
use dipan_rules::{ByColor, Color};
use dipan_store::save_format::{self, Event, StoredSeat};

use super::Game;
use crate::setup::Seat;

impl Game {
    /// Opens a record from elsewhere, at the end of its main line and with two people seated.
    pub(crate) fn import(mut record: Record) -> Game {
        save_format::strip_header(&mut record);
        let mut end = record.main_line().last().unwrap_or(Record::ROOT);
        if let Some(parent) = record.parent(end).filter(|_| record[end] == Event::Stop.node()) {
            record.set_sibling_index(end, None);
            end = parent;
        }
        let mut game = Game::with_played_line_to(record, end);
        game.recompute_state();
        game
    }

    pub(crate) fn import_from(file: &str, record: Record) -> Game {
        Game { source_file: Some(file.to_owned()), ..Game::import(record) }
    }

    pub(crate) fn demo() -> Game {
        let demo = dipan_record::read(include_bytes!("../demo.sgf"));
        Game::import(demo.expect("the demonstration is valid").first)
    }

    pub(crate) fn export(&self) -> String {
        self.exported_record().to_sgf()
    }

    /// Gives the record to export. Its main line is exactly the played line, and it names the
    /// program and the computer's side.
    pub(crate) fn exported_record(&self) -> Record {
        let mut record = self.record.clone();
        record[Record::ROOT].set_text("AP", concat!("Dipan:", env!("CARGO_PKG_VERSION")));
        let seats = Seat::to_stored(self.played.seats);
        for color in Color::BOTH {
            if let (None, Some(name)) = (record.player(color), computer_name(&seats[color])) {
                record.set_player(color, Some(&name));
            }
        }
        if !record.children(self.played.head).is_empty() {
            let stop = record.add(self.played.head, Event::Stop.node());
            record.set_sibling_index(stop, Some(0));
        }
        record
    }

    /// Takes out the names that [`Game::exported_record`] put in, so that they follow the seats. A
    /// game that a retired level has finished keeps that level's name.
    pub(super) fn remove_generated_computer_names(&mut self, stored: &ByColor<StoredSeat>) {
        let current = Seat::to_stored(self.played.seats);
        let seats = if self.record.outcome().is_some() { &current } else { stored };
        for color in Color::BOTH {
            if self.record.player(color) == computer_name(&seats[color]) {
                self.record.set_player(color, None);
            }
        }
    }
}

fn computer_name(seat: &StoredSeat) -> Option<String> {
    Some(match seat {
        StoredSeat::Person => return None,
        StoredSeat::Computer { level } if level.parse::<u8>().is_ok() => {
            format!("Dipan level {level}")
        }
        StoredSeat::Computer { level } => format!("Dipan {level}"),
        StoredSeat::Network => "Dipan network".to_owned(),
        StoredSeat::Engine => "GTP engine".to_owned(),
    })
}
