use dipan_rules::{Point, Size};

use super::blocks::{blocks_for, to_blocks};
use super::sink::ConvOutputWriter;
use crate::simd::{Block, Simd};

const MAX_WEIGHT_ROWS_PER_POINT: usize =
    SparseConv::MAX_SIDE * SparseConv::MAX_SIDE * u32::BITS as usize;

/// The first convolution. Its inputs are all 0 or 1, and mostly 0, so it only adds up the weights
/// of those that are set.
pub(crate) struct SparseConv {
    side: usize,
    inputs: usize,
    width: usize,
    /// The weights, as a row of output blocks for each kernel position and input.
    weights: Vec<Block>,
}

impl SparseConv {
    pub(crate) const MAX_SIDE: usize = 7;

    /// `weights` are ordered by row, column, input and output. There are at most 32 inputs.
    pub(crate) fn new(side: usize, inputs: usize, outputs: usize, weights: &[f32]) -> SparseConv {
        SparseConv {
            side,
            inputs,
            width: blocks_for(outputs),
            weights: weights.chunks(outputs).flat_map(to_blocks).collect(),
        }
    }

    /// Each board has a bit for each input at each point, and a bias that is added everywhere.
    #[inline(always)]
    pub(crate) fn apply<'a, S: Simd>(
        &self,
        simd: S,
        boards: impl Iterator<Item = &'a [u32]>,
        biases: &[Block],
        mut sink: ConvOutputWriter,
        size: Size,
    ) {
        let width = sink.width();
        let mut set_rows = [0; MAX_WEIGHT_ROWS_PER_POINT];
        for (board, (planes, bias)) in boards.zip(biases.chunks_exact(width)).enumerate() {
            for (index, point) in (board * size.area()..).zip(size.points()) {
                let rows = self.active_weight_offsets(planes, point, size, &mut set_rows);
                // Several blocks at once give the processor independent sums to work on.
                let mut block = 0;
                while block < width {
                    let at = (index, block);
                    block += match width - block {
                        1 => self.add_rows::<S, 1>(simd, rows, bias, &mut sink, at),
                        2 => self.add_rows::<S, 2>(simd, rows, bias, &mut sink, at),
                        3 | 5 | 6 | 9 => self.add_rows::<S, 3>(simd, rows, bias, &mut sink, at),
                        _ => self.add_rows::<S, 4>(simd, rows, bias, &mut sink, at),
                    };
                }
            }
        }
        sink.finish(simd, size.area());
    }

    /// Finds the offsets in `weights` of all the set inputs that the kernel covers at `point`.
    #[inline(always)]
    fn active_weight_offsets<'a>(
        &self,
        planes: &[u32],
        point: Point,
        size: Size,
        rows: &'a mut [usize; MAX_WEIGHT_ROWS_PER_POINT],
    ) -> &'a [usize] {
        let (reach, mut count) = (self.side / 2, 0);
        for y in point.y().saturating_sub(reach)..size.rows().min(point.y() + reach + 1) {
            for x in point.x().saturating_sub(reach)..size.columns().min(point.x() + reach + 1) {
                let tap = (y + reach - point.y()) * self.side + x + reach - point.x();
                let mut bits = planes[y * size.columns() + x];
                while bits != 0 {
                    rows[count] = (tap * self.inputs + bits.trailing_zeros() as usize) * self.width;
                    count += 1;
                    bits &= bits - 1;
                }
            }
        }
        &rows[..count]
    }

    /// Completes `BLOCKS` blocks of one point, and returns that number.
    #[inline(always)]
    fn add_rows<S: Simd, const BLOCKS: usize>(
        &self,
        simd: S,
        rows: &[usize],
        bias: &[Block],
        sink: &mut ConvOutputWriter,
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
