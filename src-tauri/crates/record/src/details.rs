use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Record;

/// What a record says about its game in free text. An empty text is a missing one.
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
            *text = self.info(name).unwrap_or_default();
        }
        details
    }

    /// Whether it holds nothing but the terms of a game that was never begun.
    pub fn is_blank(&self) -> bool {
        let (root, size) = (&self[Record::ROOT], self.size());
        let stones = root.points("AB", size).chain(root.points("AW", size)).count();
        self.children(Record::ROOT).is_empty()
            && stones <= self.rules().handicap
            && root.marks(size).is_empty()
            && ["C", "GC", "GN", "EV", "PC", "RE"].iter().all(|name| self.info(name).is_none())
    }

    /// What is unchanged stays exactly as it was written.
    pub fn set_details(&mut self, mut details: Details) {
        for (name, text) in details.properties() {
            let text = Some(text.trim()).filter(|text| !text.is_empty());
            if self.info(name).as_deref() != text {
                self.set_info(name, text);
            }
        }
    }
}
