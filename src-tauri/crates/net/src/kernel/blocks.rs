//! Helpers for buffers of [`Block`]s.

use crate::simd::{Block, LANES};

/// How many rows go through a step together, so that its results are still in the cache for the next.
pub(super) const ROWS_AT_ONCE: usize = 48;

pub(crate) fn blocks_for(channels: usize) -> usize {
    channels.div_ceil(LANES)
}

/// Packs the values into blocks, padding the last one with zeros.
pub(crate) fn to_blocks(values: &[f32]) -> impl Iterator<Item = Block> {
    values.chunks(LANES).map(|chunk| {
        let mut block = Block::default();
        block.0[..chunk.len()].copy_from_slice(chunk);
        block
    })
}

/// Returns the first `len` blocks of a buffer, growing it if needed. The buffer never shrinks.
pub(crate) fn grow_and_slice(buffer: &mut Vec<Block>, len: usize) -> &mut [Block] {
    if buffer.len() < len {
        buffer.resize(len, Block::default());
    }
    &mut buffer[..len]
}
