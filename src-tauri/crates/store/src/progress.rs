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

    pub fn to_json(&self) -> String {
        json::write(json::entries(self), FORMAT)
    }
}
