//! The last check of a problem: wherever it calls stones dead or safe, the network must agree.

use dipan_learn::{AttemptOutcome, Exercise};
use dipan_record::{NodeId, Record};
use dipan_rules::{Move, Position};

use crate::evaluation::{evaluate, position_after};

pub(crate) fn network_agrees(exercise: &Exercise) -> bool {
    exercise.marked().is_empty()
        || network_agrees_from(exercise, Record::ROOT, &exercise.position())
}

fn network_agrees_from(exercise: &Exercise, at: NodeId, position: &Position) -> bool {
    let stone = exercise.marked()[0];
    let sign = position.board().stone(stone).map_or(0.0, |color| color.sign());
    position.size().points().map(Move::Place).chain([Move::Pass]).all(|played| {
        let Some(tried) = position_after(position, &[played]) else { return true };
        let judgement = exercise.judge(at, position.to_move(), played);
        // The solver does not know superko, so its line may be illegal.
        let Some(end) = position_after(&tried, &judgement.line) else { return false };
        let ownership = || sign * evaluate(&end).black_ownership[stone];
        match (judgement.next, exercise.outcome(at, played, &judgement, &end)) {
            (Some(next), _) => network_agrees_from(exercise, next, &end),
            (None, Some(AttemptOutcome::Dead)) => ownership() < 0.0,
            (None, Some(AttemptOutcome::Safe)) => ownership() > 0.0,
            (None, _) => true,
        }
    })
}
