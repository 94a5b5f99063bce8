//! Self-attention between all the points of a board.
//!
//! A head's keys and values are packed like a layer's weights, so that both of its products are
//! plain matrix multiplications with a row for each query.

use std::f32::consts::LOG2_E;

use dipan_rules::Size;

use super::batch::BatchLayout;
use super::blocks::{ROWS_AT_ONCE, blocks_for, grow_and_slice};
use super::conv::Conv;
use super::matrix::{Panels, RoundedRows};
use super::rotation::RotaryEmbedding;
use super::{gemm, softmax};
use crate::LoadError;
use crate::simd::{Block, LANES, Simd};

/// The numbers and widths of the attention heads. Each key and value head serves an equal share of
/// the query heads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeadDimensions {
    pub(crate) queries: usize,
    pub(crate) keys: usize,
    pub(crate) key_channels: usize,
    pub(crate) value_channels: usize,
}

pub(crate) struct Attention {
    heads: HeadDimensions,
    /// One projection for each key head, which gives its key, its value and its queries.
    projections: Vec<Conv>,
    rotation: Option<RotaryEmbedding>,
}

#[derive(Default)]
pub(crate) struct AttentionBuffers {
    projected: Vec<Block>,
    queries: Vec<Block>,
    keys: Panels,
    values: Panels,
    rounded: RoundedRows,
    shares: Vec<Block>,
    mixed: Vec<Block>,
}

impl HeadDimensions {
    /// Counts the padded outputs of the three projections and the padded inputs of the last layer.
    pub(crate) fn padded_channels(self) -> usize {
        (self.keys * self.projected_width() + self.queries * self.value_width()) * LANES
    }

    fn queries_per_key(self) -> usize {
        self.queries / self.keys
    }

    /// Counts the blocks of a query or key. Its even channels come first and then its odd ones, so
    /// that a rotation works on whole blocks.
    fn key_width(self) -> usize {
        2 * blocks_for(self.key_channels.div_ceil(2))
    }

    fn value_width(self) -> usize {
        blocks_for(self.value_channels)
    }

    /// Counts the output blocks of one key head's projection.
    fn projected_width(self) -> usize {
        self.value_width() + (1 + self.queries_per_key()) * self.key_width()
    }
}

impl Attention {
    /// The projections of the queries, keys and values each have a row of outputs for each input.
    pub(crate) fn new(
        heads: HeadDimensions,
        inputs: usize,
        [queries, keys, values]: [&[f32]; 3],
        rotation: Option<RotaryEmbedding>,
    ) -> Result<Attention, LoadError> {
        let HeadDimensions { key_channels, value_channels, .. } = heads;
        let (key_len, outputs) = (heads.key_width() * LANES, heads.projected_width() * LANES);
        let place = |to: &mut [f32], from: &[f32], head: usize, factor: f32| {
            for (channel, weight) in from[head * key_channels..][..key_channels].iter().enumerate()
            {
                to[channel % 2 * key_len / 2 + channel / 2] = weight * factor;
            }
        };
        // Scaling the queries by this lets the softmax use powers of two.
        let query_scale = LOG2_E / (key_channels as f32).sqrt();
        let projection = |key_head: usize| {
            let mut weights = vec![0.0; inputs * outputs];
            for (input, row) in weights.chunks_exact_mut(outputs).enumerate() {
                let head = input * heads.keys + key_head;
                let (key, rest) = row.split_at_mut(key_len);
                let (value, rest) = rest.split_at_mut(heads.value_width() * LANES);
                place(key, keys, head, 1.0);
                value[..value_channels]
                    .copy_from_slice(&values[head * value_channels..][..value_channels]);
                for (index, query) in rest.chunks_exact_mut(key_len).enumerate() {
                    place(query, queries, head * heads.queries_per_key() + index, query_scale);
                }
            }
            Conv::new(false, inputs, outputs, &weights)
        };
        let projections = (0..heads.keys).map(projection).collect::<Result<_, _>>()?;
        Ok(Attention { heads, projections, rotation })
    }

    /// Builds the layer that reads the output of [`Attention::apply`], in which each head fills
    /// whole blocks.
    pub(crate) fn output_layer(&self, outputs: usize, weights: &[f32]) -> Result<Conv, LoadError> {
        let padded = self.heads.value_width() * LANES;
        let mut spread = vec![0.0; self.heads.queries * padded * outputs];
        let heads = weights.chunks_exact(self.heads.value_channels * outputs);
        for (to, head) in spread.chunks_exact_mut(padded * outputs).zip(heads) {
            to[..head.len()].copy_from_slice(head);
        }
        Conv::new(false, self.heads.queries * padded, outputs, &spread)
    }

    /// Rounds the projections. Keys, values and attention weights are then rounded as they arise.
    #[inline(always)]
    pub(crate) fn round<S: Simd>(&mut self, simd: S) {
        for projection in &mut self.projections {
            projection.round(simd);
        }
    }

