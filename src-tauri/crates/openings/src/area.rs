//! The parts of the board that the book knows.

use dipan_rules::{Board, Point, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The whole board, or one of the quarters of 19×19. Neighbouring quarters share the middle line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BookArea")]
pub enum Area {
    WholeBoard,
    UpperRight,
    UpperLeft,
    LowerLeft,
    LowerRight,
}

impl Area {
    /// A corner reaches so many lines from each of its two edges.
    pub const CORNER_LINES: usize = 10;
    const ALL: [Area; 5] =
        [Area::WholeBoard, Area::UpperRight, Area::UpperLeft, Area::LowerLeft, Area::LowerRight];

    /// Lists the areas that the book has for a board of that size, which may be none.
    pub fn all_on(size: Size) -> &'static [Area] {
        match size {
            Size::STANDARD => &Area::ALL,
            Size::NINE_BY_NINE => &Area::ALL[..1],
            _ => &[],
        }
    }

    /// Lists the corners that hold the point. A point on a middle line is in several.
    pub fn corners_at(size: Size, point: Point) -> impl Iterator<Item = Area> {
        let areas = Area::all_on(size).iter().copied();
        areas.filter(move |area| area.is_corner() && area.contains(point))
    }

    /// Finds a corner that holds all the stones of the board.
    pub fn corner_with_all(board: &Board) -> Option<Area> {
        let mut corners = Area::corners_at(board.size(), board.stones().next()?.0);
        corners.find(|corner| board.stones().all(|(at, _)| corner.contains(at)))
    }

    pub fn is_corner(self) -> bool {
        self != Area::WholeBoard
    }

    pub fn contains(self, point: Point) -> bool {
        self.depth(point) <= Area::CORNER_LINES
    }

    /// Gives the top left and the bottom right point of a corner.
    pub fn frame(self) -> Option<[Point; 2]> {
        let inside = || Size::STANDARD.points().filter(|&at| self.is_corner() && self.contains(at));
        Some([inside().next()?, inside().last()?])
    }

    /// Gives the farther of the point's two lines, counted from the corner's edges. On the whole
    /// board it is 0.
    pub(crate) fn depth(self, point: Point) -> usize {
        let (from_left, from_top) = (point.x() + 1, point.y() + 1);
        let [from_right, from_bottom] =
            [point.x(), point.y()].map(|line| Size::STANDARD.rows().saturating_sub(line));
        match self {
            Area::WholeBoard => 0,
            Area::UpperRight => from_right.max(from_top),
            Area::UpperLeft => from_left.max(from_top),
            Area::LowerLeft => from_left.max(from_bottom),
            Area::LowerRight => from_right.max(from_bottom),
        }
    }
}
