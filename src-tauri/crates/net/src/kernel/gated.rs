use super::activation::silu;
use super::batch::BatchLayout;
use super::blocks::{ROWS_AT_ONCE, blocks_for, grow_and_slice};
use super::conv::Conv;
use super::gemm::Scratch;
use crate::LoadError;
use crate::simd::{Block, LANES, Simd};

/// The first half of a transformer's feed-forward layer (SwiGLU): one projection, through SiLU,
/// times another.
pub(crate) struct GatedLayer {
    /// One convolution that computes both projections side by side.
    both: Conv,
}

impl GatedLayer {
    /// Each of the `projections` has a row of outputs for each input. The first is activated.
    pub(crate) fn new(
        inputs: usize,
        outputs: usize,
        projections: [&[f32]; 2],
    ) -> Result<GatedLayer, LoadError> {
        let padded = blocks_for(outputs) * LANES;
        let mut weights = vec![0.0; inputs * 2 * padded];
        for (index, half) in weights.chunks_exact_mut(padded).enumerate() {
            half[..outputs]
                .copy_from_slice(&projections[index % 2][index / 2 * outputs..][..outputs]);
        }
        Ok(GatedLayer { both: Conv::new(false, inputs, 2 * padded, &weights)? })
    }

    #[inline(always)]
    pub(crate) fn round<S: Simd>(&mut self, simd: S) {
        self.both.round(simd);
    }

    pub(crate) fn multiply_adds(&self, batch: &BatchLayout) -> u64 {
        self.both.multiply_adds(batch)
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        input: &[Block],
        output: &mut Vec<Block>,
        Scratch { products, rounded }: &mut Scratch,
        points: usize,
    ) {
        let (depth, width) = (blocks_for(self.both.inputs), blocks_for(self.both.outputs) / 2);
        let outputs = grow_and_slice(output, points * width).chunks_mut(ROWS_AT_ONCE * width);
        for (input, output) in input[..points * depth].chunks(ROWS_AT_ONCE * depth).zip(outputs) {
            let products = grow_and_slice(products, 2 * output.len());
            self.both.multiply(simd, input, products, rounded);
            for (both, output) in
                products.chunks_exact(2 * width).zip(output.chunks_exact_mut(width))
            {
                for ((activated, linear), output) in both.iter().zip(&both[width..]).zip(output) {
                    *output =
                        simd.store(simd.mul(silu(simd, simd.load(activated)), simd.load(linear)));
                }
            }
        }
    }
}
