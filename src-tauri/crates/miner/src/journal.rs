//! What a run has found so far, so that it can go on after it was stopped.

use std::fs;
use std::path::Path;

use anyhow::Context;
use dipan_learn::{Exercise, Topic};
use serde::{Deserialize, Serialize};

use crate::selection::MinedProblem;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    rounds: Vec<Vec<Entry>>,
}

/// A mined problem as the journal's file holds it.
#[derive(Serialize, Deserialize)]
struct Entry {
    topic: Topic,
    chance: f32,
    game_number: usize,
    sgf: String,
}

impl Journal {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Journal> {
        Ok(if path.exists() {
            serde_json::from_slice(&fs::read(path)?)?
        } else {
            Journal::default()
        })
    }

    pub(crate) fn round_count(&self) -> usize {
        self.rounds.len()
    }

    pub(crate) fn round(&self, index: usize) -> anyhow::Result<Vec<MinedProblem>> {
        let problem = |&Entry { topic, chance, game_number, ref sgf }| {
            let record = dipan_record::read(sgf.as_bytes())?.first;
            let exercise =
                Exercise::all_in(&record).into_iter().next().context("the journal is damaged")?;
            Ok(MinedProblem { topic, exercise, chance, game_number })
        };
        self.rounds[index].iter().map(problem).collect()
    }

    pub(crate) fn add_round(&mut self, problems: &[MinedProblem]) {
        let entry = |&MinedProblem { topic, chance, game_number, ref exercise }| Entry {
            topic,
            chance,
            game_number,
            sgf: exercise.record().to_sgf(),
        };
        self.rounds.push(problems.iter().map(entry).collect());
    }

    pub(crate) fn write(&self, path: &Path) -> anyhow::Result<()> {
        let temporary = path.with_extension("new");
        fs::write(&temporary, serde_json::to_vec(self)?)?;
        Ok(fs::rename(temporary, path)?)
    }
}
