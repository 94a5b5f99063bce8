//! Runs the model on a batch of boards. The buffers grow on the first pass, so later passes
//! allocate nothing.

mod buffers;
mod steps;

pub(crate) use self::buffers::{Buffers, RawOutputs};
use self::steps::*;
use crate::InstructionSet;
use crate::inputs::Inputs;
use crate::kernel::{
    Activation, BatchLayout, Conv, ConvOutputWriter, Norm, StreamUpdate, ThirdStatistic,
    blocks_for, grow_and_slice, to_blocks,
};
use crate::model::{
    DenseModel, GlobalPoolingBranch, Model, PolicyHead, ResidualBody, ResidualStack, ValueHead,
};
use crate::simd::Block;

/// Where a convolution's results go, besides through the normalisation.
#[derive(Clone, Copy, PartialEq)]
enum Destination {
    Direct,
    /// The activation is put off, since each board gets a bias first.
    AwaitingBias,
    StartStream(usize),
    AddToStream(usize),
}

pub(crate) struct ForwardPass<'a> {
    pub(crate) set: InstructionSet,
    pub(crate) batch: &'a BatchLayout,
    pub(crate) buffers: &'a mut Buffers,
}

impl ForwardPass<'_> {
    /// `inputs` has one entry for each board of the batch.
    pub(crate) fn run(&mut self, model: &Model, inputs: &[Inputs]) {
        let Buffers { hidden, biases, activations, streams, outputs, .. } = &mut *self.buffers;
        outputs.resize_with(outputs.len().max(inputs.len()), RawOutputs::default);
        biases.clear();
        for board in inputs {
            model.global_bias.apply(&board.globals, hidden);
            biases.extend(to_blocks(hidden));
        }
        let (norm, batch) = (model.trunk.norm_before(0), self.batch);
        let sink = sink(norm, Destination::StartStream(0), activations, streams, batch);
        self.set.run(ApplyFirstConv { conv: &model.first_conv, inputs, biases, sink, batch });

        self.run_stack(&model.trunk, 0);
        // Parsing has made sure that the heads read the trunk in the same layout.
        self.arrange_input_rows(&model.policy.conv);
        self.run_policy_head(&model.policy);
        self.run_value_head(&model.value);
    }

    /// `input` has the channels of one point after another, and so has the result.
    pub(crate) fn run_dense(&mut self, model: &DenseModel, input: Vec<Block>) -> &[Block] {
        self.buffers.activations = input;
        self.arrange_input_rows(&model.first_conv);
        self.convolve(&model.first_conv, model.trunk.norm_before(0), Destination::StartStream(0));
        self.run_stack(&model.trunk, 0);
        self.arrange_input_rows(&model.last_conv);
        self.convolve(&model.last_conv, &model.bias, Destination::Direct);
        &self.buffers.activations[..self.batch.point_count() * model.bias.scale.len()]
    }

    fn run_stack(&mut self, stack: &ResidualStack, depth: usize) {
        for (index, block) in stack.blocks.iter().enumerate() {
            match &block.body {
                ResidualBody::Plain(conv, norm) => {
                    self.arrange_input_rows(conv);
                    self.convolve(conv, norm, Destination::Direct);
                }
                ResidualBody::Pooled(conv, pooling, norm) => {
                    self.arrange_input_rows(conv);
                    self.convolve_pooled(conv, pooling, norm);
                }
                ResidualBody::Nested(conv, inner) => {
                    self.arrange_input_rows(conv);
                    self.convolve(conv, inner.norm_before(0), Destination::StartStream(depth + 1));
                    self.run_stack(inner, depth + 1);
                }
                ResidualBody::Attention(attention) => {
                    self.set.run(Attend { attention, buffers: self.buffers, batch: self.batch });
                }
                ResidualBody::FeedForward(gated) => {
                    self.set.run(ApplyGatedLayer {
                        gated,
                        buffers: self.buffers,
                        batch: self.batch,
                    });
                }
            }
            self.arrange_input_rows(&block.last);
            self.convolve(
                &block.last,
                stack.norm_before(index + 1),
                Destination::AddToStream(depth),
            );
        }
    }

    fn run_policy_head(&mut self, head: &PolicyHead) {
        self.convolve_pooled(&head.conv, &head.pooling, &head.norm);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact(self.batch.area() * head.points.len());
        let figures = pooled.chunks_exact(head.pooling.bias.inputs);
        for ((board, figures), outputs) in boards.zip(figures).zip(outputs) {
            head.pass[0].apply(figures, hidden);
            if let Some(last) = head.pass.get(1) {
                last.apply(hidden, &mut outputs.policy);
                hidden.clone_from(&outputs.policy);
            }
            outputs.pass = hidden[0];
            self.set.run(ProjectPoints {
                board,
                weights: &head.points,
                results: &mut outputs.policy,
            });
        }
    }

    fn run_value_head(&mut self, head: &ValueHead) {
        self.convolve(&head.conv, &head.norm, Destination::Direct);
        self.pool(head.norm.channels, ThirdStatistic::MeanBySquaredSize);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact(self.batch.area() * head.ownership.len());
        let figures = pooled.chunks_exact(head.hidden.inputs);
        for ((board, figures), outputs) in boards.zip(figures).zip(outputs) {
            self.set.run(ProjectPoints {
                board,
                weights: &head.ownership,
                results: &mut outputs.ownership,
            });
            head.hidden.apply(figures, hidden);
            head.outcome.apply(hidden, &mut outputs.outcome);
            head.score.apply(hidden, &mut outputs.score);
        }
    }

    fn arrange_input_rows(&mut self, conv: &Conv) {
        let Buffers { activations, rows, .. } = &mut *self.buffers;
        self.set.run(ArrangeInputRows { conv, input: activations, rows, batch: self.batch });
    }

    /// Convolves the rows that were gathered last, and leaves them as they are.
    fn convolve(&mut self, conv: &Conv, norm: &Norm, destination: Destination) {
        let Buffers { activations, rows, scratch, streams, .. } = &mut *self.buffers;
        let sink = sink(norm, destination, activations, streams, self.batch);
        self.set.run(Convolve { conv, rows, scratch, sink, batch: self.batch });
    }

    fn convolve_pooled(&mut self, conv: &Conv, pooling: &GlobalPoolingBranch, norm: &Norm) {
        self.convolve(&pooling.conv, &pooling.norm, Destination::Direct);
        self.pool(pooling.norm.channels, ThirdStatistic::Maximum);
        self.convolve(conv, norm, Destination::AwaitingBias);
        let Buffers { activations, pooled, hidden, biases, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact_mut(self.batch.area() * norm.scale.len());
        for (board, figures) in boards.zip(pooled.chunks_exact(pooling.bias.inputs)) {
            pooling.bias.apply(figures, hidden);
            biases.clear();
            biases.extend(to_blocks(hidden));
            self.set.run(AddBias { board, bias: biases, norm });
        }
    }

    fn pool(&mut self, channels: usize, third_statistic: ThirdStatistic) {
        let Buffers { activations, pooled, .. } = &mut *self.buffers;
        pooled.resize(self.batch.boards * 3 * channels, 0.0);
        let boards = activations.chunks_exact(self.batch.area() * blocks_for(channels));
        for (board, pooled) in boards.zip(pooled.chunks_exact_mut(3 * channels)) {
            self.set.run(Pool { board, third_statistic, pooled });
        }
    }
}

fn sink<'a>(
    norm: &'a Norm,
    destination: Destination,
    activations: &'a mut Vec<Block>,
    streams: &'a mut Vec<Vec<Block>>,
    batch: &BatchLayout,
) -> ConvOutputWriter<'a> {
    let len = batch.point_count() * norm.scale.len();
    let sum = match destination {
        Destination::Direct | Destination::AwaitingBias => StreamUpdate::None,
        Destination::StartStream(depth) => {
            streams.resize_with(streams.len().max(depth + 1), Vec::new);
            StreamUpdate::Start(grow_and_slice(&mut streams[depth], len))
        }
        Destination::AddToStream(depth) => StreamUpdate::Add(&mut streams[depth][..len]),
    };
    let is_activated = destination != Destination::AwaitingBias;
    ConvOutputWriter {
        sum,
        scale: &norm.scale,
        bias: &norm.bias,
        activation: if is_activated { norm.activation } else { Activation::Identity },
        rms: norm.rms,
        output: grow_and_slice(activations, len),
    }
}
