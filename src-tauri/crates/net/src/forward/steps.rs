//! Wraps each kernel and its arguments in a task that is compiled once for each instruction set.

use super::buffers::Buffers;
use crate::inputs::Inputs;
use crate::kernel::{
    self, Attention, BatchLayout, Conv, ConvOutputWriter, GatedLayer, Norm, Scratch, SparseConv,
    ThirdStatistic,
};
use crate::simd::{Block, Simd, SimdTask};

pub(super) struct ApplyFirstConv<'a> {
    pub(super) conv: &'a SparseConv,
    pub(super) inputs: &'a [Inputs],
    pub(super) biases: &'a [Block],
    pub(super) sink: ConvOutputWriter<'a>,
    pub(super) batch: &'a BatchLayout,
}

impl SimdTask for ApplyFirstConv<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let planes = self.inputs.iter().map(|board| board.planes.as_slice());
        self.conv.apply(simd, planes, self.biases, self.sink, self.batch.board_size());
    }
}

pub(super) struct ArrangeInputRows<'a> {
    pub(super) conv: &'a Conv,
    pub(super) input: &'a mut Vec<Block>,
    pub(super) rows: &'a mut Vec<Block>,
    pub(super) batch: &'a BatchLayout,
}

impl SimdTask for ArrangeInputRows<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.conv.arrange_input_rows(simd, self.input, self.rows, self.batch);
    }
}

pub(super) struct Convolve<'a> {
    pub(super) conv: &'a Conv,
    pub(super) rows: &'a [Block],
    pub(super) scratch: &'a mut Scratch,
    pub(super) sink: ConvOutputWriter<'a>,
    pub(super) batch: &'a BatchLayout,
}

impl SimdTask for Convolve<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.conv.apply(simd, self.rows, self.scratch, self.sink, self.batch);
    }
}

pub(super) struct Attend<'a> {
    pub(super) attention: &'a Attention,
    pub(super) buffers: &'a mut Buffers,
    pub(super) batch: &'a BatchLayout,
}

impl SimdTask for Attend<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Buffers { activations, rows, attention, .. } = self.buffers;
        std::mem::swap(activations, rows);
        self.attention.apply(simd, rows, activations, attention, self.batch);
    }
}

pub(super) struct ApplyGatedLayer<'a> {
    pub(super) gated: &'a GatedLayer,
    pub(super) buffers: &'a mut Buffers,
    pub(super) batch: &'a BatchLayout,
}

impl SimdTask for ApplyGatedLayer<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Buffers { activations, rows, scratch, .. } = self.buffers;
        std::mem::swap(activations, rows);
        self.gated.apply(simd, rows, activations, scratch, self.batch.point_count());
    }
}

pub(super) struct Pool<'a> {
    pub(super) board: &'a [Block],
    pub(super) third_statistic: ThirdStatistic,
    pub(super) pooled: &'a mut [f32],
}

impl SimdTask for Pool<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        kernel::pool(simd, self.board, self.third_statistic, self.pooled);
    }
}

pub(super) struct AddBias<'a> {
    pub(super) board: &'a mut [Block],
    pub(super) bias: &'a [Block],
    pub(super) norm: &'a Norm,
}

impl SimdTask for AddBias<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        kernel::add_bias_and_activate(simd, self.board, self.bias, self.norm);
    }
}

pub(super) struct ProjectPoints<'a> {
    pub(super) board: &'a [Block],
    pub(super) weights: &'a [Block],
    pub(super) results: &'a mut Vec<f32>,
}

impl SimdTask for ProjectPoints<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        kernel::project_points(simd, self.board, self.weights, self.results);
    }
}
