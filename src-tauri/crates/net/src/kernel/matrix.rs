//! The two sides of a matrix product, as floats or rounded to small integers.
//!
//! Each row and each column is rounded on a scale of its own, so no calibration is needed. The
//! integers of consecutive blocks share a lane, which makes a rounded row a shorter row of blocks.

use super::blocks::grow_and_slice;
use crate::simd::{Block, LANES, Simd};

/// No row or column counts as smaller than this, so that one of zeros has a scale too.
const SMALLEST_SQUARE: f32 = 1e-30;

/// The right side of a product. It has a panel for each block of outputs, which holds that block's
/// weights for every input channel.
#[derive(Default)]
pub(super) struct Panels {
    pub(super) blocks: Vec<Block>,
    /// What a 1 stands for in each column. It is empty while the weights are floats.
    pub(super) scales: Vec<Block>,
}

/// The left side of a product, rounded.
#[derive(Default)]
pub(crate) struct RoundedRows {
    pub(super) blocks: Vec<Block>,
    /// What a 1 stands for in each row.
    pub(super) scales: Vec<f32>,
}

impl Panels {
    pub(super) fn is_rounded(&self) -> bool {
        !self.scales.is_empty()
    }

    /// Makes room for `len` blocks of floats, which the caller must all write.
    #[inline(always)]
    pub(super) fn refill(&mut self, len: usize) -> &mut [Block] {
        self.scales.clear();
        grow_and_slice(&mut self.blocks, len)
    }

    /// Rounds the first `count` panels in place, and returns how many blocks they now take.
    #[inline(always)]
    pub(super) fn round<S: Simd>(&mut self, simd: S, count: usize, depth: usize) -> usize {
        let (len, rounded_len) = (depth * LANES, rounded_depth::<S>(depth) * LANES);
        for panel in 0..count {
            let mut squares = simd.store(measure(simd, &self.blocks[panel * len..][..len]));
            squares.0.iter_mut().for_each(|square| *square = scale::<S>(*square));
            self.scales.push(squares);
            let factor = simd.div(simd.splat(1.0), simd.load(&squares));
            for at in 0..rounded_len {
                let first = at / LANES * LANES * integers_per_lane::<S>() + at % LANES;
                let floats = &self.blocks[panel * len..][first..len];
                self.blocks[panel * rounded_len + at] = pack(simd, floats, LANES, factor);
            }
        }
        count * rounded_len
    }
}

impl RoundedRows {
    /// Rounds `rows`, each of `depth` blocks.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, rows: &[Block], depth: usize) {
        // The scales come first, so that no row waits for its own square root.
        self.scales.resize(rows.len() / depth, 0.0);
        for (row, square) in rows.chunks_exact(depth).zip(&mut self.scales) {
            let squares = measure(simd, row);
            *square = if S::INTEGER_BITS == 16 { simd.sum(squares) } else { simd.highest(squares) };
        }
        self.scales.iter_mut().for_each(|square| *square = scale::<S>(*square));
        let rounded_depth = rounded_depth::<S>(depth);
        let rounded = grow_and_slice(&mut self.blocks, self.scales.len() * rounded_depth);
        let pairs = rows.chunks_exact(depth).zip(rounded.chunks_exact_mut(rounded_depth));
        for ((row, rounded), scale) in pairs.zip(&self.scales) {
            let factor = simd.splat(scale.recip());
            for (floats, rounded) in row.chunks(integers_per_lane::<S>()).zip(rounded) {
                *rounded = pack(simd, floats, 1, factor);
            }
        }
    }
}

const fn integers_per_lane<S: Simd>() -> usize {
    32 / S::INTEGER_BITS
}

/// Counts the blocks that a row of `depth` blocks takes once it is rounded.
pub(super) const fn rounded_depth<S: Simd>(depth: usize) -> usize {
    depth.div_ceil(integers_per_lane::<S>())
}

/// Returns for each lane the square of what must fit into an integer. With 8 bits that is the
/// largest value. With 16 bits it is the length of the whole vector, since then no dot product can
/// overflow its 32 bits.
#[inline(always)]
fn measure<S: Simd>(simd: S, blocks: &[Block]) -> S::Vector {
    let mut squares = simd.splat(0.0);
    for block in blocks {
        let value = simd.load(block);
        squares = match S::INTEGER_BITS {
            16 => simd.mul_add(value, value, squares),
            _ => simd.max(simd.mul(value, value), squares),
        };
    }
    squares
}

#[inline(always)]
fn scale<S: Simd>(square: f32) -> f32 {
    let largest_integer = ((1 << (S::INTEGER_BITS - 1)) - 1) as f32;
    (square + SMALLEST_SQUARE).sqrt() * largest_integer.recip()
}

/// Rounds every `step`th block into one, and pads with zeros where `floats` runs out.
#[inline(always)]
fn pack<S: Simd>(simd: S, floats: &[Block], step: usize, factor: S::Vector) -> Block {
    let mut integers = simd.splat(0.0);
    for index in 0..integers_per_lane::<S>() {
        let value = match floats.get(index * step) {
            Some(block) => simd.mul(simd.load(block), factor),
            None => simd.splat(0.0),
        };
        integers = simd.append_integer(integers, value);
    }
    simd.store(integers)
}
