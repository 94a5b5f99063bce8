//! Quick evaluations by the frozen copy of the built-in network, so that a seed gives the same
//! problems after new training. They suggest problems, and check what the solver cannot see.

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Move, Point, Position};
use dipan_testdata::FIXED_NETWORKS;

const VISITS: u32 = 400;

pub(crate) fn evaluate(position: &Position) -> Evaluation {
    FIXED_NETWORKS.main_network().evaluate(position, Symmetry::default())
}

/// Gives Black's ownership of a point after a short search.
pub(crate) fn searched_ownership(position: &Position, point: Point) -> f32 {
    let mut analyst = SearchAnalyst::new(FIXED_NETWORKS.main_network(), 1);
    let analysis = analyst.analyse(position, VISITS, &Cancel::default());
    analysis.map_or(0.0, |analysis| analysis.black_ownership[point])
}

pub(crate) fn position_after(position: &Position, moves: &[Move]) -> Option<Position> {
    let mut position = position.clone();
    for &played in moves {
        position.play(played).ok()?;
    }
    Some(position)
}
