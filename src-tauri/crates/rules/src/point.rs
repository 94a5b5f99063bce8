use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Size;

/// Points are numbered row by row on the largest board with a frame around it, so that a
/// neighbour is one addition away and needs no bounds test. Two rows share one frame column.
const STRIDE: u16 = Size::MAX_SIDE as u16 + 1;
pub(crate) const SLOTS: usize = (STRIDE * (STRIDE + 1) + 1) as usize;

const COLUMN_LETTERS: &[u8; Size::MAX_SIDE] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection. `x` counts from the left and `y` from the top, both from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(into = "Coordinates", try_from = "Coordinates")]
#[ts(type = "{ x: number, y: number }")]
pub struct Point(u16);

impl Point {
    /// A slot in the frame, to fill tables with.
    pub(crate) const NOWHERE: Point = Point(0);

    /// Both coordinates must be under [`Size::MAX_SIDE`]; [`Size::point`] checks them.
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
    /// Beside the edge some lie off the board. Those can be looked up on a board or in a grid,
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
        Size::LARGEST.point(x, y).ok_or_else(|| BadVertex(format!("({x}, {y})")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Point),
    Pass,
}

/// `None` is a pass.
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
pub struct BadVertex(String);

/// GTP's names for points: a column letter without `I`, and a row counted from the bottom.
impl Size {
    pub fn column_letters(self) -> impl Iterator<Item = char> {
        COLUMN_LETTERS[..self.columns()].iter().map(|&letter| char::from(letter))
    }

    /// The name of a point on this board, such as `D4`.
    pub fn vertex(self, point: Point) -> String {
        format!("{}{}", char::from(COLUMN_LETTERS[point.x()]), self.rows() - point.y())
    }

    pub fn move_name(self, played: Move) -> String {
        played.point().map_or_else(|| "pass".to_owned(), |point| self.vertex(point))
    }

    pub fn parse_vertex(self, text: &str) -> Result<Point, BadVertex> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let letter = letter.as_bytes()[0].to_ascii_uppercase();
            let x = COLUMN_LETTERS.iter().position(|&known| known == letter)?;
            let row = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            self.point(x, self.rows().checked_sub(row)?)
        };
        parse().ok_or_else(|| BadVertex(text.to_owned()))
    }

    pub fn parse_move(self, text: &str) -> Result<Move, BadVertex> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        self.parse_vertex(text).map(Move::Place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vertices_skip_i_and_count_from_the_bottom() {
        let size = Size::square(19).unwrap();
        assert_eq!(size.parse_vertex("a1").ok(), size.point(0, 18));
        assert_eq!(size.parse_vertex("J19").ok(), size.point(8, 0));
        for bad in ["", "I3", "A0", "A20", "U1", "D", "D+4", "４4", "D-1"] {
            assert!(size.parse_vertex(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn every_point_has_its_own_name_and_slots_around_it() {
        let size = Size::LARGEST;
        for point in size.points() {
            assert_eq!(size.parse_vertex(&size.vertex(point)), Ok(point));
            assert!(point.diagonals().iter().all(|corner| corner.slot() < SLOTS));
        }
    }
}
