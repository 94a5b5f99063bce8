//! What the schedules need to know about a player.

use dipan_store::{Key, Progress};
use serde::Serialize;
use ts_rs::TS;

use crate::is_solved;

/// A day of the local calendar, counted from 1 January 1970.
pub type Day = i64;

/// A player on a given day.
#[derive(Clone, Copy, Debug)]
pub struct Pupil<'a> {
    pub progress: &'a Progress,
    /// The player's rank in games, if it is known. It sets where their problems begin.
    pub kyu: Option<f32>,
    /// The rank that the player gave when they began. It sets where their course begins.
    pub declared_kyu: Option<f32>,
    pub today: Day,
}

/// How a player has fared with one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ProblemState {
    New,
    Solved,
    /// The last first answer was wrong, so the problem will come back.
    Missed,
}

impl<'a> Pupil<'a> {
    /// Describes a player of whose strength nothing is known.
    pub fn unranked(progress: &'a Progress, today: Day) -> Pupil<'a> {
        Pupil { progress, kyu: None, declared_kyu: None, today }
    }

    pub fn state_of(&self, problem: &str) -> ProblemState {
        let is_solved = is_solved(problem, &self.progress.solved);
        match self.progress.missed.get(problem) {
            Some(next) if next.days <= 1 || !is_solved => ProblemState::Missed,
            _ if is_solved => ProblemState::Solved,
            _ => ProblemState::New,
        }
    }

    pub(super) fn is_new(&self, problem: &str) -> bool {
        self.state_of(problem) == ProblemState::New
    }

    /// Returns the keys of the player's own mistakes that are due for practice, the oldest first.
    pub fn due_mistakes(&self) -> impl Iterator<Item = Key> {
        let mistakes = self.progress.mistakes_in_order().into_iter();
        mistakes.filter(|(_, mistake)| mistake.next.due <= self.today).map(|(key, _)| key)
    }
}
