//! The search that follows the cursor through a record.

use serde::Serialize;
use ts_rs::TS;

use super::preview::Hint;
use super::{Table, turn_key};
use crate::opponents::Thinker;

/// The first answer comes at once, and each later one goes a step deeper: by so many visits, or by a
/// share of those that it has.
const FIRST_VISITS: u32 = 24;
const LEAST_STEP: u32 = 100;
const STEP_SHARE: u32 = 8;
/// A position that is left on the screen must not empty the battery.
const MOST_VISITS: u32 = 10_000;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct Analysis {
    /// The best first.
    pub(crate) candidates: Vec<Hint>,
    pub(crate) visits: u32,
    /// None until the first answer.
    pub(crate) thinker: Option<Thinker>,
    pub(crate) is_complete: bool,
}

impl Analysis {
    pub(crate) fn new(candidates: Vec<Hint>, visits: u32, thinker: Thinker) -> Analysis {
        Analysis { candidates, visits, thinker: Some(thinker), is_complete: visits >= MOST_VISITS }
    }

    /// `None` once it has gone deep enough.
    pub(crate) fn next_visits(&self) -> Option<u32> {
        let step = if self.visits == 0 { FIRST_VISITS } else { LEAST_STEP };
        let next = self.visits + step.max(self.visits / STEP_SHARE);
        (!self.is_complete).then_some(next.min(MOST_VISITS))
    }
}

impl Table {
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().map(|(_, analysis)| analysis)
    }

    /// For the position on the board. `None` stops it.
    pub(crate) fn set_analysis(&mut self, analysis: Option<Analysis>) {
        self.analysis = analysis.map(|it| (turn_key(self.game.position()), it));
    }

    /// It starts afresh in another position, and ends with the studying.
    pub(super) fn follow_with_analysis(&mut self) {
        let Some((key, old)) = &self.analysis else { return };
        if !self.game.is_studied() {
            self.analysis = None;
        } else if *key != turn_key(self.game.position()) {
            self.set_analysis(Some(Analysis {
                thinker: old.thinker.clone(),
                ..Default::default()
            }));
        }
    }
}
