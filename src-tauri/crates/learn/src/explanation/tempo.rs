//! Tells whether a move is sente, and what it is worth in points.

use dipan_engine::{EngineFailure, Evaluator};
use dipan_net::Symmetry;
use dipan_rules::{Move, Point, Position};

use super::claim::{Claim, Statement};
use super::comparison::Comparison;
use super::examination::best_move;
use super::explainer::Explainer;
use super::geometry::{FAR_STEPS, NEAR_STEPS};
use super::line::{Line, position_after};

/// A reply is needed if the best move elsewhere would lose this many points against it.
const LEAST_THREAT_POINTS: f32 = 3.0;
/// A larger gain over a pass comes from a fight, and says nothing about the size of a move.
pub(super) const MOST_POINTS_OF_A_QUIET_MOVE: f32 = 20.0;

impl Explainer<'_> {
    /// Says that a line's first move is sente and what it threatens, if the likeliest move elsewhere
    /// is clearly worse than the reply.
    pub(super) fn sente(
        &mut self,
        before: &Position,
        line: &Line,
        visits: u32,
    ) -> Result<Vec<Statement>, EngineFailure> {
        let (Some(first), Some(reply)) = (line.point(0), line.point(1)) else {
            return Ok(Vec::new());
        };
        let (mover, after) = (before.to_move(), &line.positions[0]);
        if first.manhattan_distance(reply) > NEAR_STEPS + 1 {
            return Ok(Vec::new());
        }
        let policy = Evaluator::evaluate(self.network, after, Symmetry::default()).policy;
        let is_elsewhere = |&at: &Point| {
            at.manhattan_distance(first) > FAR_STEPS + 1 && after.check(!mover, at).is_ok()
        };
        let elsewhere = (after.size().points().filter(is_elsewhere))
            .max_by(|&one, &other| policy[one].total_cmp(&policy[other]));
        let answered = self.search(&line.positions[1], visits / 4)?;
        let ignored = self.search(&position_after(after, &[elsewhere.into()]), visits / 4)?;
        let follow_up = |search| {
            best_move(search).point().filter(|next| next.manhattan_distance(first) <= FAR_STEPS)
        };
        let threat = mover.sign() * (ignored.black_lead - answered.black_lead);
        // A move after which its own side has to add another is gote in the end.
        let is_sente = threat >= LEAST_THREAT_POINTS && follow_up(&answered).is_none();
        let Some(next) = follow_up(&ignored).filter(|_| is_sente) else { return Ok(Vec::new()) };
        let carried_out = position_after(after, &[elsewhere.into(), Move::Place(next)]);
        let told = [Claim::Sente.at(mover, first), Claim::Threatens.at(mover, next)];
        Ok(told.into_iter().chain(Statement::about_last_move(&carried_out)).collect())
    }

    /// Says what each of the two moves gains over a pass.
    pub(super) fn sizes(
        &mut self,
        comparison: &Comparison,
        visits: u32,
    ) -> Result<Option<Statement>, EngineFailure> {
        let Some((_, best)) = comparison.played().zip(comparison.best()) else { return Ok(None) };
        let passed = self.line(comparison.before, Move::Pass, visits / 2)?;
        let played = gain_over(comparison.before, comparison.worse, &passed).max(0.0).round();
        let better = played + comparison.loss.round();
        let statement = Claim::GainsMore.at(comparison.mover(), best);
        // Each gain is uncertain by a few points, so only a clear difference is worth telling.
        Ok((2.0 * played..=MOST_POINTS_OF_A_QUIET_MOVE)
            .contains(&better)
            .then(|| statement.with_count(played as usize).with_figure(better as usize)))
    }
}

/// Gives the points that a line's first move gains over a pass.
pub(super) fn gain_over(before: &Position, line: &Line, passed: &Line) -> f32 {
    before.to_move().sign() * (line.black_lead[0] - passed.black_lead[0])
}
