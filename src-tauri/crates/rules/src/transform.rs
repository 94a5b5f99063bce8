//! Rotating, mirroring and recolouring a board.

use crate::{Board, Color, Grid, Point, Size};

/// One of the eight ways to rotate and mirror a board, with or without swapping the colours. The
/// default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardTransform {
    flips_x: bool,
    flips_y: bool,
    transposes: bool,
    pub swaps_colors: bool,
}

impl BoardTransform {
    /// Returns all sixteen transforms. The first changes nothing, and the first eight keep the colours.
    pub fn all() -> impl Iterator<Item = BoardTransform> + Clone {
        (0..16).map(|bits| BoardTransform {
            flips_x: bits & 1 != 0,
            flips_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
            swaps_colors: bits & 8 != 0,
        })
    }

    /// Returns the eight rotations and reflections. The first changes nothing.
    pub fn keeping_colors() -> impl Iterator<Item = BoardTransform> + Clone {
        BoardTransform::all().filter(|transform| !transform.swaps_colors)
    }

    pub fn without_color_swap(self) -> BoardTransform {
        BoardTransform { swaps_colors: false, ..self }
    }

    /// Gives the transform that undoes this one.
    pub fn inverse(self) -> BoardTransform {
        let BoardTransform { flips_x, flips_y, .. } = self;
        if self.transposes {
            BoardTransform { flips_x: flips_y, flips_y: flips_x, ..self }
        } else {
            self
        }
    }

    pub fn size(self, size: Size) -> Size {
        Size::new(size.rows(), size.columns()).ok().filter(|_| self.transposes).unwrap_or(size)
    }

    pub fn point(self, size: Size, at: Point) -> Point {
        let x = if self.flips_x { size.columns() - 1 - at.x() } else { at.x() };
        let y = if self.flips_y { size.rows() - 1 - at.y() } else { at.y() };
        let (x, y) = if self.transposes { (y, x) } else { (x, y) };
        self.size(size).point(x, y).unwrap_or(at)
    }

    pub fn color(self, color: Color) -> Color {
        if self.swaps_colors { !color } else { color }
    }

    pub fn board(self, board: &Board) -> Board {
        let mut stones = Grid::filled(None);
        for (at, color) in board.stones() {
            stones[self.point(board.size(), at)] = Some(self.color(color));
        }
        Board::from_fn(self.size(board.size()), |at| stones[at])
    }

    /// Returns a text that is the same for a board and all its transforms, to find duplicates.
    pub fn canonical_form(board: &Board) -> String {
        let form = |transform: BoardTransform| transform.board(board).diagram_rows().join("/");
        BoardTransform::all().map(form).min().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inverse_takes_every_point_back() {
        let size = Size::new(5, 3).unwrap();
        for (transform, at) in
            BoardTransform::all().flat_map(|it| size.points().map(move |at| (it, at)))
        {
            assert_eq!(
                transform.inverse().point(transform.size(size), transform.point(size, at)),
                at
            );
        }
    }
}
