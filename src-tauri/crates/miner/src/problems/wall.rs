//! Gives a group the plain, tight wall that a book would draw around it.

use dipan_rules::{Board, Point, PointSet};

use super::shape::{ATTACKER, DEFENDER, Kind, Shape, height, points_near};

/// A group with more ways out than this is not shut in.
const MOST_GAPS: usize = 3;
/// A part of the wall with no more liberties than this is joined to its neighbour.
const LIBERTIES_OF_A_WEAK_PART: usize = 3;

impl Shape {
    /// Returns `None` unless the shape can be made small and natural enough for a book.
    pub(super) fn tidied(self) -> Option<Shape> {
        let shape = if self.kind == Kind::Life { walled_in(&self)? } else { self };
        shape.is_tidy().then_some(shape)
    }
}

/// Removes the black stones that do nothing, closes the gaps, and guards the cutting points.
fn walled_in(shape: &Shape) -> Option<Shape> {
    let black =
        |points: &PointSet| points.iter().map(|at| (at, Some(ATTACKER))).collect::<Vec<_>>();
    let needless = &shape.stones(ATTACKER) - &wall(shape);
    let shape = shape.with(&needless.iter().map(|at| (at, None)).collect::<Vec<_>>())?;
    let gaps = Some(gaps(&shape)).filter(|gaps| gaps.len() <= MOST_GAPS)?;
    let mut shape = shape.with(&black(&gaps))?;
    while let Some(joint) = outside(&shape).iter().find(|&at| is_weak_joint(&shape.board, at)) {
        shape = shape.with(&[(joint, Some(ATTACKER))])?;
    }
    Some(shape)
}

/// Gives the black stones that touch the group or its liberties, and those that hold them together.
fn wall(shape: &Shape) -> PointSet {
    let (board, group) = (&shape.board, shape.stones(DEFENDER));
    let is_black = |at| board.stone(at) == Some(ATTACKER);
    let room = &group | &group.neighbors_where(|at| board.is_empty(at));
    let wall =
        &points_near(board.size(), &group, 1).filter(is_black) | &room.neighbors_where(is_black);
    let holds = |at: Point| at.neighbors().iter().filter(|&&by| wall.contains(by)).count() >= 2;
    &wall | &wall.neighbors_where(is_black).filter(holds)
}

/// Gives the empty points off the edge that can be reached from the centre without touching the group.
fn outside(shape: &Shape) -> PointSet {
    let (board, size) = (&shape.board, shape.board.size());
    let is_free = |at: Point| {
        board.is_empty(at)
            && height(size, at) > 1
            && at.neighbors().into_iter().all(|by| board.stone(by) != Some(DEFENDER))
    };
    let centre = size.point(size.columns() / 2, size.rows() / 2);
    centre.map(|centre| PointSet::flood(centre, is_free)).unwrap_or_default()
}

fn gaps(shape: &Shape) -> PointSet {
    let (board, outside) = (&shape.board, outside(shape));
    let is_gap = |at| board.is_empty(at) && height(board.size(), at) > 1 && !outside.contains(at);
    outside.neighbors_where(is_gap)
}

fn is_weak_joint(board: &Board, point: Point) -> bool {
    let parts: Vec<_> = board.chains_around(point).map(|(head, _)| head).collect();
    board.is_empty(point)
        && parts.len() >= 2
        && parts.iter().any(|&head| board.liberty_count(head) <= LIBERTIES_OF_A_WEAK_PART)
}
