//! The arithmetic of the layers. Activations are stored point by point, each point's channels in
//! blocks.
//!
//! A convolution takes three steps: [`Conv::arrange_input_rows`] lays the input out as matrix rows,
//! `gemm` multiplies them, and a [`ConvOutputWriter`] takes each result through residual sum, normalisation
//! and activation while it is still in registers.

mod activation;
mod attention;
mod batch;
mod blocks;
mod conv;
mod gated;
mod gemm;
mod matrix;
mod pooling;
mod rotation;
mod sink;
mod softmax;
mod sparse;
#[cfg(test)]
mod tests;
mod winograd;

pub(crate) use activation::Activation;
pub(crate) use attention::{Attention, AttentionBuffers, HeadDimensions};
pub(crate) use batch::BatchLayout;
pub(crate) use blocks::{blocks_for, grow_and_slice, to_blocks};
pub(crate) use conv::Conv;
pub(crate) use gated::GatedLayer;
pub(crate) use gemm::Scratch;
pub(crate) use pooling::{ThirdStatistic, add_bias_and_activate, pool, project_points};
pub(crate) use rotation::RotaryEmbedding;
pub(crate) use sink::{ConvOutputWriter, Norm, Rms, StreamUpdate};
pub(crate) use sparse::SparseConv;
