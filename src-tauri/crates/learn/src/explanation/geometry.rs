//! Distances and small shapes on the board.

use dipan_fight::linked_stones;
use dipan_rules::{Board, Color, Point, PointSet, Size};

/// Points that are at most this many steps apart belong to the same local fight.
pub(super) const NEAR_STEPS: usize = 2;
/// Moves that are more than this many steps apart are about different things.
pub(super) const FAR_STEPS: usize = 4;
/// Stones that are further apart than a knight's move or a two-space jump have no gap to speak of.
const LONGEST_GAP_STEPS: usize = 3;

/// Counts the steps along the lines from a point to the nearest of some stones.
pub(super) fn steps_to(stones: &PointSet, point: Point) -> usize {
    stones.iter().map(|stone| stone.manhattan_distance(point)).min().unwrap_or(usize::MAX)
}

/// Gives the line that a point is on, where the edge is line 1.
pub(super) fn height(size: Size, point: Point) -> usize {
    let (from_side, from_top) = size.lines(point);
    from_side.min(from_top)
}

/// Finds the stone that is nearest to all the others.
pub(super) fn middle(stones: &PointSet) -> Option<Point> {
    let steps =
        |one: Point| stones.iter().map(|other| one.manhattan_distance(other)).sum::<usize>();
    stones.iter().min_by_key(|&stone| steps(stone))
}

pub(super) fn chain_at(board: &Board, stone: Point) -> PointSet {
    board.chain(stone).collect()
}

/// Lists one stone of each of a side's chains that touch a point.
pub(super) fn chains_beside(
    board: &Board,
    color: Color,
    point: Point,
) -> impl Iterator<Item = Point> + use<> {
    board.chains_around(point).filter(move |&(_, owner)| owner == color).map(|(head, _)| head)
}

/// Gives a side's stones within so many steps of a point.
pub(super) fn stones_within(board: &Board, color: Color, point: Point, steps: usize) -> PointSet {
    let stones = board.stones().filter(|&(_, owner)| owner == color).map(|(stone, _)| stone);
    stones.filter(|stone| stone.manhattan_distance(point) <= steps).collect()
}

/// Lists the pairs of a side's stones that are not linked, and have the point in the gap between them.
pub(super) fn pairs_across(board: &Board, color: Color, point: Point) -> Vec<[Point; 2]> {
    let near = stones_within(board, color, point, NEAR_STEPS);
    let is_across = |&[one, other]: &[Point; 2]| {
        let by_way_of_point = one.manhattan_distance(point) + point.manhattan_distance(other);
        by_way_of_point == one.manhattan_distance(other)
            && by_way_of_point <= LONGEST_GAP_STEPS
            && !linked_stones(board, one).contains(other)
    };
    near.iter()
        .flat_map(|one| near.iter().map(move |other| [one, other]))
        .filter(is_across)
        .collect()
}

/// Counts the empty points in the square of five by five around a point.
pub(super) fn empty_points_around(board: &Board, point: Point) -> usize {
    board
        .size()
        .points()
        .filter(|&at| at.chebyshev_distance(point) <= NEAR_STEPS && board.is_empty(at))
        .count()
}

/// Lists the squares of four points that have this one as a corner, each as its two neighbours
/// and the opposite corner.
pub(super) fn squares_at(board: &Board, point: Point) -> impl Iterator<Item = ([Point; 2], Point)> {
    point.diagonals().into_iter().filter(|&corner| board.contains(corner)).filter_map(
        move |corner| {
            let mut arms =
                point.neighbors().into_iter().filter(|arm| corner.neighbors().contains(arm));
            Some(([arms.next()?, arms.next()?], corner))
        },
    )
}

/// Whether a stone on this point would capture one stone, and could be captured back in the same way.
pub(super) fn takes_ko(board: &Board, color: Color, point: Point) -> bool {
    let mut after = board.clone();
    after.pass();
    after.play(color, point).is_ok() && after.ko().is_some()
}
