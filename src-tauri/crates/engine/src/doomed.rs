//! Large groups that are shut in and dead. A small network often takes them for alive, since it
//! cannot count eyes from one end of a long chain to the other. Play-outs can.

use dipan_rules::{Board, Color, Grid, Point, PointSet};

use crate::{Cancel, DeadStones, Ownership};

const FEWEST_STONES: usize = 5;
/// A chain is in question while its ownership, from its own side, is under this.
const TRUSTED_FROM: f32 = 0.6;
/// With more room than this a group's fate is a matter of skill, which play-outs lack.
const MOST_ROOM: usize = 40;
const PLAYOUTS: usize = 100;
/// It is dead if its ownership is under this although its side moves first.
const DEAD_BELOW: f32 = -0.5;

/// The points round each such group that the reading has missed, with Black's ownership of them.
/// Most positions have no group in question, and take no play-out.
pub(crate) fn corrections(board: &Board, reading: &Ownership) -> Vec<(Point, f32)> {
    let is_doubtful = |&(head, color): &(Point, Color)| {
        board.chain_len(head) >= FEWEST_STONES
            && reading.ownership(head, color) < TRUSTED_FROM
            && !reading.is_dead(head, color)
    };
    let shut_in = |(head, color)| Some((head, color, enclosure(board, reading, head, color)?));
    let groups: Vec<_> = board.chains().filter(is_doubtful).filter_map(shut_in).collect();
    if groups.is_empty() {
        return Vec::new();
    }
    let survey = DeadStones::from_playouts(board, PLAYOUTS, &Cancel::default())
        .expect("nobody else holds this signal");

    let mut corrected = Grid::filled(None);
    for (head, color, area) in groups.iter().filter(|it| survey.survival(it.0) < DEAD_BELOW) {
        let walls = area.iter().flat_map(|at| board.chains_around(at));
        for at in walls.flat_map(|(wall, _)| board.chain(wall)).chain(area.iter()) {
            corrected[at].get_or_insert(survey.ownership(at, Color::Black));
        }
        board.chain(*head).for_each(|stone| corrected[stone] = Some(-color.sign()));
    }
    board.size().points().filter_map(|at| Some((at, corrected[at]?))).collect()
}

/// All that a chain can reach without crossing a living enemy, unless that is too much.
fn enclosure(board: &Board, reading: &Ownership, head: Point, color: Color) -> Option<PointSet> {
    let is_wall = |at| board.stone(at) == Some(!color) && reading.ownership(at, !color) >= 0.0;
    let area = PointSet::flood(head, |at| board.contains(at) && !is_wall(at));
    (area.iter().filter(|&at| board.is_empty(at)).count() <= MOST_ROOM).then_some(area)
}
