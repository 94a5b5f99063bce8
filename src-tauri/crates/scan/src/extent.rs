//! A rectangle of grid points, and the choice of the one that is the board.

use dipan_rules::Size;

use crate::{Cell, Spot};

/// No point's evidence counts for more than this, so that one blunder cannot move an edge.
const MOST_EVIDENCE: f32 = 3.0;
/// A square board is preferred by this much evidence for each line, and a usual size by more.
const PREFERENCE_FOR_SQUARES: f32 = 0.7;
const PREFERENCE_FOR_USUAL_SIZES: f32 = 2.2;
pub(crate) const USUAL_SIDES: [i32; 3] = [9, 13, 19];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) first: Cell,
    pub(crate) last: Cell,
}

impl Extent {
    pub(crate) fn of_size(size: Size) -> Extent {
        Extent {
            first: Cell::zeros(),
            last: Cell::new(size.columns() as i32 - 1, size.rows() as i32 - 1),
        }
    }

    pub(crate) fn around(cells: impl Iterator<Item = Cell>) -> Option<Extent> {
        let join = |one: Extent, other: Extent| Extent {
            first: one.first.inf(&other.first),
            last: one.last.sup(&other.last),
        };
        cells.map(|cell| Extent { first: cell, last: cell }).reduce(join)
    }

    pub(crate) fn lines(self) -> Cell {
        (self.last - self.first).add_scalar(1)
    }

    pub(crate) fn area(self) -> usize {
        self.lines().product() as usize
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell >= self.first && cell <= self.last
    }

    pub(crate) fn widened(self, lines: i32) -> Extent {
        Extent { first: self.first.add_scalar(-lines), last: self.last.add_scalar(lines) }
    }

    /// Lists the cells row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Cell::new(x, y)))
    }

    /// Lists the corners clockwise from the upper left one.
    pub(crate) fn corners(self) -> [Spot; 4] {
        let (first, last) = (self.first.cast::<f64>(), self.last.cast::<f64>());
        [first, Spot::new(last.x, first.y), last, Spot::new(first.x, last.y)]
    }

    /// Gives the line of cells just before this rectangle along an axis, and the one just after it.
    pub(crate) fn lines_beyond(self, axis: usize) -> [Extent; 2] {
        [self.first[axis] - 1, self.last[axis] + 1].map(|line| {
            let mut beyond = self;
            (beyond.first[axis], beyond.last[axis]) = (line, line);
            beyond
        })
    }

    /// Finds the rectangle within this one that is most likely the board, given each cell's chance to be on it.
    pub(crate) fn likeliest_board(self, chance: impl Fn(Cell) -> f32) -> Option<Extent> {
        let evidence = |cell| {
            (chance(cell) / (1.0 - chance(cell)).max(0.0)).ln().clamp(-MOST_EVIDENCE, MOST_EVIDENCE)
        };
        // Each entry is the sum of all the cells above it and to its left.
        let width = self.lines().x as usize + 1;
        let mut sums = vec![0.0; width * (self.lines().y as usize + 1)];
        let index =
            |x: i32, y: i32| (y - self.first.y) as usize * width + (x - self.first.x) as usize;
        for cell in self.cells() {
            let [x, y] = cell.into();
            sums[index(x + 1, y + 1)] =
                evidence(cell) + sums[index(x, y + 1)] + sums[index(x + 1, y)] - sums[index(x, y)];
        }
        let score = |board: Extent| {
            let ([left, top], [right, bottom]) =
                (board.first.into(), board.last.add_scalar(1).into());
            let sum =
                sums[index(right, bottom)] - sums[index(left, bottom)] - sums[index(right, top)]
                    + sums[index(left, top)];
            (sum + board.preference(), board)
        };
        let starting_at = |first: Cell| {
            let last = self.last.inf(&first.add_scalar(Size::MAX_SIDE as i32 - 1));
            Extent { first: first.add_scalar(1), last }
                .cells()
                .map(move |last| Extent { first, last })
        };
        let best = self
            .cells()
            .flat_map(starting_at)
            .map(score)
            .max_by(|one, other| one.0.total_cmp(&other.0));
        best.map(|(_, board)| board)
    }

    pub(crate) fn is_usual(self) -> bool {
        USUAL_SIDES.iter().any(|&side| self.lines() == Cell::repeat(side))
    }

    fn preference(self) -> f32 {
        let [columns, rows] = self.lines().into();
        let for_each_line =
            if self.is_usual() { PREFERENCE_FOR_USUAL_SIZES } else { PREFERENCE_FOR_SQUARES };
        if columns == rows { for_each_line * rows as f32 } else { 0.0 }
    }
}
