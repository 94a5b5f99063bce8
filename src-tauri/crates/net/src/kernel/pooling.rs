//! Pooling and the other small steps between convolutions. Each works on one board's activations.

use super::activation::Activation;
use super::blocks::blocks_for;
use super::sink::Norm;
use crate::simd::{Block, LANES, Simd};

/// What pooling computes for each channel, besides the mean and the mean scaled by board size.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ThirdStatistic {
    Maximum,
    MeanBySquaredSize,
}

/// Computes each channel's mean, its mean scaled by the board's size, and `third_statistic`.
#[inline(always)]
pub(crate) fn pool<S: Simd>(
    simd: S,
    board: &[Block],
    third_statistic: ThirdStatistic,
    pooled: &mut [f32],
) {
    let channels = pooled.len() / 3;
    let width = blocks_for(channels);
    let area = (board.len() / width) as f32;
    let offset = (area.sqrt() - 14.0) / 10.0;
    for block in 0..width {
        let (mut sums, mut maxima) = (simd.splat(0.0), simd.load(&board[block]));
        for point in board.chunks_exact(width) {
            sums = simd.add(sums, simd.load(&point[block]));
            maxima = simd.max(maxima, simd.load(&point[block]));
        }
        let figures = simd.store(sums).0.into_iter().zip(simd.store(maxima).0);
        for (channel, (sum, maximum)) in (block * LANES..channels).zip(figures) {
            let mean = sum / area;
            pooled[channel] = mean;
            pooled[channels + channel] = mean * offset;
            pooled[2 * channels + channel] = match third_statistic {
                ThirdStatistic::Maximum => maximum,
                ThirdStatistic::MeanBySquaredSize => mean * (offset * offset - 0.1),
            };
        }
    }
}

/// Completes a `norm` whose activation was held back, as if `bias` had been added before it.
#[inline(always)]
pub(crate) fn add_bias_and_activate<S: Simd>(
    simd: S,
    board: &mut [Block],
    bias: &[Block],
    norm: &Norm,
) {
    let floor = if norm.activation == Activation::Relu { 0.0 } else { f32::NEG_INFINITY };
    for point in board.chunks_exact_mut(bias.len()) {
        for ((value, bias), scale) in point.iter_mut().zip(bias).zip(&norm.scale) {
            let sum = simd.mul_add(simd.load(bias), simd.load(scale), simd.load(value));
            *value = simd.store(simd.max(sum, simd.splat(floor)));
        }
    }
    if norm.activation != Activation::Relu {
        norm.activation.apply_to_blocks(simd, board);
    }
}

/// Applies a layer with one output to the channels of each point.
#[inline(always)]
pub(crate) fn project_points<S: Simd>(
    simd: S,
    board: &[Block],
    weights: &[Block],
    results: &mut Vec<f32>,
) {
    results.clear();
    for point in board.chunks_exact(weights.len()) {
        let mut sum = simd.splat(0.0);
        for (value, weight) in point.iter().zip(weights) {
            sum = simd.mul_add(simd.load(value), simd.load(weight), sum);
        }
        results.push(simd.sum(sum));
    }
}
