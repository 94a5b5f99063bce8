//! The moves that are open to a player like a person.

use dipan_net::{Evaluation, PeopleModel, Symmetry};
use dipan_rules::{Move, Point, Position};

use crate::{Evaluator, passing, shape};

/// People play some moves that gain nothing, such as running out a ladder. One is allowed where the
/// model gives it this chance.
const TEMPTING: f32 = 0.15;
/// Keeps the logarithms finite.
const LEAST_CHANCE: f32 = 1e-9;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) point: Point,
    /// The logarithms of its chance by the model of people, and by the network.
    pub(super) by_people: f32,
    pub(super) by_network: f32,
    pub(super) is_useful: bool,
}

/// There are none when it is time to pass.
pub(super) fn choices(
    evaluator: &dyn Evaluator,
    position: &Position,
    kyu: f32,
    symmetry: Symmetry,
) -> Vec<Choice> {
    let evaluation = evaluator.evaluate(position, symmetry);
    let useful = passing::useful_moves(evaluator, position, &evaluation);
    if useful.moves.is_empty() {
        return Vec::new();
    }
    let policy = PeopleModel::built_in().policy(position, kyu, symmetry);
    let is_tempting = |point| {
        position.passes() == 0
            && policy[point] >= TEMPTING
            && !useful.own_land.contains(point)
            && shape::is_playable(position, point)
    };
    let choice = |point| Choice {
        point,
        by_people: policy[point].max(LEAST_CHANCE).ln(),
        by_network: evaluation.policy[point].max(LEAST_CHANCE).ln(),
        is_useful: useful.moves.contains(point),
    };
    let open = position.size().points().filter(|&at| useful.moves.contains(at) || is_tempting(at));
    open.map(choice).collect()
}

/// What the network thinks after each of the moves.
pub(super) fn look_ahead(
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
