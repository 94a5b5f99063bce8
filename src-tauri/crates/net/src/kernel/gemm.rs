//! Matrix multiplication, where nearly all of the time goes.

use crate::simd::{Block, LANES, Simd};

/// With more rows at once, AVX2 would run out of registers.
const MAX_ROWS: usize = 6;

/// Multiplies `input`, rows of `depth` blocks, into `output`, rows of `width` blocks.
///
/// `weights` holds a panel for each output block: that block's weights for every input channel.
/// A panel stays in the first-level cache while all rows pass by, and the next is fetched meanwhile.
#[inline(always)]
pub(super) fn multiply<S: Simd>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    (depth, width): (usize, usize),
) {
    let panel = depth * LANES;
    let mut column = 0;
    while column < width {
        let (weights, output) = (&weights[column * panel..], &mut output[column..]);
        let shape = (depth, width);
        column += match if S::IS_WIDE { width - column } else { 1 } {
            1 => all_rows::<S, 1>(simd, input, weights, output, shape),
            2 => all_rows::<S, 2>(simd, input, weights, output, shape),
            3 | 5 | 6 | 9 => all_rows::<S, 3>(simd, input, weights, output, shape),
            _ => all_rows::<S, 4>(simd, input, weights, output, shape),
        };
    }
}

/// Completes `COLUMNS` blocks of every row, and returns that number.
#[inline(always)]
fn all_rows<S: Simd, const COLUMNS: usize>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    shape @ (depth, width): (usize, usize),
) -> usize {
    // Groups of nearly equal size: a last group of one or two rows would wait on its own sums.
    let rows = input.len() / depth;
    let groups = rows.div_ceil(MAX_ROWS);
    let (smaller, larger_groups) = (rows / groups, rows % groups);
    let mut row = 0;
    for group in 0..groups {
        let count = smaller + usize::from(group < larger_groups);
        let (input, output) = (&input[row * depth..], &mut output[row * width..]);
        // The first four groups each fetch a quarter of the next panels.
        let ahead = weights.as_ptr().wrapping_add(COLUMNS * depth * (LANES + 4 * group.min(3)));
        match count {
            1 => tile::<S, 1, COLUMNS>(simd, input, weights, output, shape, ahead),
            2 => tile::<S, 2, COLUMNS>(simd, input, weights, output, shape, ahead),
            3 => tile::<S, 3, COLUMNS>(simd, input, weights, output, shape, ahead),
            4 => tile::<S, 4, COLUMNS>(simd, input, weights, output, shape, ahead),
            5 => tile::<S, 5, COLUMNS>(simd, input, weights, output, shape, ahead),
            _ => tile::<S, MAX_ROWS, COLUMNS>(simd, input, weights, output, shape, ahead),
        }
        row += count;
    }
    COLUMNS
}

/// Keeps `ROWS` × `COLUMNS` sums in registers over all input channels.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "indices over constants unroll into registers")]
fn tile<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    (depth, width): (usize, usize),
    ahead: *const Block,
) {
    let rows: [&[Block]; ROWS] = std::array::from_fn(|row| &input[row * depth..][..depth]);
    let panels: [&[[Block; LANES]]; COLUMNS] =
        std::array::from_fn(|column| &weights.as_chunks().0[column * depth..][..depth]);
    let mut sums = [[simd.splat(0.0); COLUMNS]; ROWS];
    for block in 0..depth {
        for line in 0..4 * COLUMNS {
            simd.prefetch(ahead.wrapping_add(4 * COLUMNS * block + line));
        }
        for lane in 0..LANES {
            for column in 0..COLUMNS {
                let weight = simd.load(&panels[column][block][lane]);
                for row in 0..ROWS {
                    let value = simd.splat(rows[row][block].0[lane]);
                    sums[row][column] = simd.mul_add(value, weight, sums[row][column]);
                }
            }
        }
    }
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            output[row * width + column] = simd.store(sums[row][column]);
        }
    }
}