    pub(crate) fn multiply_adds(&self, batch: &BatchLayout) -> u64 {
        let per_pair = self.heads.queries * (self.heads.key_channels + self.heads.value_channels);
        let projecting: u64 = self.projections.iter().map(|conv| conv.multiply_adds(batch)).sum();
        projecting + (batch.point_count() * batch.area() * per_pair) as u64
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        input: &[Block],
        output: &mut Vec<Block>,
        buffers: &mut AttentionBuffers,
        batch: &BatchLayout,
    ) {
        let (heads, area) = (self.heads, batch.area());
        let (depth, width) =
            (blocks_for(self.projections[0].inputs), heads.queries * heads.value_width());
        let outputs =
            grow_and_slice(output, batch.point_count() * width).chunks_exact_mut(area * width);
        for (input, output) in input.chunks_exact(area * depth).zip(outputs) {
            for (key_head, projection) in self.projections.iter().enumerate() {
                let projected =
                    grow_and_slice(&mut buffers.projected, area * heads.projected_width());
                projection.multiply(simd, input, projected, &mut buffers.rounded);
                self.rotate_and_pack(simd, key_head, buffers, batch.board_size());
                if projection.is_rounded() {
                    buffers.keys.round(simd, blocks_for(area), heads.key_width());
                    buffers.values.round(simd, heads.value_width(), blocks_for(area));
                }
                for index in 0..heads.queries_per_key() {
                    let head = key_head * heads.queries_per_key() + index;
                    self.attend(
                        simd,
                        index,
                        &mut output[head * heads.value_width()..],
                        buffers,
                        area,
                    );
                }
            }
        }
    }

    /// Rotates what was projected, and sorts it into the rows and panels that `gemm` reads.
    #[inline(always)]
    fn rotate_and_pack<S: Simd>(
        &self,
        simd: S,
        key_head: usize,
        buffers: &mut AttentionBuffers,
        size: Size,
    ) {
        let (heads, area) = (self.heads, size.area());
        let (key_width, value_width) = (heads.key_width(), heads.value_width());
        let padded_area = blocks_for(area) * LANES;
        let queries =
            grow_and_slice(&mut buffers.queries, heads.queries_per_key() * area * key_width);
        let keys = buffers.keys.refill(padded_area * key_width);
        keys[(padded_area - LANES) * key_width..].fill(Block::default());
        let values = buffers.values.refill(padded_area * value_width);
        let rows = buffers.projected.chunks_exact_mut(heads.projected_width());
        for (index, (point, row)) in size.points().zip(rows).enumerate() {
            let (key, rest) = row.split_at_mut(key_width);
            let (value, own_queries) = rest.split_at_mut(value_width);
            if let Some(rotation) = &self.rotation {
                rotation.apply(simd, key_head, (point.x(), point.y()), key);
                for query in own_queries.chunks_exact_mut(key_width) {
                    rotation.apply(simd, key_head, (point.x(), point.y()), query);
                }
            }
            let panel = &mut keys.as_chunks_mut::<LANES>().0[index / LANES * key_width..];
            for (channels, block) in panel.iter_mut().zip(&*key) {
                for (channel, &number) in channels.iter_mut().zip(&block.0) {
                    channel.0[index % LANES] = number;
                }
            }
            for (block, &value) in value.iter().enumerate() {
                values[block * padded_area + index] = value;
            }
            for (head, query) in own_queries.chunks_exact(key_width).enumerate() {
                for (block, &query) in query.iter().enumerate() {
                    queries[(head * area + index) * key_width + block] = query;
                }
            }
        }
        for panel in values.chunks_exact_mut(padded_area) {
            panel[area..].fill(Block::default());
        }
    }

    /// Runs the packed query head `index`, and writes to the first blocks of each point of
    /// `output`.
    #[inline(always)]
    fn attend<S: Simd>(
        &self,
        simd: S,
        index: usize,
        output: &mut [Block],
        buffers: &mut AttentionBuffers,
        area: usize,
    ) {
        let (key_width, value_width) = (self.heads.key_width(), self.heads.value_width());
        let (span, stride) = (blocks_for(area), self.heads.queries * value_width);
        let queries = &buffers.queries[index * area * key_width..][..area * key_width];
        let AttentionBuffers { keys, values, rounded, .. } = buffers;
        let outputs = output.chunks_mut(ROWS_AT_ONCE * stride);
        for (queries, output) in queries.chunks(ROWS_AT_ONCE * key_width).zip(outputs) {
            let rows = queries.len() / key_width;
            let shares = grow_and_slice(&mut buffers.shares, rows * span);
            let mixed = grow_and_slice(&mut buffers.mixed, rows * value_width);
            gemm::multiply(simd, queries, (keys, 0), shares, (key_width, span), rounded);
            let totals = if values.is_rounded() {
                let totals = softmax::rounded_numerators(simd, shares, area, rounded);
                gemm::multiply_rounded(simd, rounded, (values, 0), mixed, (span, value_width));
                totals
            } else {
                let totals = softmax::numerators(simd, shares, area);
                gemm::multiply(simd, shares, (values, 0), mixed, (span, value_width), rounded);
                totals
            };
            for (row, mixed) in mixed.chunks_exact(value_width).enumerate() {
                let factor = simd.splat(totals[row].recip());
                for (block, mixed) in mixed.iter().enumerate() {
                    output[row * stride + block] = simd.store(simd.mul(simd.load(mixed), factor));
                }
            }
        }
    }
}
