//! Finds large groups that are enclosed and dead. A small network often takes them for alive, since
//! it cannot count eyes from one end of a long chain to the other. Playouts can.

use dipan_rules::{Board, Color, Grid, Point, PointSet};

use crate::Cancel;
use crate::playout::PlayoutStats;

const MIN_CHAIN_STONES: usize = 5;
/// A chain is in question while its ownership, from its own side, is under this.
const MIN_TRUSTED_OWNERSHIP: f32 = 0.6;
/// With more empty points than this, a group's life depends on skill, which playouts lack.
const MAX_EMPTY_POINTS: usize = 40;
const PLAYOUTS: usize = 100;
/// A group is dead if its ownership is under this even when its side moves first.
const DEAD_BELOW_OWNERSHIP: f32 = -0.5;

/// Returns Black's corrected ownership around each dead group that the network has missed. Most
/// positions have no doubtful group, and need no playouts.
pub(crate) fn ownership_corrections(
    board: &Board,
    dead_below: f32,
    ownership: &impl Fn(Point, Color) -> f32,
) -> Vec<(Point, f32)> {
    let is_doubtful = |&(head, color): &(Point, Color)| {
        board.chain_len(head) >= MIN_CHAIN_STONES
            && (dead_below..MIN_TRUSTED_OWNERSHIP).contains(&ownership(head, color))
    };
    let shut_in = |(head, color)| Some((head, color, enclosure(board, ownership, head, color)?));
    let groups: Vec<_> = board.chains().filter(is_doubtful).filter_map(shut_in).collect();
    if groups.is_empty() {
        return Vec::new();
    }
    let playouts = PlayoutStats::of(board, PLAYOUTS, &Cancel::default())
        .expect("nobody else holds this signal");

    let mut corrected = Grid::filled(None);
    for (head, color, area) in
        groups.iter().filter(|(head, ..)| playouts.survival[*head] < DEAD_BELOW_OWNERSHIP)
    {
        let walls = area.iter().flat_map(|at| board.chains_around(at));
        for at in walls.flat_map(|(wall, _)| board.chain(wall)).chain(area.iter()) {
            corrected[at].get_or_insert(playouts.ownership(at, Color::Black));
        }
        for stone in board.chain(*head) {
            corrected[stone] = Some(-color.sign());
        }
    }
    board.size().points().filter_map(|at| Some((at, corrected[at]?))).collect()
}

/// Returns the area that a chain can reach without crossing a living enemy, or `None` if that is
/// large.
fn enclosure(
    board: &Board,
    ownership: &impl Fn(Point, Color) -> f32,
    head: Point,
    color: Color,
) -> Option<PointSet> {
    let is_wall = |at| board.stone(at) == Some(!color) && ownership(at, !color) >= 0.0;
    let area = PointSet::flood(head, |at| board.contains(at) && !is_wall(at));
    (area.iter().filter(|&at| board.is_empty(at)).count() <= MAX_EMPTY_POINTS).then_some(area)
}
