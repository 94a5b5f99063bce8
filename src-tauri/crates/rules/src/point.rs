use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) const MAX_SIDE: usize = 25;

/// Points are numbered row by row on the largest board with a frame around it, so that a
/// neighbour is one addition away and needs no bounds test. Two rows share one frame column.
const STRIDE: u16 = MAX_SIDE as u16 + 1;
/// The length of a table that has an entry for every point and for the frame.
pub(crate) const SLOTS: usize = (STRIDE * (STRIDE + 1) + 1) as usize;

/// An intersection. `x` counts from the left and `y` from the top, both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "Coordinates", try_from = "Coordinates")]
#[ts(type = "{ x: number, y: number }")]
pub struct Point(u16);

impl Point {
    /// A point off the board, used as the filler in tables.
    pub(crate) const NOWHERE: Point = Point(0);

    /// The point at these coordinates, which must be under [`MAX_SIDE`]. `Size::point` checks them.
    #[inline]
    pub(crate) fn at(x: usize, y: usize) -> Point {
        Point((y as u16 + 1) * STRIDE + x as u16 + 1)
    }

    #[inline]
    pub(crate) fn from_slot(slot: usize) -> Point {
        Point(slot as u16)
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn x(self) -> usize {
        usize::from(self.0 % STRIDE).wrapping_sub(1)
    }

    #[inline]
    pub fn y(self) -> usize {
        usize::from(self.0 / STRIDE).wrapping_sub(1)
    }

    /// The points above, right, below and left.
    ///
    /// At the edge, some of them are off the board. Those can be looked up on a board or in a grid,
    /// but have no neighbours of their own.
    #[inline]
    pub fn neighbors(self) -> [Point; 4] {
        [self.0 - STRIDE, self.0 + 1, self.0 + STRIDE, self.0 - 1].map(Point)
    }

    /// The diagonal points: number `i` lies between neighbours `i` and `i + 1`.
    #[inline]
    pub fn diagonals(self) -> [Point; 4] {
        let (above, below) = (self.0 - STRIDE, self.0 + STRIDE);
        [above + 1, below + 1, below - 1, above - 1].map(Point)
    }

    /// The number of steps along the lines to the other point.
    pub fn manhattan_distance(self, other: Point) -> usize {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y())
    }

    /// The number of steps to the other point if diagonal steps are allowed.
    pub fn chebyshev_distance(self, other: Point) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x(), self.y())
    }
}

#[derive(Serialize, Deserialize)]
struct Coordinates {
    x: usize,
    y: usize,
}

impl From<Point> for Coordinates {
    fn from(point: Point) -> Self {
        Coordinates { x: point.x(), y: point.y() }
    }
}

impl TryFrom<Coordinates> for Point {
    type Error = BadVertex;

    fn try_from(Coordinates { x, y }: Coordinates) -> Result<Self, BadVertex> {
        (x.max(y) < MAX_SIDE)
            .then(|| Point::at(x, y))
            .ok_or_else(|| BadVertex(format!("({x}, {y})")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Point),
    Pass,
}

/// `None` becomes a pass.
impl From<Option<Point>> for Move {
    fn from(point: Option<Point>) -> Move {
        point.map_or(Move::Pass, Move::Place)
    }
}

impl Move {
    pub fn point(self) -> Option<Point> {
        match self {
            Move::Place(point) => Some(point),
            Move::Pass => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point on this board")]
pub struct BadVertex(pub(crate) String);
