//! What an explanation is worked out with: a search, and the solver.

use dipan_engine::{Analyst, Cancel, EngineFailure, PositionAnalysis};
use dipan_fight::{Budget, Outlook};
use dipan_net::Network;
use dipan_rules::{Point, Position, Size};

/// The solver reads at most so many positions for one fate, in about a tenth of a second.
const POSITIONS_FOR_A_FATE: u64 = 25_000;
/// Explains moves and gives hints. The analyst searches, and the network guides the solver.
pub struct Explainer<'a> {
    pub analyst: &'a mut dyn Analyst,
    pub network: &'a Network,
    pub cancel: &'a Cancel,
}

impl Explainer<'_> {
    /// Boards up to 9×9 get twice the visits, since theirs are cheap.
    pub(crate) fn search(
        &mut self,
        position: &Position,
        visits: u32,
    ) -> Result<PositionAnalysis, EngineFailure> {
        let is_small = position.size().area() <= Size::NINE_BY_NINE.area();
        self.analyst.analyse(position, if is_small { 2 * visits } else { visits }, self.cancel)
    }

    pub(super) fn outlook(
        &self,
        position: &Position,
        stone: Point,
        expected: f32,
    ) -> Option<Outlook> {
        let is_cancelled = || self.cancel.check().is_err();
        let budget = Budget::of_positions(POSITIONS_FOR_A_FATE).cancelled_by(&is_cancelled);
        Outlook::of(self.network, position, stone, expected, budget)
    }
}
