//! Quick evaluations by the frozen copy of the built-in network, so that a seed gives the same
//! problems after new training. They suggest problems, and check what the solver cannot see.

use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Move, Position};
use dipan_testdata::FIXED_NETWORKS;

pub(crate) fn evaluate(position: &Position) -> Evaluation {
    FIXED_NETWORKS.main_network().evaluate(position, Symmetry::default())
}

pub(crate) fn position_after(position: &Position, moves: &[Move]) -> Option<Position> {
    let mut position = position.clone();
    for &played in moves {
        position.play(played).ok()?;
    }
    Some(position)
}
