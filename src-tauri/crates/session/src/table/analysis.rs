//! The search that follows the cursor through a record.

use serde::Serialize;
use ts_rs::TS;

use super::preview::Hint;
use crate::opponents::AnalystKind;

/// The first search is tiny so that something shows at once. Each later one adds `LEAST_VISITS_PER_STEP`
/// visits or an eighth of those so far, whichever is more.
const FIRST_SEARCH_VISITS: u32 = 24;
const LEAST_VISITS_PER_STEP: u32 = 100;
const VISIT_STEP_DIVISOR: u32 = 8;
/// A position that is left on the screen must not empty the battery.
const MOST_VISITS_PER_POSITION: u32 = 10_000;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct Analysis {
    /// The suggested moves, best first.
    pub(crate) candidates: Vec<Hint>,
    pub(crate) visits: u32,
    /// Who is analysing. This is not known until the first answer.
    pub(crate) analyst: Option<AnalystKind>,
    pub(crate) is_complete: bool,
}

impl Analysis {
    pub(crate) fn new(candidates: Vec<Hint>, visits: u32, analyst: AnalystKind) -> Analysis {
        Analysis {
            candidates,
            visits,
            analyst: Some(analyst),
            is_complete: visits >= MOST_VISITS_PER_POSITION,
        }
    }

    /// Starts afresh for another position. The analyst's name stays, so that it does not flicker.
    pub(super) fn restarted(self) -> Analysis {
        Analysis { analyst: self.analyst, ..Analysis::default() }
    }

    /// Gives the visits of the next search, or `None` once the analysis is deep enough.
    pub(crate) fn next_visits(&self) -> Option<u32> {
        let step = if self.visits == 0 { FIRST_SEARCH_VISITS } else { LEAST_VISITS_PER_STEP };
        let next = self.visits + step.max(self.visits / VISIT_STEP_DIVISOR);
        (!self.is_complete).then_some(next.min(MOST_VISITS_PER_POSITION))
    }
}
