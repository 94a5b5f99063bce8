use super::batch::BatchLayout;
use super::blocks::{ROWS_AT_ONCE, blocks_for, grow_and_slice, to_blocks};
use super::gemm::Scratch;
use super::matrix::{Panels, RoundedRows};
use super::sink::ConvOutputWriter;
use super::{gemm, winograd};
use crate::LoadError;
use crate::simd::{Block, LANES, Simd};

/// A 1×1 or 3×3 convolution, its weights packed in the order in which `gemm` reads them.
pub(crate) struct Conv {
    pub(crate) inputs: usize,
    pub(crate) outputs: usize,
    pub(crate) is_3x3: bool,
    weights: Panels,
}

impl Conv {
    /// `weights` are ordered by row, column, input and output.
    pub(crate) fn new(
        is_3x3: bool,
        inputs: usize,
        outputs: usize,
        weights: &[f32],
    ) -> Result<Conv, LoadError> {
        let mut conv = Conv { inputs, outputs, is_3x3, weights: Panels::default() };
        let panel = blocks_for(inputs) * LANES;
        let len = conv.matrix_count() * conv.matrix_len();
        conv.weights.blocks.try_reserve_exact(len).map_err(|_| LoadError::OutOfMemory)?;
        conv.weights.blocks.resize(len, Block::default());

        let matrix_len = conv.matrix_len();
        let mut row = vec![0.0; outputs];
        for (index, matrix) in conv.weights.blocks.chunks_exact_mut(matrix_len).enumerate() {
            let shares = if is_3x3 { &winograd::weight_shares(index)[..] } else { &[1.0] };
            for input in 0..inputs {
                row.fill(0.0);
                for (tap, &share) in shares.iter().enumerate().filter(|&(_, &share)| share != 0.0) {
                    let taps = &weights[(tap * inputs + input) * outputs..][..outputs];
                    row.iter_mut().zip(taps).for_each(|(sum, weight)| *sum += share * weight);
                }
                for (column, block) in to_blocks(&row).enumerate() {
                    matrix[column * panel + input] = block;
                }
            }
        }
        Ok(conv)
    }

    /// Rounds the weights to the integers of `simd`, which must run this convolution from now on.
    #[inline(always)]
    pub(crate) fn round<S: Simd>(&mut self, simd: S) {
        let panels = self.matrix_count() * blocks_for(self.outputs);
        let len = self.weights.round(simd, panels, blocks_for(self.inputs));
        self.weights.blocks.truncate(len);
        self.weights.blocks.shrink_to_fit();
    }

    pub(super) fn is_rounded(&self) -> bool {
        self.weights.is_rounded()
    }

    /// The multiply-adds that [`Conv::apply`] carries out.
    pub(crate) fn multiply_adds(&self, batch: &BatchLayout) -> u64 {
        (self.row_count(batch) * self.matrix_count() * self.matrix_len() * LANES) as u64
    }

    /// Lays `input` out as the rows that this convolution, or any of its shape, multiplies.
    /// A result can then take the input's place.
    #[inline(always)]
    pub(crate) fn arrange_input_rows<S: Simd>(
        &self,
        simd: S,
        input: &mut Vec<Block>,
        rows: &mut Vec<Block>,
        batch: &BatchLayout,
    ) {
        if self.is_3x3 {
            let depth = blocks_for(self.inputs);
            let rows = grow_and_slice(rows, self.matrix_count() * self.row_count(batch) * depth);
            winograd::transform_input(
                simd,
                &input[..batch.point_count() * depth],
                rows,
                batch,
                depth,
            );
        } else {
            std::mem::swap(input, rows);
        }
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        rows: &[Block],
        Scratch { products, rounded }: &mut Scratch,
        mut sink: ConvOutputWriter,
        batch: &BatchLayout,
    ) {
        let shape @ (depth, width) = (blocks_for(self.inputs), blocks_for(self.outputs));
        let count = self.row_count(batch);
        let run = if self.is_3x3 { count } else { ROWS_AT_ONCE };
        let products = grow_and_slice(products, self.matrix_count() * run * width);
        // Multiply one Winograd matrix at a time, or for a 1×1 convolution a few points at a time.
        for (index, input) in
            rows[..self.matrix_count() * count * depth].chunks(run * depth).enumerate()
        {
            let matrix = if self.is_3x3 { index } else { 0 };
            let output = &mut products[matrix * run * width..][..input.len() / depth * width];
            gemm::multiply(simd, input, (&self.weights, matrix * width), output, shape, rounded);
            if !self.is_3x3 {
                for (point, row) in (index * run..).zip(output.chunks_exact(width)) {
                    for (block, product) in row.iter().enumerate() {
                        sink.put(simd, point, block, simd.load(product));
                    }
                }
            }
        }
        if self.is_3x3 {
            winograd::transform_output(simd, products, &mut sink, batch);
        }
        sink.finish(simd, batch.area());
    }

    /// Multiplies any number of rows by a 1×1 convolution, without bias or activation.
    #[inline(always)]
    pub(super) fn multiply<S: Simd>(
        &self,
        simd: S,
        rows: &[Block],
        products: &mut [Block],
        rounded: &mut RoundedRows,
    ) {
        let shape = (blocks_for(self.inputs), blocks_for(self.outputs));
        gemm::multiply(simd, rows, (&self.weights, 0), products, shape, rounded);
    }

    fn matrix_count(&self) -> usize {
        if self.is_3x3 { winograd::MATRIX_COUNT } else { 1 }
    }

    fn matrix_len(&self) -> usize {
        blocks_for(self.inputs) * LANES * blocks_for(self.outputs)
    }

    fn row_count(&self, batch: &BatchLayout) -> usize {
        if self.is_3x3 { batch.tiles.len() } else { batch.point_count() }
    }
}
