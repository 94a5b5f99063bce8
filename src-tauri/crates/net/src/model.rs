//! The layers of a network. Every convolution is followed by the normalisation of the next layer.

use dipan_rules::{Board, Life};

use crate::kernel::{Activation, Attention, Batch, Conv, Gated, Norm, SparseConv};
use crate::simd::Block;

pub(crate) struct Model {
    pub(crate) name: String,
    pub(crate) version: u32,
    pub(crate) scales: OutputScales,
    /// How the inputs find the points that a side holds for good.
    pub(crate) life_of: fn(&Board) -> Life,
    pub(crate) first_conv: SparseConv,
    pub(crate) global_bias: Dense,
    pub(crate) trunk: Stack,
    pub(crate) policy: PolicyHead,
    pub(crate) value: ValueHead,
}

/// What the raw score outputs are multiplied by.
pub(crate) struct OutputScales {
    pub(crate) score_mean: f32,
    pub(crate) score_deviation: f32,
    pub(crate) lead: f32,
    pub(crate) time_left: f32,
    pub(crate) value_error: f32,
    pub(crate) score_error: f32,
}

/// Residual blocks on one stream, and the normalisation with which the stream is left.
pub(crate) struct Stack {
    pub(crate) blocks: Vec<Residual>,
    pub(crate) exit: Norm,
}

pub(crate) struct Residual {
    pub(crate) entry: Norm,
    pub(crate) body: Body,
    pub(crate) last: Conv,
}

/// What lies between a block's normalisation and its last convolution.
pub(crate) enum Body {
    Plain(Conv, Norm),
    Pooled(Conv, Box<Pooling>, Norm),
    Nested(Conv, Stack),
    Attention(Attention),
    FeedForward(Gated),
}

/// A branch that looks at the whole board, and biases the channels of the branch beside it.
pub(crate) struct Pooling {
    pub(crate) conv: Conv,
    pub(crate) norm: Norm,
    pub(crate) bias: Dense,
}

pub(crate) struct PolicyHead {
    pub(crate) conv: Conv,
    pub(crate) pooling: Pooling,
    pub(crate) norm: Norm,
    pub(crate) points: Vec<Block>,
    /// One layer or two, applied in turn to the pooled features.
    pub(crate) pass: Vec<Dense>,
}

pub(crate) struct ValueHead {
    pub(crate) conv: Conv,
    pub(crate) norm: Norm,
    pub(crate) hidden: Dense,
    pub(crate) outcome: Dense,
    pub(crate) score: Dense,
    pub(crate) ownership: Vec<Block>,
}

/// A small fully connected layer.
pub(crate) struct Dense {
    pub(crate) inputs: usize,
    /// A row of outputs for each input.
    pub(crate) weights: Vec<f32>,
    pub(crate) bias: Vec<f32>,
    pub(crate) activation: Activation,
}

impl Dense {
    pub(crate) fn outputs(&self) -> usize {
        self.bias.len()
    }

    #[inline(always)]
    pub(crate) fn apply(&self, input: &[f32], output: &mut Vec<f32>) {
        output.clone_from(&self.bias);
        for (value, row) in input.iter().zip(self.weights.chunks_exact(self.outputs())) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
        }
        output.iter_mut().for_each(|sum| *sum = self.activation.apply(*sum));
    }
}

impl Stack {
    /// The normalisation that reads the stream before block `index`, or after the last block.
    pub(crate) fn norm_before(&self, index: usize) -> &Norm {
        self.blocks.get(index).map_or(&self.exit, |block| &block.entry)
    }

    fn work(&self, batch: &Batch) -> u64 {
        let work = |block: &Residual| {
            let body = match &block.body {
                Body::Plain(conv, _) => conv.work(batch),
                Body::Pooled(conv, pooling, _) => conv.work(batch) + pooling.conv.work(batch),
                Body::Nested(conv, stack) => conv.work(batch) + stack.work(batch),
                Body::Attention(attention) => attention.work(batch),
                Body::FeedForward(gated) => gated.work(batch),
            };
            body + block.last.work(batch)
        };
        self.blocks.iter().map(work).sum()
    }
}

impl Model {
    pub(crate) fn work(&self, batch: &Batch) -> u64 {
        let heads = [&self.policy.conv, &self.policy.pooling.conv, &self.value.conv];
        self.trunk.work(batch) + heads.iter().map(|conv| conv.work(batch)).sum::<u64>()
    }
}
