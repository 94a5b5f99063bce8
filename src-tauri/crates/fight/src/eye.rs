//! The eyes that stones have now, judged by their shape alone.

use dipan_rules::{Board, Color, Point, PointSet};
use serde::Serialize;
use ts_rs::TS;

/// A larger space is land, and no longer one eye.
const LARGEST_EYE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EyeKind {
    Real,
    /// The opponent holds its corners, so it will have to be filled.
    False,
    /// It is real or false, by who plays first at its vital point.
    Half,
    /// It has three points or more.
    Big,
}

/// A space that one side's stones enclose, with any prisoners in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Eye {
    pub kind: EyeKind,
    pub points: Vec<Point>,
    /// The point that makes a half eye whole, or divides a big eye.
    pub vital_point: Option<Point>,
}

impl Eye {
    /// The eyes beside some stones. Only stones of their `room` may help to enclose one.
    pub(crate) fn all_beside(
        board: &Board,
        stones: &PointSet,
        room: &PointSet,
        color: Color,
    ) -> Vec<Eye> {
        let is_inside = |point| board.contains(point) && board.stone(point) != Some(color);
        let spaces = PointSet::areas(board.size().points(), is_inside);
        let spaces: Vec<_> =
            spaces.into_iter().filter(|space| space.len() <= LARGEST_EYE).collect();
        let enclosed = spaces.iter().fold(PointSet::new(), |all, space| &all | space);
        let beside = stones.neighbors_where(is_inside);
        let is_stranger = |at| board.stone(at) == Some(color) && !room.contains(at);
        // A false eye is between chains that may well be in different rooms.
        let is_own =
            |space: &PointSet| space.len() <= 2 || space.neighbors_where(is_stranger).is_empty();
        let own = spaces.iter().filter(|space| space.intersects(&beside) && is_own(space));
        own.map(|space| Eye::of(board, space, color, &enclosed)).collect()
    }

    /// `enclosed` holds all the side's eyes. A prisoner in one of them spoils no other.
    fn of(board: &Board, space: &PointSet, color: Color, enclosed: &PointSet) -> Eye {
        let eye = |kind, vital_point| Eye { kind, points: space.iter().collect(), vital_point };
        if space.len() >= 3 {
            return eye(EyeKind::Big, center(space).filter(|&point| board.is_empty(point)));
        }
        let walls: PointSet = space.neighbors_where(|at| board.stone(at) == Some(color));
        let wall_chains: PointSet = walls.iter().map(|stone| board.head(stone)).collect();
        let corners = |point: Point| {
            point.diagonals().into_iter().filter(|&at| board.contains(at) && !enclosed.contains(at))
        };
        let open_corners = |point| corners(point).filter(|&at| board.is_empty(at));
        // This is the number of corners that the opponent must still take to make the point false.
        let margin = |point: Point| {
            let taken = corners(point).filter(|&at| board.stone(at) == Some(!color)).count();
            (2 - usize::from(board.size().is_edge(point))).saturating_sub(taken)
        };
        let Some(safest) =
            space.iter().max_by_key(|&point| margin(point)).filter(|_| wall_chains.len() > 1)
        else {
            return eye(EyeKind::Real, None);
        };
        match (margin(safest), &open_corners(safest).collect::<Vec<_>>()[..]) {
            (0, _) => eye(EyeKind::False, None),
            (1, &[vital_point, ..]) => eye(EyeKind::Half, Some(vital_point)),
            _ => eye(EyeKind::Real, None),
        }
    }
}

/// The one point of a space that has more neighbours in it than any other.
fn center(space: &PointSet) -> Option<Point> {
    let neighbors =
        |point: Point| point.neighbors().into_iter().filter(|&at| space.contains(at)).count();
    let most = space.iter().map(neighbors).max()?;
    let centers = space.filter(|point| neighbors(point) == most);
    centers.iter().next().filter(|_| centers.len() == 1)
}
