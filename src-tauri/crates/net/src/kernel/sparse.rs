use dipan_rules::Size;

use super::{Sink, to_blocks};
use crate::simd::{Block, Simd};

/// The first convolution. Its inputs are all 0 or 1, and mostly 0, so it only adds up the weights
/// of those that are set.
pub(crate) struct SparseConv {
    side: usize,
    inputs: usize,
    /// A row of output blocks for each tap and input.
    weights: Vec<Block>,
}

impl SparseConv {
    pub(crate) const MAX_SIDE: usize = 7;

    /// `weights` are ordered by row, column, input and output. There are at most 32 inputs.
    pub(crate) fn new(side: usize, inputs: usize, outputs: usize, weights: &[f32]) -> SparseConv {
        SparseConv { side, inputs, weights: weights.chunks(outputs).flat_map(to_blocks).collect() }
    }

    /// `planes` has a bit for each input at each point. `bias` is added everywhere.
    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        planes: &[u32],
        bias: &[Block],
        mut sink: Sink,
        size: Size,
    ) {
        let (reach, width) = (self.side / 2, sink.width());
        let mut set_rows = [0; SparseConv::MAX_SIDE * SparseConv::MAX_SIDE * 32];
        for (index, point) in size.points().enumerate() {
            let mut count = 0;
            for y in point.y().saturating_sub(reach)..size.rows().min(point.y() + reach + 1) {
                for x in point.x().saturating_sub(reach)..size.columns().min(point.x() + reach + 1)
                {
                    let tap = (y + reach - point.y()) * self.side + x + reach - point.x();
                    let mut bits = planes[y * size.columns() + x];
                    while bits != 0 {
                        set_rows[count] =
                            (tap * self.inputs + bits.trailing_zeros() as usize) * width;
                        (count, bits) = (count + 1, bits & (bits - 1));
                    }
                }
            }
            // Several blocks at once give the processor independent sums to work on.
            let mut block = 0;
            while block < width {
                block += match width - block {
                    1 => self.add_rows::<S, 1>(
                        simd,
                        &set_rows[..count],
                        bias,
                        &mut sink,
                        (index, block),
                    ),
                    2 | 4 => self.add_rows::<S, 2>(
                        simd,
                        &set_rows[..count],
                        bias,
                        &mut sink,
                        (index, block),
                    ),
                    _ => self.add_rows::<S, 3>(
                        simd,
                        &set_rows[..count],
                        bias,
                        &mut sink,
                        (index, block),
                    ),
                };
            }
        }
        sink.finish(simd, size.area());
    }

    /// Completes `BLOCKS` blocks of one point, and returns that number.
    #[inline(always)]
    fn add_rows<S: Simd, const BLOCKS: usize>(
        &self,
        simd: S,
        rows: &[usize],
        bias: &[Block],
        sink: &mut Sink,
        (point, first): (usize, usize),
    ) -> usize {
        let mut sums = [simd.splat(0.0); BLOCKS];
        for &row in rows {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[row + first..][..BLOCKS]) {
                *sum = simd.add(*sum, simd.load(weight));
            }
        }
        for (block, &sum) in (first..).zip(&sums) {
            sink.put(simd, point, block, simd.add(sum, simd.load(&bias[block])));
        }
        BLOCKS
    }
}
