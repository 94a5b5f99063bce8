//! Chooses the instructions and the kind of numbers that a network computes with.

use crate::InstructionSet;
use crate::model::{ResidualBody, ResidualStack};
use crate::simd::{Simd, SimdTask};

#[derive(Clone, Copy)]
pub struct Arithmetic {
    pub set: InstructionSet,
    /// Whether the trunk's products are rounded to small integers. The first layer, the heads, the
    /// normalisations and the residual stream always stay floats.
    pub uses_integers: bool,
}

impl Arithmetic {
    pub fn fastest() -> Arithmetic {
        let set = InstructionSet::best();
        Arithmetic { set, uses_integers: set.has_fast_integers() }
    }

    /// Computes with 32-bit floats throughout, as KataGo does.
    pub fn exact() -> Arithmetic {
        Arithmetic { set: InstructionSet::best(), uses_integers: false }
    }

    pub(crate) fn prepare(self, trunk: &mut ResidualStack) {
        if self.uses_integers {
            self.set.run(RoundWeights(trunk));
        }
    }
}

struct RoundWeights<'a>(&'a mut ResidualStack);

impl SimdTask for RoundWeights<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        for block in &mut self.0.blocks {
            match &mut block.body {
                ResidualBody::FeedForward(gated) => gated.round(simd),
                // Eight bits are too coarse for attention and for Winograd's transforms.
                _ if S::INTEGER_BITS == 8 => continue,
                ResidualBody::Attention(attention) => attention.round(simd),
                ResidualBody::Plain(conv, _) => conv.round(simd),
                ResidualBody::Pooled(conv, pooling, _) => {
                    conv.round(simd);
                    pooling.conv.round(simd);
                }
                ResidualBody::Nested(conv, inner) => {
                    conv.round(simd);
                    simd.run(RoundWeights(inner));
                }
            }
            block.last.round(simd);
        }
    }
}
