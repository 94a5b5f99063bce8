//! What follows every convolution: residual sum, normalisation and activation.

use super::activation::Activation;
use crate::simd::{Block, Simd};

/// A scale, a bias and an activation. Batch normalisation is folded into the first two.
pub(crate) struct Norm {
    pub(crate) channels: usize,
    pub(crate) scale: Vec<Block>,
    pub(crate) bias: Vec<Block>,
    pub(crate) activation: Activation,
    /// RMS normalisation, which is applied before the scale. It is used only on a residual stream.
    pub(crate) rms: Option<Rms>,
}

/// Division by the root mean square of each point's channels, or of the whole board's.
#[derive(Clone, Copy)]
pub(crate) struct Rms {
    pub(crate) channels: usize,
    pub(crate) epsilon: f32,
    pub(crate) is_over_board: bool,
}

/// Whether a convolution's result starts a residual stream, is added to one, or neither.
pub(crate) enum StreamUpdate<'a> {
    None,
    Start(&'a mut [Block]),
    Add(&'a mut [Block]),
}

/// Takes a convolution's results, and writes the next layer's input.
pub(crate) struct ConvOutputWriter<'a> {
    pub(crate) sum: StreamUpdate<'a>,
    pub(crate) scale: &'a [Block],
    pub(crate) bias: &'a [Block],
    pub(crate) activation: Activation,
    pub(crate) rms: Option<Rms>,
    pub(crate) output: &'a mut [Block],
}

impl ConvOutputWriter<'_> {
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.scale.len()
    }

    #[inline(always)]
    pub(super) fn put<S: Simd>(
        &mut self,
        simd: S,
        point: usize,
        block: usize,
        mut value: S::Vector,
    ) {
        let index = point * self.width() + block;
        match &mut self.sum {
            StreamUpdate::None => {}
            StreamUpdate::Start(stream) => stream[index] = simd.store(value),
            StreamUpdate::Add(stream) => {
                value = simd.add(value, simd.load(&stream[index]));
                stream[index] = simd.store(value);
            }
        }
        if self.rms.is_some() {
            return;
        }
        value = simd.mul_add(value, simd.load(&self.scale[block]), simd.load(&self.bias[block]));
        if self.activation == Activation::Relu {
            value = simd.max(value, simd.splat(0.0));
        }
        self.output[index] = simd.store(value);
    }

    /// Completes what `put` cannot: a normalisation that depends on the results, and the activations
    /// that are too long to unroll into a transform. A board has `area` points.
    #[inline(always)]
    pub(super) fn finish<S: Simd>(self, simd: S, area: usize) {
        let width = self.width();
        if let (Some(rms), StreamUpdate::Start(stream) | StreamUpdate::Add(stream)) =
            (self.rms, self.sum)
        {
            let points = if rms.is_over_board { area } else { 1 };
            let groups = stream.chunks_exact(points * width);
            for (group, output) in groups.zip(self.output.chunks_exact_mut(points * width)) {
                let factor = simd.splat(rms.factor(simd, group, points));
                for (point, output) in group.chunks_exact(width).zip(output.chunks_exact_mut(width))
                {
                    for block in 0..width {
                        let scale = simd.mul(factor, simd.load(&self.scale[block]));
                        let bias = simd.load(&self.bias[block]);
                        output[block] =
                            simd.store(simd.mul_add(simd.load(&point[block]), scale, bias));
                    }
                }
            }
        } else if self.activation == Activation::Relu {
            return;
        }
        self.activation.apply_to_blocks(simd, self.output);
    }
}

impl Rms {
    /// Returns the factor that brings the root mean square of those points' channels to 1.
    #[inline(always)]
    fn factor<S: Simd>(self, simd: S, blocks: &[Block], points: usize) -> f32 {
        let mut squares = simd.splat(0.0);
        for block in blocks {
            squares = simd.mul_add(simd.load(block), simd.load(block), squares);
        }
        (simd.sum(squares) / (points * self.channels) as f32 + self.epsilon).sqrt().recip()
    }
}
