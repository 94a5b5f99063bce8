//! The search that follows the cursor through a record.

use std::sync::Arc;

use dipan_engine::StoneStatus;
use dipan_rules::Position;
use serde::Serialize;
use ts_rs::TS;

use super::preview::Hint;
use crate::drawn_map::DrawnMap;
use crate::opponents::AnalystKind;

/// The first search is tiny so that something shows at once. Each later one adds `LEAST_VISITS_PER_STEP`
/// visits or an eighth of those so far, whichever is more.
const FIRST_SEARCH_VISITS: u32 = 24;
const LEAST_VISITS_PER_STEP: u32 = 100;
const VISIT_STEP_DIVISOR: u32 = 8;
/// A position that is left on the screen must not empty the battery.
pub(crate) const MOST_VISITS_PER_POSITION: u32 = 10_000;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct Analysis {
    /// The suggested moves, best first.
    pub(crate) candidates: Vec<Hint>,
    /// The visits that were made.
    pub(crate) visits: u32,
    #[serde(skip)]
    pub(crate) visits_asked_for: u32,
    /// Who is analysing. This is not known until the first answer.
    pub(crate) analyst: Option<AnalystKind>,
    pub(crate) is_complete: bool,
    /// Until a position's first answer, this is still the map of the position before.
    #[serde(skip)]
    pub(crate) map: Option<Arc<SearchMap>>,
}

/// The land and the lead as a search sees them.
#[derive(Debug)]
pub(crate) struct SearchMap {
    pub(crate) position: Position,
    pub(crate) drawn: DrawnMap,
    pub(crate) statuses: Vec<Option<StoneStatus>>,
}

impl Analysis {
    /// Starts afresh for another position. The analyst's name and the map stay, so that they do not
    /// flicker.
    pub(super) fn restarted(self) -> Analysis {
        Analysis { analyst: self.analyst, map: self.map, ..Analysis::default() }
    }

    /// Gives the visits of the next search, or `None` once the analysis is deep enough.
    pub(crate) fn next_visits(&self) -> Option<u32> {
        let so_far = self.visits_asked_for;
        let step = if so_far == 0 { FIRST_SEARCH_VISITS } else { LEAST_VISITS_PER_STEP };
        let next = so_far + step.max(so_far / VISIT_STEP_DIVISOR);
        (!self.is_complete).then_some(next.min(MOST_VISITS_PER_POSITION))
    }
}
