//! Lists the moves that a human-like player may choose from.

use dipan_net::{Evaluation, HumanModel, Symmetry};
use dipan_rules::{Move, Point, Position};

use crate::{Evaluator, passing, shape};

/// People play some moves that gain nothing, such as running out a ladder. Such a move is allowed
/// if the human model gives it at least this probability.
const MIN_NEEDLESS_MOVE_PRIOR: f32 = 0.15;
/// This floor keeps the logarithms finite.
const MIN_PROBABILITY: f32 = 1e-9;

#[derive(Clone, Copy)]
pub(super) struct RatedMove {
    pub(super) point: Point,
    /// The logarithms of the move's probability, by the human model and by the network.
    pub(super) human_log_prior: f32,
    pub(super) network_log_prior: f32,
    pub(super) is_useful: bool,
}

/// Returns the moves to choose from. There are none when it is time to pass.
pub(super) fn rated_moves(
    evaluator: &dyn Evaluator,
    human: &HumanModel,
    position: &Position,
    kyu: f32,
    symmetry: Symmetry,
) -> Vec<RatedMove> {
    let evaluation = evaluator.evaluate(position, symmetry);
    let useful = passing::useful_moves(evaluator, position, &evaluation);
    if useful.moves.is_empty() {
        return Vec::new();
    }
    let policy = human.policy(position, kyu, symmetry);
    let is_tempting = |point| {
        position.passes() == 0
            && policy[point] >= MIN_NEEDLESS_MOVE_PRIOR
            && !useful.own_land.contains(point)
            && shape::is_legal_non_eye_move(position, point)
    };
    let choice = |point| RatedMove {
        point,
        human_log_prior: policy[point].max(MIN_PROBABILITY).ln(),
        network_log_prior: evaluation.policy[point].max(MIN_PROBABILITY).ln(),
        is_useful: useful.moves.contains(point),
    };
    let open = position.size().points().filter(|&at| useful.moves.contains(at) || is_tempting(at));
    open.map(choice).collect()
}

/// Evaluates the position after each of the moves.
pub(super) fn evaluate_after_each_move(
    evaluator: &dyn Evaluator,
    position: &Position,
    points: impl Iterator<Item = Point>,
    symmetry: Symmetry,
) -> Vec<Evaluation> {
    let after = |point| {
        let mut after = position.clone();
        after.play_as_recorded(position.to_move(), Move::Place(point));
        after
    };
    let positions: Vec<_> = points.map(after).collect();
    evaluator.evaluate_many(&positions.iter().map(|after| (after, symmetry)).collect::<Vec<_>>())
}
