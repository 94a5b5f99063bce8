//! Several boards of one size, evaluated together. Their points are stored board after board.

use dipan_rules::Size;

/// A Winograd tile writes a square of `OUTPUT_TILE_SIDE` points a side, and reads one of `INPUT_TILE_SIDE`.
pub(super) const OUTPUT_TILE_SIDE: usize = 4;
pub(super) const INPUT_TILE_SIDE: usize = OUTPUT_TILE_SIDE + 2;

/// The indices of the points that a Winograd tile reads, row by row. The tile writes the inner
/// ones.
pub(super) type Tile = [[usize; INPUT_TILE_SIDE]; INPUT_TILE_SIDE];

/// A tile has this index where it lies off the board. No batch has that many points.
pub(super) const OFF_BOARD: usize = 1 << 20;

pub(crate) struct BatchLayout {
    columns: usize,
    rows: usize,
    pub(crate) boards: usize,
    pub(super) tiles: Vec<Tile>,
}

impl BatchLayout {
    /// The tiles cover the boards laid side by side with one empty line between them, which wastes
    /// less than covering each: four boards of 9×9 take 25 tiles, and not 36.
    pub(crate) fn new(size: Size, boards: usize) -> BatchLayout {
        BatchLayout::of_planes(size.columns(), size.rows(), boards)
    }

    /// The planes of a picture may be larger than any board.
    pub(crate) fn of_planes(columns: usize, rows: usize, boards: usize) -> BatchLayout {
        let layouts = (1..=boards).map(|across| tiles(columns, rows, boards, across));
        BatchLayout {
            columns,
            rows,
            boards,
            tiles: layouts.min_by_key(Vec::len).unwrap_or_default(),
        }
    }

    pub(crate) fn board_size(&self) -> Size {
        Size::new(self.columns, self.rows).expect("only the layers for boards ask this")
    }

    pub(crate) fn area(&self) -> usize {
        self.columns * self.rows
    }

    pub(crate) fn point_count(&self) -> usize {
        self.boards * self.area()
    }
}

fn tiles(columns: usize, rows: usize, boards: usize, across: usize) -> Vec<Tile> {
    let (width, height) = (columns + 1, rows + 1);
    // Each board has its empty line above it and on its left.
    let point = |x: usize, y: usize| {
        let board = y / height * across + x / width;
        let (column, row) = ((x % width).checked_sub(1)?, (y % height).checked_sub(1)?);
        (x / width < across && board < boards).then_some((board * rows + row) * columns + column)
    };
    let mut tiles = Vec::new();
    for top in (0..boards.div_ceil(across) * height).step_by(OUTPUT_TILE_SIDE) {
        for left in (0..across * width).step_by(OUTPUT_TILE_SIDE) {
            let tile: Tile = std::array::from_fn(|y| {
                std::array::from_fn(|x| point(left + x, top + y).unwrap_or(OFF_BOARD))
            });
            if tile[1..=OUTPUT_TILE_SIDE]
                .iter()
                .flat_map(|row| &row[1..=OUTPUT_TILE_SIDE])
                .any(|&at| at != OFF_BOARD)
            {
                tiles.push(tile);
            }
        }
    }
    tiles
}
