//! What a run has found so far, so that it can go on after it was stopped.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use dipan_engine::Rank;
use dipan_learn::{Exercise, Topic};
use serde::{Deserialize, Serialize};

use crate::selection::Found;

/// The file has one line of JSON for each round.
#[derive(Default)]
pub(crate) struct Journal {
    file: Option<File>,
    rounds_left: std::vec::IntoIter<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    topic: Topic,
    rank: Rank,
    sgf: String,
}

impl Journal {
    /// Drops a last line that was cut short when the run was stopped.
    pub(crate) fn open(path: &Path) -> Result<Journal> {
        let file = File::options().create(true).append(true).open(path)?;
        let mut text = fs::read_to_string(path)?;
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let rounds: Vec<_> = text.lines().map(str::to_owned).collect();
        Ok(Journal { file: Some(file), rounds_left: rounds.into_iter() })
    }

    /// Gives the next round from the file, or else has it searched. Reading may reorder SGF
    /// properties, so a new round is read back too, like one of a resumed run.
    pub(crate) fn next_round(&mut self, search: impl FnOnce() -> Vec<Found>) -> Result<Vec<Found>> {
        let line = match self.rounds_left.next() {
            Some(line) => line,
            None => {
                let entries: Vec<_> = search().into_iter().map(Entry::from).collect();
                let line = serde_json::to_string(&entries)? + "\n";
                self.file.as_mut().map(|file| file.write_all(line.as_bytes())).transpose()?;
                line
            }
        };
        serde_json::from_str::<Vec<Entry>>(&line)?.into_iter().map(Entry::into_found).collect()
    }
}

impl From<Found> for Entry {
    fn from(Found { id, topic, exercise, rank }: Found) -> Entry {
        Entry { id, topic, rank, sgf: exercise.record().to_sgf() }
    }
}

impl Entry {
    fn into_found(self) -> Result<Found> {
        let record = dipan_record::read(self.sgf.as_bytes())?.first;
        let exercise = Exercise::all_in(&record).pop().context("the journal is damaged")?;
        Ok(Found { id: self.id, topic: self.topic, exercise, rank: self.rank })
    }
}
