use std::ops::RangeInclusive;

use dipan_rules::{Point, Size};

/// The outermost rows and columns that a diagram shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Crop {
    pub(crate) left: usize,
    pub(crate) top: usize,
    pub(crate) right: usize,
    pub(crate) bottom: usize,
}

impl Crop {
    pub(crate) fn whole(size: Size) -> Crop {
        Crop { left: 0, top: 0, right: size.columns() - 1, bottom: size.rows() - 1 }
    }

    /// The rectangle between any two opposite corners, cut off at the board's edge.
    pub(crate) fn between(corners: [Point; 2], size: Size) -> Crop {
        let ordered = |[one, other]: [usize; 2]| (one.min(other), one.max(other));
        let (left, right) = ordered(corners.map(|corner| corner.x().min(size.columns() - 1)));
        let (top, bottom) = ordered(corners.map(|corner| corner.y().min(size.rows() - 1)));
        Crop { left, top, right, bottom }
    }

    pub(crate) fn columns(self) -> RangeInclusive<usize> {
        self.left..=self.right
    }

    pub(crate) fn rows(self) -> RangeInclusive<usize> {
        self.top..=self.bottom
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.x()) && self.rows().contains(&point.y())
    }
}
