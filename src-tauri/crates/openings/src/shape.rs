//! The stones of an area, in a form that does not depend on symmetry or colour.

use dipan_rules::{BoardTransform, Color, Point, Position, Size};
use smallvec::SmallVec;

use crate::Area;
use crate::stored::{KEY_BITS, StoredPoint};

/// The stones of an area as the side to move sees them, turned the way in which the book has them.
/// Every corner is turned into the upper left one.
#[derive(Clone, Debug)]
pub struct Shape {
    key: u64,
    size: Size,
    /// These take the board to the book's orientation. A symmetrical shape has several.
    transforms: SmallVec<[BoardTransform; 8]>,
}

impl Shape {
    pub fn of(position: &Position, area: Area) -> Shape {
        let stones = position.board().stones().filter(|&(at, _)| area.contains(at));
        Shape::of_stones(position, area, &stones.collect::<SmallVec<[_; 64]>>())
    }

    /// Takes only the given stones of the position.
    pub(crate) fn of_stones(position: &Position, area: Area, stones: &[(Point, Color)]) -> Shape {
        let size = position.size();
        let origin = size.point(0, 0).expect("every board has that point");
        let faces_the_book =
            |transform: &BoardTransform| area.contains(transform.inverse().point(size, origin));
        let kind = (size.area() << 16 | usize::from(area.is_corner()) << 15) as u64;
        let key_after = |transform: BoardTransform| {
            let code = |&(at, color): &(Point, Color)| {
                let at = transform.point(size, at);
                mix((at.y() << 6 | at.x() << 1 | usize::from(color == position.to_move())) as u64
                    + 1)
            };
            stones.iter().map(code).fold(mix(kind), |key, code| key ^ code)
                >> (u64::BITS - KEY_BITS)
        };
        let keyed: SmallVec<[_; 8]> = (BoardTransform::keeping_colors().filter(faces_the_book))
            .map(|transform| (key_after(transform), transform))
            .collect();
        let key = keyed.iter().map(|&(key, _)| key).min().unwrap_or_default();
        let transforms =
            keyed.iter().filter(|(other, _)| *other == key).map(|&(_, transform)| transform);
        Shape { key, size, transforms: transforms.collect() }
    }

    /// The book stores the shape under this key.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Gives the point as the book stores it. Points that are alike by symmetry give the same.
    pub fn to_book(&self, point: Point) -> StoredPoint {
        let turned = self.transforms.iter().map(|transform| transform.point(self.size, point));
        turned.min().unwrap_or(point).into()
    }

    /// Gives a line of moves as the book stores it, turned so that it begins as [`Shape::to_book`] says.
    pub fn line_to_book(&self, line: &[Point]) -> Vec<StoredPoint> {
        let turned = |transform: &BoardTransform| -> Vec<Point> {
            line.iter().map(|&at| transform.point(self.size, at)).collect()
        };
        let least = self.transforms.iter().map(turned).min().unwrap_or_default();
        least.into_iter().map(StoredPoint::from).collect()
    }

    /// Gives a stored line as it lies on the board: once for each point on which it can begin.
    pub fn lines_from_book(&self, line: &[StoredPoint]) -> Vec<Vec<Point>> {
        let turned_back = |transform: &BoardTransform| -> Vec<Point> {
            let points = line.iter().filter_map(|stored| stored.on(self.size));
            points.map(|at| transform.inverse().point(self.size, at)).collect()
        };
        let mut lines: Vec<_> = self.transforms.iter().map(turned_back).collect();
        lines.sort();
        lines.dedup_by_key(|line| line.first().copied());
        lines
    }
}

/// Scatters a number's bits, as MurmurHash3's last step does.
fn mix(mut bits: u64) -> u64 {
    for factor in [0xff51_afd7_ed55_8ccd, 0xc4ce_b9fe_1a85_ec53] {
        bits = (bits ^ bits >> 33).wrapping_mul(factor);
    }
    bits ^ bits >> 33
}
