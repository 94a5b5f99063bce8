//! The activation functions, and the exponential that they and attention use.

use std::f32::consts::LOG2_E;

use crate::simd::{Block, Simd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

impl Activation {
    pub(crate) fn apply(self, value: f32) -> f32 {
        match self {
            Activation::Identity => value,
            Activation::Relu => value.max(0.0),
            Activation::Mish => value * value.exp().ln_1p().tanh(),
            Activation::Silu => value / (1.0 + (-value).exp()),
        }
    }

    #[inline(always)]
    pub(super) fn apply_to_blocks<S: Simd>(self, simd: S, blocks: &mut [Block]) {
        if self == Activation::Identity {
            return;
        }
        for block in blocks {
            let value = simd.load(block);
            *block = simd.store(match self {
                Activation::Identity => value,
                Activation::Relu => simd.max(value, simd.splat(0.0)),
                Activation::Mish => mish(simd, value),
                Activation::Silu => silu(simd, value),
            });
        }
    }
}

/// Computes `x · tanh(ln(1 + eˣ))`.
#[inline(always)]
fn mish<S: Simd>(s: S, x: S::Vector) -> S::Vector {
    let e = exp2(s, s.min(s.mul(x, s.splat(LOG2_E)), s.splat(30.0)));
    let n = s.mul(e, s.add(e, s.splat(2.0)));
    s.mul(x, s.div(n, s.add(n, s.splat(2.0))))
}

/// Computes `x / (1 + e⁻ˣ)`.
#[inline(always)]
pub(super) fn silu<S: Simd>(s: S, x: S::Vector) -> S::Vector {
    let e = exp2(s, s.min(s.mul(x, s.splat(-LOG2_E)), s.splat(50.0)));
    s.div(x, s.add(e, s.splat(1.0)))
}

/// Computes `2ˣ` for `x` up to 127, to six digits.
#[inline(always)]
pub(super) fn exp2<S: Simd>(s: S, x: S::Vector) -> S::Vector {
    exp2_by(s, x, [1.326698e-03, 9.675469e-03, 5.550743e-02, 2.402212e-01, 6.931469e-01, 1.0])
}

/// Computes `2ˣ` to four digits, which is enough for what is rounded to 16 bits next.
#[inline(always)]
pub(super) fn rough_exp2<S: Simd>(s: S, x: S::Vector) -> S::Vector {
    exp2_by(s, x, [5.517166e-02, 2.426111e-01, 6.93261e-01, 9.999281e-01])
}

/// The `coefficients` fit 2ˣ between −½ and ½, from the highest power down. The result stays above
/// 2⁻⁵⁰, since products with anything much smaller become subnormal, which takes some processors a
/// hundred times as long.
#[inline(always)]
fn exp2_by<S: Simd, const N: usize>(s: S, x: S::Vector, coefficients: [f32; N]) -> S::Vector {
    // Adding this rounds to a whole number, which then sits in the low bits as a float's exponent.
    const ROUNDING_OFFSET: f32 = 1.5 * (1 << 23) as f32 + 127.0;
    let x = s.max(x, s.splat(-50.0));
    let shifted = s.add(x, s.splat(ROUNDING_OFFSET));
    let rest = s.sub(x, s.sub(shifted, s.splat(ROUNDING_OFFSET)));
    let mut sum = s.splat(coefficients[0]);
    for &coefficient in &coefficients[1..] {
        sum = s.mul_add(sum, rest, s.splat(coefficient));
    }
    s.mul(sum, s.low_bits_to_exponent(shifted))
}
