//! The last check of a problem: the network must not doubt a fate that the pupil may be told of.

use dipan_learn::{Exercise, Outcome};
use dipan_record::{NodeId, Record};
use dipan_rules::{Move, Position};

use crate::opinion::{after, evaluate};

pub(crate) fn are_believed(exercise: &Exercise) -> bool {
    exercise.marked().is_empty() || are_believed_from(exercise, Record::ROOT, &exercise.position())
}

fn are_believed_from(exercise: &Exercise, at: NodeId, position: &Position) -> bool {
    let stone = exercise.marked()[0];
    let sign = position.board().stone(stone).map_or(0.0, |it| it.sign());
    position.size().points().map(Move::Place).chain([Move::Pass]).all(|played| {
        let Some(tried) = after(position, &[played]) else { return true };
        let judgement = exercise.judge(at, position.to_move(), played);
        // The solver knows no superko.
        let Some(end) = after(&tried, &judgement.line) else { return false };
        let share = || sign * evaluate(&end).black_ownership[stone];
        match (judgement.next, exercise.outcome(at, played, &judgement, &end)) {
            (Some(next), _) => are_believed_from(exercise, next, &end),
            (None, Some(Outcome::Dead)) => share() < 0.0,
            (None, Some(Outcome::Safe)) => share() > 0.0,
            (None, _) => true,
        }
    })
}
