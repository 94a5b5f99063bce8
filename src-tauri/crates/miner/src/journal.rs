//! What a run has found so far, so that it can go on after it was stopped.

use std::fs;
use std::path::Path;

use anyhow::Context;
use dipan_learn::{Exercise, Topic};

use crate::selection::Found;

/// The topic, the chance, the game's line and the SGF of each find, by rounds.
#[derive(Default)]
pub(crate) struct Journal(Vec<Vec<(Topic, f32, usize, String)>>);

impl Journal {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Journal> {
        Ok(if path.exists() {
            Journal(serde_json::from_slice(&fs::read(path)?)?)
        } else {
            Journal::default()
        })
    }

    pub(crate) fn rounds(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn round(&self, index: usize) -> anyhow::Result<Vec<Found>> {
        let found = |&(topic, chance, line, ref sgf): &(Topic, f32, usize, String)| {
            let record = dipan_record::read(sgf.as_bytes())?.first;
            let exercise =
                Exercise::all_in(&record).into_iter().next().context("the journal is damaged")?;
            Ok(Found { topic, exercise, chance, line })
        };
        self.0[index].iter().map(found).collect()
    }

    pub(crate) fn add_round(&mut self, found: &[Found]) {
        self.0.push(found.iter().map(|it| (it.topic, it.chance, it.line, it.to_sgf())).collect());
    }

    pub(crate) fn write(&self, path: &Path) -> anyhow::Result<()> {
        let draft = path.with_extension("new");
        fs::write(&draft, serde_json::to_vec(&self.0)?)?;
        Ok(fs::rename(draft, path)?)
    }
}
