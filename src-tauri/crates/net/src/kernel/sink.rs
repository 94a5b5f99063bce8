//! What follows every convolution: residual sum, normalisation and activation.

use crate::simd::{Block, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
}

impl Activation {
    pub(crate) fn apply(self, value: f32) -> f32 {
        match self {
            Activation::Identity => value,
            Activation::Relu => value.max(0.0),
            Activation::Mish => mish(value),
        }
    }
}

/// Batch normalisation folded into a scale and a bias, and the activation after it.
pub(crate) struct Norm {
    pub(crate) channels: usize,
    pub(crate) scale: Vec<Block>,
    pub(crate) bias: Vec<Block>,
    pub(crate) activation: Activation,
}

/// What a convolution's result has to do with the residual stream.
pub(crate) enum Sum<'a> {
    None,
    Start(&'a mut [Block]),
    Add(&'a mut [Block]),
}

/// Takes a convolution's results, and leaves the next layer's input.
pub(crate) struct Sink<'a> {
    pub(crate) sum: Sum<'a>,
    pub(crate) scale: &'a [Block],
    pub(crate) bias: &'a [Block],
    pub(crate) activation: Activation,
    pub(crate) output: &'a mut [Block],
}

impl Sink<'_> {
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
            Sum::None => {}
            Sum::Start(stream) => stream[index] = simd.store(value),
            Sum::Add(stream) => {
                value = simd.add(value, simd.load(&stream[index]));
                stream[index] = simd.store(value);
            }
        }
        value = simd.mul_add(value, simd.load(&self.scale[block]), simd.load(&self.bias[block]));
        if self.activation == Activation::Relu {
            value = simd.max(value, simd.splat(0.0));
        }
        self.output[index] = simd.store(value);
    }

    /// Mish is too long to unroll into a transform, so it gets a pass of its own.
    #[inline(always)]
    pub(super) fn finish(self) {
        if self.activation == Activation::Mish {
            for block in self.output {
                for value in &mut block.0 {
                    *value = mish(*value);
                }
            }
        }
    }
}

/// `x · tanh(ln(1 + eˣ))`, without branches or calls, so that loops over it vectorise.
#[inline(always)]
fn mish(x: f32) -> f32 {
    let e = exp(x.clamp(-30.0, 20.0));
    let n = e * (e + 2.0);
    x * (n / (n + 2.0))
}

/// Splits off a power of two, and takes a Taylor series for the rest.
#[inline(always)]
fn exp(x: f32) -> f32 {
    // Adding this rounds to a whole number, which then sits in the low bits.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let r = x - (shifted - ROUNDER) * std::f32::consts::LN_2;
    let tail = 1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0));
    let series = 1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * tail)));
    series * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}
