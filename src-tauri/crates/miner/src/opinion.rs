//! The built-in network's first look, which finds candidates and doubts what the solver cannot see.

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::{Move, Point, Position};

pub(crate) fn evaluate(position: &Position) -> Evaluation {
    Network::built_in().evaluate(position, Symmetry::default())
}

pub(crate) fn after(position: &Position, moves: &[Move]) -> Option<Position> {
    let mut position = position.clone();
    for &played in moves {
        position.play(played).ok()?;
    }
    Some(position)
}

/// The most that any of the points is Black's, from −1 to 1, if `is_most`; else the least.
pub(crate) fn black_share(position: &Position, points: &[Point], is_most: bool) -> f32 {
    let ownership = evaluate(position).black_ownership;
    let shares = points.iter().map(|&at| ownership[at]);
    if is_most { shares.fold(-1.0, f32::max) } else { shares.fold(1.0, f32::min) }
}

pub(crate) fn distance(one: Point, other: Point) -> usize {
    one.x().abs_diff(other.x()).max(one.y().abs_diff(other.y()))
}
