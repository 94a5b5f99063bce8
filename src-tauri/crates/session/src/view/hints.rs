//! The hints that the user has asked for.

use dipan_learn::Diagnosis;
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use crate::table::Table;
use crate::table::preview::Hint;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct HintsView {
    /// The suggested moves, best first. The list is empty while the search is still running.
    moves: Vec<Hint>,
    /// The part of the board in which the best move lies, unless it is a pass.
    zone: Option<Zone>,
    /// What would go wrong without the best move.
    purpose: Option<Diagnosis>,
}

impl HintsView {
    /// Gives `None` unless the user has asked for hints.
    pub(super) fn of(table: &Table) -> Option<HintsView> {
        let advice = table.hints.ready();
        let best = advice.and_then(|advice| advice.hints.first()?.point());
        (!table.hints.is_idle()).then(|| HintsView {
            moves: advice.map(|advice| advice.hints.clone()).unwrap_or_default(),
            zone: best.map(|point| Zone::of(table.game().position().size(), point)),
            purpose: advice.and_then(|advice| advice.purpose.clone()),
        })
    }
}
