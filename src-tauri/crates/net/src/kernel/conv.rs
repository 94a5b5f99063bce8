use super::batch::Batch;
use super::blocks::{ROWS_AT_ONCE, blocks_for, grown_to, to_blocks};
use super::sink::Sink;
use super::{gemm, winograd};
use crate::LoadError;
use crate::simd::{Block, LANES, Simd};

/// A 1×1 or 3×3 convolution, its weights packed in the order in which `gemm` reads them.
pub(crate) struct Conv {
    pub(crate) inputs: usize,
    pub(crate) outputs: usize,
    pub(crate) is_3x3: bool,
    weights: Vec<Block>,
}

impl Conv {
    /// `weights` are ordered by row, column, input and output.
    pub(crate) fn new(
        is_3x3: bool,
        inputs: usize,
        outputs: usize,
        weights: &[f32],
    ) -> Result<Conv, LoadError> {
        let mut conv = Conv { inputs, outputs, is_3x3, weights: Vec::new() };
        let panel = blocks_for(inputs) * LANES;
        let len = conv.matrices() * conv.matrix_len();
        conv.weights.try_reserve_exact(len).map_err(|_| LoadError::OutOfMemory)?;
        conv.weights.resize(len, Block::default());

        let matrix_len = conv.matrix_len();
        let mut row = vec![0.0; outputs];
        for (index, matrix) in conv.weights.chunks_exact_mut(matrix_len).enumerate() {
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

    /// The multiply-adds that [`Conv::apply`] carries out.
    pub(crate) fn multiply_adds(&self, batch: &Batch) -> u64 {
        (self.rows(batch) * self.weights.len() * LANES) as u64
    }

    /// Lays `input` out as the rows that this convolution, or any of its shape, multiplies.
    /// A result can then take the input's place.
    #[inline(always)]
    pub(crate) fn gather<S: Simd>(
        &self,
        simd: S,
        input: &mut Vec<Block>,
        rows: &mut Vec<Block>,
        batch: &Batch,
    ) {
        if self.is_3x3 {
            let depth = blocks_for(self.inputs);
            let rows = grown_to(rows, self.matrices() * self.rows(batch) * depth);
            winograd::transform_input(simd, &input[..batch.points() * depth], rows, batch, depth);
        } else {
            std::mem::swap(input, rows);
        }
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(
        &self,
        simd: S,
        rows: &[Block],
        products: &mut Vec<Block>,
        mut sink: Sink,
        batch: &Batch,
    ) {
        let shape @ (depth, width) = (blocks_for(self.inputs), blocks_for(self.outputs));
        let count = self.rows(batch);
        let run = if self.is_3x3 { count } else { ROWS_AT_ONCE };
        let products = grown_to(products, self.matrices() * run * width);
        // Multiply one Winograd matrix at a time, or for a 1×1 convolution a few points at a time.
        for (index, input) in
            rows[..self.matrices() * count * depth].chunks(run * depth).enumerate()
        {
            let matrix = if self.is_3x3 { index } else { 0 };
            let output = &mut products[matrix * run * width..][..input.len() / depth * width];
            gemm::multiply(simd, input, &self.weights[matrix * self.matrix_len()..], output, shape);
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
        sink.finish(simd, batch.size.area());
    }

    /// Multiplies any number of rows by a 1×1 convolution, without bias or activation.
    #[inline(always)]
    pub(super) fn multiply<S: Simd>(&self, simd: S, rows: &[Block], products: &mut [Block]) {
        let shape = (blocks_for(self.inputs), blocks_for(self.outputs));
        gemm::multiply(simd, rows, &self.weights, products, shape);
    }

    fn matrices(&self) -> usize {
        if self.is_3x3 { winograd::MATRIX_COUNT } else { 1 }
    }

    fn matrix_len(&self) -> usize {
        blocks_for(self.inputs) * LANES * blocks_for(self.outputs)
    }

    fn rows(&self, batch: &Batch) -> usize {
        if self.is_3x3 { batch.tiles.len() } else { batch.points() }
    }
}
