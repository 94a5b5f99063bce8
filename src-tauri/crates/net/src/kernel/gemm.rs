//! Matrix multiplication, where nearly all of the time goes.

use crate::simd::{Block, LANES, Simd, SimdTask};

/// The inner loop is unrolled over this many channels, which saves a tenth of the time.
const UNROLLED_CHANNELS: usize = 4;

/// Multiplies `input`, rows of `depth` blocks, into `output`, rows of `width` blocks.
///
/// `weights` holds a panel for each output block: that block's weights for every input channel.
/// A few panels stay in the cache while all rows pass by, and the next are fetched meanwhile.
#[inline(always)]
pub(super) fn multiply<S: Simd>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    shape: (usize, usize),
) {
    // This is a separate task, so that all callers share one copy of the many unrolled loops.
    simd.run(Multiply { input, weights, output, shape });
}

struct Multiply<'a> {
    input: &'a [Block],
    weights: &'a [Block],
    output: &'a mut [Block],
    shape: (usize, usize),
}

impl SimdTask for Multiply<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Multiply { input, shape: shape @ (depth, width), .. } = self;
        let mut column = 0;
        while column < width {
            let weights = &self.weights[column * depth * LANES..];
            let output = &mut self.output[column..];
            column += match if S::HAS_MANY_REGISTERS { width - column } else { 1 } {
                1 => multiply_all_rows::<S, 1>(simd, input, weights, output, shape),
                2 => multiply_all_rows::<S, 2>(simd, input, weights, output, shape),
                3 | 5 | 6 | 9 => multiply_all_rows::<S, 3>(simd, input, weights, output, shape),
                _ => multiply_all_rows::<S, 4>(simd, input, weights, output, shape),
            };
        }
    }
}

/// The next address to prefetch, and the bytes by which it advances with each channel.
struct Prefetch {
    next: *const Block,
    step: usize,
}

/// Completes `COLUMNS` blocks of every row, and returns that number.
#[inline(always)]
fn multiply_all_rows<S: Simd, const COLUMNS: usize>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    shape @ (depth, width): (usize, usize),
) -> usize {
    // The rows are split into groups of nearly equal size, since a group of one or two would stall
    // on its own sums.
    let rows = input.len() / depth;
    // With more rows at once, the sums would not fit into the registers.
    let most = if S::HAS_MANY_REGISTERS && COLUMNS < 4 { 8 } else { 6 };
    let groups = rows.div_ceil(most);
    let (smaller, larger_groups) = (rows / groups, rows % groups);
    // The next panels are fetched at an even pace, so that memory and arithmetic work at once.
    let next_panels = weights.as_ptr().wrapping_add(COLUMNS * depth * LANES);
    let step = (COLUMNS * size_of::<Block>()).div_ceil(groups).min(size_of::<Block>());
    let mut row = 0;
    for group in 0..groups {
        let count = smaller + usize::from(group < larger_groups);
        let (input, output) = (&input[row * depth..], &mut output[row * width..]);
        let prefetch =
            Prefetch { next: next_panels.wrapping_byte_add(group * depth * LANES * step), step };
        match count {
            1 => multiply_tile::<S, 1, COLUMNS>(simd, input, weights, output, shape, prefetch),
            2 => multiply_tile::<S, 2, COLUMNS>(simd, input, weights, output, shape, prefetch),
            3 => multiply_tile::<S, 3, COLUMNS>(simd, input, weights, output, shape, prefetch),
            4 => multiply_tile::<S, 4, COLUMNS>(simd, input, weights, output, shape, prefetch),
            5 => multiply_tile::<S, 5, COLUMNS>(simd, input, weights, output, shape, prefetch),
            7 if most == 8 => {
                multiply_tile::<S, 7, COLUMNS>(simd, input, weights, output, shape, prefetch)
            }
            8 if most == 8 => {
                multiply_tile::<S, 8, COLUMNS>(simd, input, weights, output, shape, prefetch)
            }
            _ => multiply_tile::<S, 6, COLUMNS>(simd, input, weights, output, shape, prefetch),
        }
        row += count;
    }
    COLUMNS
}

/// Keeps `ROWS` × `COLUMNS` sums in registers over all input channels.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "indices over constants unroll into registers")]
fn multiply_tile<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    input: &[Block],
    weights: &[Block],
    output: &mut [Block],
    (depth, width): (usize, usize),
    mut prefetch: Prefetch,
) {
    // `array::from_fn` may not be inlined, which would hide the lengths and add a check to every
    // index.
    let mut rows = [&input[..depth]; ROWS];
    for row in 1..ROWS {
        rows[row] = &input[row * depth..][..depth];
    }
    let weights = weights.as_chunks::<LANES>().0;
    let mut panels = [&weights[..depth]; COLUMNS];
    for column in 1..COLUMNS {
        panels[column] = &weights[column * depth..][..depth];
    }
    let mut sums = [[simd.splat(0.0); COLUMNS]; ROWS];
    for block in 0..depth {
        for part in 0..LANES / UNROLLED_CHANNELS {
            let first = part * UNROLLED_CHANNELS;
            add_channel(simd, &mut sums, (&rows, &panels), (block, first), &mut prefetch);
            add_channel(simd, &mut sums, (&rows, &panels), (block, first + 1), &mut prefetch);
            add_channel(simd, &mut sums, (&rows, &panels), (block, first + 2), &mut prefetch);
            add_channel(simd, &mut sums, (&rows, &panels), (block, first + 3), &mut prefetch);
        }
    }
    for row in 0..ROWS {
        let output = &mut output[row * width..][..COLUMNS];
        for column in 0..COLUMNS {
            output[column] = simd.store(sums[row][column]);
        }
    }
}

#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "indices over constants unroll into registers")]
fn add_channel<S: Simd, const ROWS: usize, const COLUMNS: usize>(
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
            sums[row][column] = simd.mul_add(value, weights[column], sums[row][column]);
        }
    }
}
