use dipan_rules::{Point, Size};

/// One of the eight ways to mirror and turn a board, numbered as KataGo numbers them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const COUNT: u8 = 8;

    /// Only the lowest three bits count: they flip the rows, flip the columns, and transpose.
    pub fn from_bits(bits: u8) -> Symmetry {
        Symmetry(bits % Symmetry::COUNT)
    }

    /// Returns the row-by-row index at which a point lands. A board that is not square is not
    /// transposed.
    pub(crate) fn index(self, size: Size, point: Point) -> usize {
        let is_set = |bit: u8| self.0 & bit != 0;
        let y = if is_set(1) { size.rows() - 1 - point.y() } else { point.y() };
        let x = if is_set(2) { size.columns() - 1 - point.x() } else { point.x() };
        if is_set(4) && size.is_square() { x * size.rows() + y } else { y * size.columns() + x }
    }
}
