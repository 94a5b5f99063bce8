//! The memory that a forward pass works in and writes its outputs to.

use crate::kernel::{AttentionBuffers, Scratch};
use crate::simd::Block;

/// The outputs of the policy and value heads, from the mover's side, with points in input order.
#[derive(Default)]
pub(crate) struct RawOutputs {
    pub(crate) policy: Vec<f32>,
    pub(crate) pass: f32,
    pub(crate) outcome: Vec<f32>,
    pub(crate) score: Vec<f32>,
    pub(crate) ownership: Vec<f32>,
}

#[derive(Default)]
pub(crate) struct Buffers {
    /// The last layer's output, normalised and activated.
    pub(super) activations: Vec<Block>,
    pub(super) rows: Vec<Block>,
    pub(super) scratch: Scratch,
    /// The residual stream at each depth of nesting.
    pub(super) streams: Vec<Vec<Block>>,
    pub(super) attention: AttentionBuffers,
    /// `biases` and `pooled` hold the values of one board after another.
    pub(super) biases: Vec<Block>,
    pub(super) pooled: Vec<f32>,
    pub(super) hidden: Vec<f32>,
    /// The outputs for each board. Entries beyond the current batch are left over from earlier
    /// ones.
    pub(crate) outputs: Vec<RawOutputs>,
}
