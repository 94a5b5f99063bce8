//! The layers of a network. Every convolution is followed by the normalisation of the next layer.

use dipan_rules::{Board, Life};

use crate::kernel::{Activation, Attention, BatchLayout, Conv, GatedLayer, Norm, SparseConv};
use crate::simd::Block;

pub(crate) struct Model {
    pub(crate) name: String,
    pub(crate) version: u32,
    pub(crate) scales: OutputScales,
    /// Finds the unconditionally alive points for the inputs, with or without suicide as the
    /// network expects.
    pub(crate) life_of: fn(&Board) -> Life,
    pub(crate) first_conv: SparseConv,
    pub(crate) global_bias: Dense,
    pub(crate) trunk: ResidualStack,
    pub(crate) policy: PolicyHead,
    pub(crate) value: ValueHead,
}

/// A residual tower without heads, which gives a few numbers for every point of its input.
pub(crate) struct DenseModel {
    pub(crate) first_conv: Conv,
    pub(crate) trunk: ResidualStack,
    pub(crate) last_conv: Conv,
    pub(crate) bias: Norm,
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

/// A run of residual blocks on one stream, and the normalisation after the last of them.
pub(crate) struct ResidualStack {
    pub(crate) blocks: Vec<ResidualBlock>,
    pub(crate) exit: Norm,
}

pub(crate) struct ResidualBlock {
    pub(crate) entry: Norm,
    pub(crate) body: ResidualBody,
    pub(crate) last: Conv,
}

/// What lies between a block's normalisation and its last convolution.
pub(crate) enum ResidualBody {
    Plain(Conv, Norm),
    Pooled(Conv, Box<GlobalPoolingBranch>, Norm),
    Nested(Conv, ResidualStack),
    Attention(Attention),
    FeedForward(GatedLayer),
}

/// A branch that looks at the whole board, and biases the channels of the branch beside it.
pub(crate) struct GlobalPoolingBranch {
    pub(crate) conv: Conv,
    pub(crate) norm: Norm,
    pub(crate) bias: Dense,
}

pub(crate) struct PolicyHead {
    pub(crate) conv: Conv,
    pub(crate) pooling: GlobalPoolingBranch,
    pub(crate) norm: Norm,
    pub(crate) points: Vec<Block>,
    /// The one or two layers that turn the pooled features into the pass's logit.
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
    /// The weights, as a row of outputs for each input.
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

impl ResidualStack {
    /// The normalisation that reads the stream before block `index`, or after the last block.
    pub(crate) fn norm_before(&self, index: usize) -> &Norm {
        self.blocks.get(index).map_or(&self.exit, |block| &block.entry)
    }

    fn multiply_adds(&self, batch: &BatchLayout) -> u64 {
        let multiply_adds = |block: &ResidualBlock| {
            let body = match &block.body {
                ResidualBody::Plain(conv, _) => conv.multiply_adds(batch),
                ResidualBody::Pooled(conv, pooling, _) => {
                    conv.multiply_adds(batch) + pooling.conv.multiply_adds(batch)
                }
                ResidualBody::Nested(conv, stack) => {
                    conv.multiply_adds(batch) + stack.multiply_adds(batch)
                }
                ResidualBody::Attention(attention) => attention.multiply_adds(batch),
                ResidualBody::FeedForward(gated) => gated.multiply_adds(batch),
            };
            body + block.last.multiply_adds(batch)
        };
        self.blocks.iter().map(multiply_adds).sum()
    }
}

impl Model {
    pub(crate) fn multiply_adds(&self, batch: &BatchLayout) -> u64 {
        let heads = [&self.policy.conv, &self.policy.pooling.conv, &self.value.conv];
        self.trunk.multiply_adds(batch)
            + heads.iter().map(|conv| conv.multiply_adds(batch)).sum::<u64>()
    }
}
