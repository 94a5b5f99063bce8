//! Rotary position embedding: how attention knows where points lie.
//!
//! Each pair of a query's or key's channels is turned by an angle that grows with the point's column
//! and row, so that their product depends on the way from one point to the other.

use dipan_rules::Size;

use super::blocks::blocks_for;
use crate::simd::{Block, LANES, Simd};

pub(crate) struct RotaryEmbedding {
    /// The number of blocks of channel pairs in one head.
    width: usize,
    /// One table for each block of each head that has angles of its own.
    angle_tables: Vec<AngleTables>,
}

/// The cosines and sines of the angles that each column and each row adds.
struct AngleTables {
    columns: [[Block; 2]; Size::MAX_SIDE],
    rows: [[Block; 2]; Size::MAX_SIDE],
}

impl RotaryEmbedding {
    /// Takes the angle per column and per row of each channel pair, for each key head.
    pub(crate) fn learnt(frequencies: &[[f32; 2]], pairs: usize) -> RotaryEmbedding {
        let blocks = frequencies.chunks(pairs).flat_map(|head| head.chunks(LANES));
        let angle_tables = blocks.map(|block| AngleTables {
            columns: angle_tables(block, 0),
            rows: angle_tables(block, 1),
        });
        RotaryEmbedding { width: blocks_for(pairs), angle_tables: angle_tables.collect() }
    }

    /// Gives all heads the same angles. Half of the pairs turn with the row and the rest with the
    /// column, each more slowly than the one before.
    pub(crate) fn fixed(base: f32, pairs: usize) -> RotaryEmbedding {
        let speed = |step: usize| base.powf(-2.0 * step as f32 / pairs as f32);
        let by_row = (0..pairs / 2).map(|step| [0.0, speed(step)]);
        let by_column = (0..pairs.div_ceil(2)).map(|step| [speed(step), 0.0]);
        RotaryEmbedding::learnt(&by_row.chain(by_column).collect::<Vec<_>>(), pairs)
    }

    /// `channels` holds the first of every pair, and then the second.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        s: S,
        key_head: usize,
        (x, y): (usize, usize),
        channels: &mut [Block],
    ) {
        let first = if self.angle_tables.len() == self.width { 0 } else { key_head * self.width };
        for (block, angle_tables) in self.angle_tables[first..][..self.width].iter().enumerate() {
            let pair = [s.load(&channels[block]), s.load(&channels[self.width + block])];
            let [a, b] =
                rotate(s, rotate(s, pair, &angle_tables.columns[x]), &angle_tables.rows[y]);
            channels[block] = s.store(a);
            channels[self.width + block] = s.store(b);
        }
    }
}

fn angle_tables(frequencies: &[[f32; 2]], axis: usize) -> [[Block; 2]; Size::MAX_SIDE] {
    std::array::from_fn(|line| {
        let angle =
            |lane: usize| frequencies.get(lane).map_or(0.0, |pair| line as f32 * pair[axis]);
        [f32::cos, f32::sin].map(|part| Block(std::array::from_fn(|lane| part(angle(lane)))))
    })
}

#[inline(always)]
fn rotate<S: Simd>(s: S, [a, b]: [S::Vector; 2], [cos, sin]: &[Block; 2]) -> [S::Vector; 2] {
    let (cos, sin) = (s.load(cos), s.load(sin));
    [s.sub(s.mul(a, cos), s.mul(b, sin)), s.mul_add(a, sin, s.mul(b, cos))]
}
