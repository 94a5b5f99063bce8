//! Matrix multiplication, where nearly all of the time goes. One loop serves floats and integers.

use super::matrix::{Panels, RoundedRows, rounded_depth};
use crate::simd::{Block, LANES, Simd, SimdTask};

/// The inner loop is unrolled over this many lanes, which saves a tenth of the time.
const UNROLLED_LANES: usize = 4;

/// The memory that a layer's products work in.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) products: Vec<Block>,
    pub(super) rounded: RoundedRows,
}

/// Multiplies `input`, rows of `depth` blocks, into `output`, rows of `width` blocks. The weights
/// are the panels from `first_panel` on. If they are rounded, so is the input, into `rounded`.
///
/// A few panels stay in the cache while all rows pass by, and the next are fetched meanwhile.
#[inline(always)]
pub(super) fn multiply<S: Simd>(
    simd: S,
    input: &[Block],
    (weights, first_panel): (&Panels, usize),
    output: &mut [Block],
    (depth, width): (usize, usize),
    rounded: &mut RoundedRows,
) {
    if weights.is_rounded() {
        rounded.fill(simd, input, depth);
        return multiply_rounded(simd, rounded, (weights, first_panel), output, (depth, width));
    }
    let weights = &weights.blocks[first_panel * depth * LANES..];
    let (row_scales, column_scales) = (&[], &[]);
    // This is a separate task, so that all callers share one copy of the many unrolled loops.
    simd.run(Product::<false> { input, row_scales, weights, column_scales, output, depth, width });
}

/// Does the same for rows that are rounded already. `depth` is what they had before.
#[inline(always)]
pub(super) fn multiply_rounded<S: Simd>(
    simd: S,
    input: &RoundedRows,
    (weights, first_panel): (&Panels, usize),
    output: &mut [Block],
    (depth, width): (usize, usize),
) {
    let depth = rounded_depth::<S>(depth);
    simd.run_with_dot_products(Product::<true> {
        input: &input.blocks[..input.scales.len() * depth],
        row_scales: &input.scales,
        weights: &weights.blocks[first_panel * depth * LANES..],
        column_scales: &weights.scales[first_panel..],
        output,
        depth,
        width,
    });
}

/// The scales are empty unless the product is of `INTEGERS`.
struct Product<'a, const INTEGERS: bool> {
    input: &'a [Block],
    row_scales: &'a [f32],
    weights: &'a [Block],
    column_scales: &'a [Block],
    output: &'a mut [Block],
    depth: usize,
    width: usize,
}

impl<const INTEGERS: bool> SimdTask for Product<'_, INTEGERS> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let mut column = 0;
        while column < self.width {
            column += match if S::HAS_MANY_REGISTERS { self.width - column } else { 1 } {
                1 => self.complete_columns::<S, 1>(simd, column),
                2 => self.complete_columns::<S, 2>(simd, column),
                3 | 5 | 6 | 9 => self.complete_columns::<S, 3>(simd, column),
                _ => self.complete_columns::<S, 4>(simd, column),
            };
        }
    }
}

/// The next address to prefetch, and the bytes by which it advances with each lane.
struct Prefetch {
    next: *const Block,
    step: usize,
}

