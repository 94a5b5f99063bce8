use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::point::{self, Point};

/// A board's number of columns and rows, each from 2 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Size {
    columns: u8,
    rows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("a board has 2 to 25 lines a side, not {columns}×{rows}")]
pub struct BadSize {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = point::MAX_SIDE;
    pub const NINE_BY_NINE: Size = Size { columns: 9, rows: 9 };
    pub const STANDARD: Size = Size { columns: 19, rows: 19 };
    pub const LARGEST: Size = Size { columns: 25, rows: 25 };

    pub fn new(columns: usize, rows: usize) -> Result<Size, BadSize> {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        if sides.contains(&columns) && sides.contains(&rows) {
            Ok(Size { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(BadSize { columns, rows })
        }
    }

    pub fn square(side: usize) -> Result<Size, BadSize> {
        Size::new(side, side)
    }

    #[inline]
    pub fn columns(self) -> usize {
        usize::from(self.columns)
    }

    #[inline]
    pub fn rows(self) -> usize {
        usize::from(self.rows)
    }

    #[inline]
    pub fn area(self) -> usize {
        self.columns() * self.rows()
    }

    pub fn is_square(self) -> bool {
        self.columns == self.rows
    }

    #[inline]
    pub fn point(self, x: usize, y: usize) -> Option<Point> {
        (x < self.columns() && y < self.rows()).then(|| Point::at(x, y))
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.x() < self.columns() && point.y() < self.rows()
    }

    /// Every point, row by row from the top.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows()).flat_map(move |y| (0..self.columns()).map(move |x| Point::at(x, y)))
    }

    /// A value for every point, as a list of rows from the top.
    pub fn map_rows<T, Row: FromIterator<T>>(self, value_at: impl Fn(Point) -> T) -> Vec<Row> {
        let row = |y| (0..self.columns()).map(|x| value_at(Point::at(x, y))).collect();
        (0..self.rows()).map(row).collect()
    }

    /// The point's line from the nearest side edge and from the nearest top or bottom edge,
    /// the edge itself being line 1.
    #[inline]
    pub fn lines(self, point: Point) -> (usize, usize) {
        let (x, y) = (point.x(), point.y());
        ((x + 1).min(self.columns() - x), (y + 1).min(self.rows() - y))
    }

    #[inline]
    pub fn is_edge(self, point: Point) -> bool {
        let (across, down) = self.lines(point);
        across == 1 || down == 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
