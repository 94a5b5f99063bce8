//! The rectangle of the board that a search can see.

use std::ops::Range;

use dipan_rules::{Point, PointSet, Size};

use super::bits::Bits;

/// A window must show this many lines beyond the points that take part in the fight.
const MARGIN: usize = 2;

#[derive(Clone)]
pub(crate) struct Window<const WORDS: usize> {
    size: Size,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl<const WORDS: usize> Window<WORDS> {
    /// The largest window around the points, or `None` if they do not fit.
    pub(crate) fn around(size: Size, points: &PointSet) -> Option<Self> {
        let span = |coordinate: fn(Point) -> usize, side: usize, most: usize| {
            let start = points.iter().map(coordinate).min()?.saturating_sub(MARGIN);
            let end = (points.iter().map(coordinate).max()? + 1 + MARGIN).min(side);
            let length = most.min(side);
            let spare = length.checked_sub(end - start)?;
            let start = start.saturating_sub(spare / 2).min(side - length);
            Some(start..start + length)
        };
        Some(Window {
            size,
            columns: span(Point::x, size.columns(), Bits::<WORDS>::STRIDE - 1)?,
            rows: span(Point::y, size.rows(), Bits::<WORDS>::STRIDE)?,
        })
    }

    pub(crate) fn index(&self, point: Point) -> Option<usize> {
        let (x, y) = (point.x(), point.y());
        (self.columns.contains(&x) && self.rows.contains(&y))
            .then(|| (y - self.rows.start) * Bits::<WORDS>::STRIDE + x - self.columns.start)
    }

    pub(crate) fn point(&self, index: usize) -> Point {
        let (x, y) = (index % Bits::<WORDS>::STRIDE, index / Bits::<WORDS>::STRIDE);
        let point = self.size.point(self.columns.start + x, self.rows.start + y);
        point.expect("a search uses only the points of its window")
    }

    pub(crate) fn bits_where(&self, test: impl Fn(Point) -> bool) -> Bits<WORDS> {
        self.size.points().filter(|&point| test(point)).filter_map(|at| self.index(at)).collect()
    }

    pub(crate) fn bits(&self, points: &PointSet) -> Bits<WORDS> {
        points.iter().filter_map(|point| self.index(point)).collect()
    }

    /// The points beyond which the board goes on unseen.
    pub(crate) fn rim(&self) -> Bits<WORDS> {
        let is_unseen = |point| self.size.contains(point) && self.index(point).is_none();
        self.bits_where(|point| point.neighbors().into_iter().any(is_unseen))
    }
}