#[allow(clippy::needless_range_loop, reason = "indices over constants unroll into registers")]
impl<const INTEGERS: bool> Product<'_, INTEGERS> {
    /// Completes `COLUMNS` blocks of every row, and returns that number.
    #[inline(always)]
    fn complete_columns<S: Simd, const COLUMNS: usize>(&mut self, simd: S, column: usize) -> usize {
        // The rows are split into groups of nearly equal size, since a group of one or two would
        // stall on its own sums.
        let (rows, panel_len) = (self.input.len() / self.depth, self.depth * LANES);
        // With more rows at once, the sums would not fit into the registers.
        let most = if S::HAS_MANY_REGISTERS && COLUMNS < 4 { 8 } else { 6 };
        let groups = rows.div_ceil(most);
        let (smaller, larger_groups) = (rows / groups, rows % groups);
        // The next panels are fetched at an even pace, so that memory and arithmetic work at once.
        let next_panels = self.weights.as_ptr().wrapping_add((column + COLUMNS) * panel_len);
        let step = (COLUMNS * size_of::<Block>()).div_ceil(groups).min(size_of::<Block>());
        let mut row = 0;
        for group in 0..groups {
            let (count, corner) = (smaller + usize::from(group < larger_groups), (row, column));
            let prefetch =
                Prefetch { next: next_panels.wrapping_byte_add(group * panel_len * step), step };
            match count {
                1 => self.complete_tile::<S, 1, COLUMNS>(simd, corner, prefetch),
                2 => self.complete_tile::<S, 2, COLUMNS>(simd, corner, prefetch),
                3 => self.complete_tile::<S, 3, COLUMNS>(simd, corner, prefetch),
                4 => self.complete_tile::<S, 4, COLUMNS>(simd, corner, prefetch),
                5 => self.complete_tile::<S, 5, COLUMNS>(simd, corner, prefetch),
                7 if most == 8 => self.complete_tile::<S, 7, COLUMNS>(simd, corner, prefetch),
                8 if most == 8 => self.complete_tile::<S, 8, COLUMNS>(simd, corner, prefetch),
                _ => self.complete_tile::<S, 6, COLUMNS>(simd, corner, prefetch),
            }
            row += count;
        }
        COLUMNS
    }

    /// Keeps `ROWS` × `COLUMNS` sums in registers over all input channels.
    #[inline(always)]
    fn complete_tile<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        (top, left): (usize, usize),
        mut prefetch: Prefetch,
    ) {
        // `array::from_fn` may not be inlined, which would hide the lengths and add a check to
        // every index.
        let (depth, input) = (self.depth, &self.input[top * self.depth..]);
        let mut rows = [&input[..depth]; ROWS];
        for row in 1..ROWS {
            rows[row] = &input[row * depth..][..depth];
        }
        let weights = &self.weights.as_chunks::<LANES>().0[left * depth..];
        let mut panels = [&weights[..depth]; COLUMNS];
        for column in 1..COLUMNS {
            panels[column] = &weights[column * depth..][..depth];
        }
        let (mut sums, sides) = ([[simd.splat(0.0); COLUMNS]; ROWS], (&rows, &panels));
        for block in 0..depth {
            for part in 0..LANES / UNROLLED_LANES {
                let first = part * UNROLLED_LANES;
                Self::add_lane(simd, &mut sums, sides, (block, first), &mut prefetch);
                Self::add_lane(simd, &mut sums, sides, (block, first + 1), &mut prefetch);
                Self::add_lane(simd, &mut sums, sides, (block, first + 2), &mut prefetch);
                Self::add_lane(simd, &mut sums, sides, (block, first + 3), &mut prefetch);
            }
        }
        if INTEGERS {
            let row_scales = &self.row_scales[top..][..ROWS];
            let column_scales = &self.column_scales[left..][..COLUMNS];
            for row in 0..ROWS {
                for column in 0..COLUMNS {
                    let sum = simd.sums_to_floats(sums[row][column]);
                    let sum = simd.mul(sum, simd.load(&column_scales[column]));
                    sums[row][column] = simd.mul(sum, simd.splat(row_scales[row]));
                }
            }
        }
        for row in 0..ROWS {
            let output = &mut self.output[(top + row) * self.width + left..][..COLUMNS];
            for column in 0..COLUMNS {
                output[column] = simd.store(sums[row][column]);
            }
        }
    }

    #[inline(always)]
    fn add_lane<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        simd: S,
        sums: &mut [[S::Vector; COLUMNS]; ROWS],
        (rows, panels): (&[&[Block]; ROWS], &[&[[Block; LANES]]; COLUMNS]),
        (block, lane): (usize, usize),
        prefetch: &mut Prefetch,
    ) {
        simd.prefetch(prefetch.next);
        prefetch.next = prefetch.next.wrapping_byte_add(prefetch.step);
        let mut weights = [simd.splat(0.0); COLUMNS];
        for column in 0..COLUMNS {
            weights[column] = simd.load(&panels[column][block][lane]);
        }
        for row in 0..ROWS {
            let value = simd.splat(rows[row][block].0[lane]);
            for column in 0..COLUMNS {
                sums[row][column] = match INTEGERS {
                    true => simd.dot_add(value, weights[column], sums[row][column]),
                    false => simd.mul_add(value, weights[column], sums[row][column]),
                };
            }
        }
    }
}
