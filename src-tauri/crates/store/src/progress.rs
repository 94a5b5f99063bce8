use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::{self, FileFault};

const FORMAT: u64 = 1;

/// `progress.json`: how strong the user has proved to be, in the Elo of the computer's levels, and
/// what they have practised.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// From what the user said of themselves. A board size starts here.
    pub first_guess: Option<f32>,
    /// By board size, such as `9x9`.
    pub standings: BTreeMap<String, Standing>,
    /// Lessons by their ids, and problems by their positions.
    pub solved: BTreeSet<String>,
    pub mistakes: Vec<Card>,
    /// What was chosen for the last new game, in the session's terms.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub last_setup: Value,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub elo: f32,
    pub games: u32,
}

/// One of the user's own mistakes, as a problem that comes back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub sgf: String,
    /// In days since 1970, by the local calendar.
    pub due: i64,
    /// How long it was last put off for.
    pub days: u16,
}

impl Progress {
    /// A missing file is no fault: it is where everyone starts.
    pub fn read(path: &Path) -> Result<Progress, FileFault> {
        let mut entries = json::read(path, FORMAT)?;
        entries.remove(json::FORMAT_KEY);
        serde_json::from_value(Value::Object(entries)).map_err(|_| FileFault::Damaged)
    }

    /// Takes in what has changed between `base` and `other`, two states of another copy.
    pub fn merge(&mut self, base: &Progress, other: &Progress) {
        if other.first_guess != base.first_guess {
            self.first_guess = other.first_guess;
            self.standings.clear();
        }
        if other.last_setup != base.last_setup {
            self.last_setup.clone_from(&other.last_setup);
        }
        for (size, standing) in &other.standings {
            if base.standings.get(size) != Some(standing) {
                self.standings.insert(size.clone(), *standing);
            }
        }
        self.solved.extend(other.solved.iter().cloned());
        for card in other.mistakes.iter().filter(|card| !base.mistakes.contains(card)) {
            match self.mistakes.iter_mut().find(|known| known.sgf == card.sgf) {
                Some(known) => known.clone_from(card),
                None => self.mistakes.push(card.clone()),
            }
        }
    }

    pub fn to_json(&self) -> String {
        json::write(json::entries(self), FORMAT)
    }
}
