use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Record;

/// The players, event, date and result of a game as free text. A missing value is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Details {
    pub name: String,
    pub black: String,
    pub black_rank: String,
    pub white: String,
    pub white_rank: String,
    pub event: String,
    pub place: String,
    pub date: String,
    pub result: String,
}

impl Details {
    fn properties(&mut self) -> [(&'static str, &mut String); 9] {
        [
            ("GN", &mut self.name),
            ("PB", &mut self.black),
            ("BR", &mut self.black_rank),
            ("PW", &mut self.white),
            ("WR", &mut self.white_rank),
            ("EV", &mut self.event),
            ("PC", &mut self.place),
            ("DT", &mut self.date),
            ("RE", &mut self.result),
        ]
    }
}

impl Record {
    pub fn details(&self) -> Details {
        let mut details = Details::default();
        for (name, text) in details.properties() {
            *text = self.root_text(name).unwrap_or_default();
        }
        details
    }

    /// Whether the record has no moves, marks or text, and no stones but the handicap.
    pub fn is_blank(&self) -> bool {
        let (root, size) = (&self[Record::ROOT], self.size());
        let stones = root.points("AB", size).chain(root.points("AW", size)).count();
        self.children(Record::ROOT).is_empty()
            && stones <= self.rules().handicap
            && root.marks(size).is_empty()
            && ["C", "GC", "GN", "EV", "PC", "RE"].iter().all(|name| self.root_text(name).is_none())
    }

    /// Stores the details. An unchanged value stays exactly as the file had it.
    pub fn set_details(&mut self, mut details: Details) {
        for (name, text) in details.properties() {
            let text = Some(text.trim()).filter(|text| !text.is_empty());
            if self.root_text(name).as_deref() != text {
                self.set_root_text(name, text);
            }
        }
    }
}
