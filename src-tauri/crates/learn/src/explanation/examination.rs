//! The searches that judge one move.
//!
//! A search of the position before the move finds the best move. Searches after each of the two
//! moves give their lines. Those positions have the same side to move, so most of a network's bias
//! cancels out. A short search at the end of each line confirms its result.

use dipan_engine::{EngineFailure, PositionAnalysis, Suggestion};
use dipan_rules::{Move, Point, Position};

use super::explainer::Explainer;
use super::geometry::NEAR_STEPS;
use super::line::{Line, ladder_chase, local_sequence, position_after};

/// The search at the end of a line gets this many times fewer visits than the one at its start.
const LINE_END_VISITS_DIVISOR: u32 = 8;
/// A move counts as good as the best one if it loses fewer points than this.
const AS_GOOD_WITHIN_POINTS: f32 = 1.5;
/// The value of a move with fewer visits than this is not trusted.
const FEWEST_TRUSTED_VISITS: u32 = 5;
const VISITS_TO_EVALUATE: u32 = 200;

/// How a move compares with the best one.
#[derive(Clone)]
pub(crate) struct Examination {
    pub(crate) before: Position,
    /// The points lost, measured against the position before the move or after the best move,
    /// whichever gives less.
    pub(crate) loss: f32,
    /// The points lost, measured between the ends of the two lines.
    pub(crate) loss_at_end: f32,
    /// Other moves that are about as good as the best one.
    pub(super) also_good: Vec<Point>,
    pub(super) best: Line,
    pub(super) played: Line,
    pub(super) visits: u32,
}

/// What one move loses, for warnings and exercises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveEvaluation {
    /// The points that the mover lost.
    pub loss: f32,
    /// The opponent's expected reply, or `None` if the move was the best.
    pub reply: Option<Move>,
}

impl Examination {
    pub(crate) fn best_move(&self) -> Move {
        self.best.moves[0]
    }

    /// Whether the move loses too little to be told from the search's noise.
    pub(crate) fn is_good(&self) -> bool {
        is_negligible(self.loss)
    }
}

impl MoveEvaluation {
    /// Whether the move loses so little that it counts as a right answer.
    pub fn is_as_good_as_best(&self) -> bool {
        is_negligible(self.loss)
    }
}

impl Explainer<'_> {
    /// Measures a move as a review does, without looking for the reason.
    pub fn evaluate(
        &mut self,
        before: &Position,
        played: Move,
    ) -> Result<MoveEvaluation, EngineFailure> {
        let search = self.search(before, VISITS_TO_EVALUATE)?;
        if best_move(&search) == played {
            return Ok(MoveEvaluation { loss: 0.0, reply: None });
        }
        let examination = self.examine_after_search(before, &search, played, VISITS_TO_EVALUATE)?;
        let reply = examination.played.moves.get(1).copied();
        Ok(MoveEvaluation { loss: round_to_tenths(examination.loss), reply })
    }

    pub(crate) fn examine(
        &mut self,
        before: &Position,
        played: Move,
        visits: u32,
    ) -> Result<Examination, EngineFailure> {
        let search = self.search(before, visits)?;
        // A stronger judge needs fewer visits, and each takes it far longer.
        let visits = if search.is_built_in { visits } else { visits * 3 / 4 };
        self.examine_after_search(before, &search, played, visits)
    }

    fn examine_after_search(
        &mut self,
        before: &Position,
        search: &PositionAnalysis,
        played: Move,
        visits: u32,
    ) -> Result<Examination, EngineFailure> {
        let lead = |black_lead: f32| before.to_move().sign() * black_lead;
        let best_lead = search.suggestions.first().map_or(0.0, |best| lead(best.black_lead));
        let is_good = |&(place, other): &(usize, &Suggestion)| {
            place == 0
                || (other.visits >= FEWEST_TRUSTED_VISITS
                    && is_negligible(best_lead - lead(other.black_lead)))
        };
        let good: Vec<_> = search
            .suggestions
            .iter()
            .enumerate()
            .filter(is_good)
            .map(|(_, good)| good.played)
            .collect();
        // Of moves that are equally good, the one that shares the played move's idea teaches most.
        let is_beside = |other: &Move| {
            let both = other.point().zip(played.point());
            both.is_some_and(|(other, played)| other.manhattan_distance(played) <= NEAR_STEPS)
        };
        let beside = good.iter().copied().find(is_beside).filter(|_| !good.contains(&played));
        let best = self.line(before, beside.unwrap_or(best_move(search)), visits)?;
        let is_best = best.moves[0] == played;
        let line = if is_best { best.clone() } else { self.line(before, played, visits)? };
        let also_good = good.into_iter().filter(|other| ![played, best.moves[0]].contains(other));
        let possible_lead = lead(search.black_lead).min(lead(best.black_lead[0]));
        Ok(Examination {
            before: before.clone(),
            loss: (possible_lead - lead(line.black_lead[0])).max(0.0),
            loss_at_end: lead(best.black_lead[1]) - lead(line.black_lead[1]),
            also_good: also_good.filter_map(Move::point).collect(),
            best,
            played: line,
            visits,
        })
    }

    /// Searches the play that follows a move.
    pub(super) fn line(
        &mut self,
        before: &Position,
        first: Move,
        visits: u32,
    ) -> Result<Line, EngineFailure> {
        let start = self.search(&position_after(before, &[first]), visits)?;
        // A search gives up a chain in a ladder at once, but a beginner needs to see the whole chase.
        let is_lost = |&stone: &Point| before.to_move().sign() * start.black_ownership[stone] < 0.0;
        let chase = first.point().filter(is_lost).and_then(|stone| ladder_chase(before, stone));
        let moves = chase.unwrap_or_else(|| local_sequence(first, &start));
        let end = self.search(&position_after(before, &moves), visits / LINE_END_VISITS_DIVISOR)?;
        Ok(Line::new(before, moves, [&start, &end]))
    }
}

fn is_negligible(loss: f32) -> bool {
    loss < AS_GOOD_WITHIN_POINTS
}

pub(crate) fn best_move(search: &PositionAnalysis) -> Move {
    search.suggestions.first().map_or(Move::Pass, |best| best.played)
}

pub(crate) fn round_to_tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}
