//! The arithmetic. Activations are stored point by point, each point's channels in [`Block`]s.
//!
//! A convolution takes three steps: [`Conv::gather`] lays the input out as matrix rows,
//! `gemm` multiplies them, and a [`Sink`] takes each result through residual sum, normalisation
//! and activation while it is still in registers.

mod activation;
mod attention;
mod batch;
mod conv;
mod gated;
mod gemm;
mod pooling;
mod rotation;
mod sink;
mod sparse;
#[cfg(test)]
mod tests;
mod winograd;

pub(crate) use activation::Activation;
pub(crate) use attention::{Attention, AttentionBuffers, Heads};
pub(crate) use batch::Batch;
pub(crate) use conv::Conv;
pub(crate) use gated::Gated;
pub(crate) use pooling::{Third, add_bias, pool, weigh_points};
pub(crate) use rotation::Rotation;
pub(crate) use sink::{Norm, Rms, Sink, Sum};
pub(crate) use sparse::SparseConv;

use crate::simd::{Block, LANES};

/// How many rows go through a step together, so that its results are still in the cache for the next.
const ROWS_AT_ONCE: usize = 48;

pub(crate) fn blocks_for(channels: usize) -> usize {
    channels.div_ceil(LANES)
}

/// Pads with zeros to whole blocks.
pub(crate) fn to_blocks(values: &[f32]) -> impl Iterator<Item = Block> {
    values.chunks(LANES).map(|chunk| {
        let mut block = Block::default();
        block.0[..chunk.len()].copy_from_slice(chunk);
        block
    })
}

/// The first `len` blocks of a buffer, which grows if it must and keeps its size from then on.
pub(crate) fn room(buffer: &mut Vec<Block>, len: usize) -> &mut [Block] {
    if buffer.len() < len {
        buffer.resize(len, Block::default());
    }
    &mut buffer[..len]
}
