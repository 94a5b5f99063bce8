//! One pass through the model, for a batch of boards. Its buffers grow on the first pass, and later
//! ones allocate nothing.

mod steps;

use self::steps::*;
use crate::InstructionSet;
use crate::inputs::Inputs;
use crate::kernel::{
    Activation, AttentionBuffers, Batch, Conv, Norm, Sink, Sum, Third, blocks_for, room, to_blocks,
};
use crate::model::{Body, Model, PolicyHead, Pooling, Stack, ValueHead};
use crate::simd::Block;

/// What the heads put out, from the mover's side, with the points in the order of the inputs.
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
    activations: Vec<Block>,
    rows: Vec<Block>,
    products: Vec<Block>,
    /// The residual stream at each depth of nesting.
    streams: Vec<Vec<Block>>,
    attention: AttentionBuffers,
    /// These two hold board after board.
    biases: Vec<Block>,
    pooled: Vec<f32>,
    hidden: Vec<f32>,
    /// At least one for each board.
    pub(crate) outputs: Vec<RawOutputs>,
}

/// Where a convolution's results go, beside the normalisation.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Direct,
    /// Not activated yet, since each board is to get a bias first.
    AwaitingBias,
    StartStream(usize),
    AddToStream(usize),
}

pub(crate) struct Pass<'a> {
    pub(crate) set: InstructionSet,
    pub(crate) batch: &'a Batch,
    pub(crate) buffers: &'a mut Buffers,
}

impl Pass<'_> {
    /// `inputs` has one for each board of the batch.
    pub(crate) fn run(&mut self, model: &Model, inputs: &[Inputs]) {
        let Buffers { hidden, biases, activations, streams, outputs, .. } = &mut *self.buffers;
        outputs.resize_with(outputs.len().max(inputs.len()), RawOutputs::default);
        biases.clear();
        for board in inputs {
            model.global_bias.apply(&board.globals, hidden);
            biases.extend(to_blocks(hidden));
        }
        let (norm, batch) = (model.trunk.norm_before(0), self.batch);
        let sink = sink(norm, Route::StartStream(0), activations, streams, batch);
        self.set.run(Embed { conv: &model.first_conv, inputs, biases, sink, batch });

        self.stack(&model.trunk, 0);
        // Parsing has made sure that the heads read the trunk in the same layout.
        self.gather(&model.policy.conv);
        self.policy_head(&model.policy);
        self.value_head(&model.value);
    }

    fn stack(&mut self, stack: &Stack, depth: usize) {
        for (index, block) in stack.blocks.iter().enumerate() {
            match &block.body {
                Body::Plain(conv, norm) => {
                    self.gather(conv);
                    self.convolve(conv, norm, Route::Direct);
                }
                Body::Pooled(conv, pooling, norm) => {
                    self.gather(conv);
                    self.convolve_pooled(conv, pooling, norm);
                }
                Body::Nested(conv, inner) => {
                    self.gather(conv);
                    self.convolve(conv, inner.norm_before(0), Route::StartStream(depth + 1));
                    self.stack(inner, depth + 1);
                }
                Body::Attention(attention) => {
                    self.set.run(Attend { attention, buffers: self.buffers, batch: self.batch });
                }
                Body::FeedForward(gated) => {
                    self.set.run(Gate { gated, buffers: self.buffers, batch: self.batch });
                }
            }
            self.gather(&block.last);
            self.convolve(&block.last, stack.norm_before(index + 1), Route::AddToStream(depth));
        }
    }

    fn policy_head(&mut self, head: &PolicyHead) {
        self.convolve_pooled(&head.conv, &head.pooling, &head.norm);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact(self.batch.size.area() * head.points.len());
        let figures = pooled.chunks_exact(head.pooling.bias.inputs);
        for ((board, figures), outputs) in boards.zip(figures).zip(outputs) {
            head.pass[0].apply(figures, hidden);
            if let Some(last) = head.pass.get(1) {
                last.apply(hidden, &mut outputs.policy);
                hidden.clone_from(&outputs.policy);
            }
            outputs.pass = hidden[0];
            self.set.run(Weigh { board, weights: &head.points, results: &mut outputs.policy });
        }
    }

    fn value_head(&mut self, head: &ValueHead) {
        self.convolve(&head.conv, &head.norm, Route::Direct);
        self.pool(head.norm.channels, Third::MeanBySquaredSize);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact(self.batch.size.area() * head.ownership.len());
        let figures = pooled.chunks_exact(head.hidden.inputs);
        for ((board, figures), outputs) in boards.zip(figures).zip(outputs) {
            self.set.run(Weigh {
                board,
                weights: &head.ownership,
                results: &mut outputs.ownership,
            });
            head.hidden.apply(figures, hidden);
            head.outcome.apply(hidden, &mut outputs.outcome);
            head.score.apply(hidden, &mut outputs.score);
        }
    }

    fn gather(&mut self, conv: &Conv) {
        let Buffers { activations, rows, .. } = &mut *self.buffers;
        self.set.run(Gather { conv, input: activations, rows, batch: self.batch });
    }

    /// Convolves the rows that were gathered last, and leaves them as they are.
    fn convolve(&mut self, conv: &Conv, norm: &Norm, route: Route) {
        let Buffers { activations, rows, products, streams, .. } = &mut *self.buffers;
        let sink = sink(norm, route, activations, streams, self.batch);
        self.set.run(Convolve { conv, rows, products, sink, batch: self.batch });
    }

    fn convolve_pooled(&mut self, conv: &Conv, pooling: &Pooling, norm: &Norm) {
        self.convolve(&pooling.conv, &pooling.norm, Route::Direct);
        self.pool(pooling.norm.channels, Third::Maximum);
        self.convolve(conv, norm, Route::AwaitingBias);
        let Buffers { activations, pooled, hidden, biases, .. } = &mut *self.buffers;
        let boards = activations.chunks_exact_mut(self.batch.size.area() * norm.scale.len());
        for (board, figures) in boards.zip(pooled.chunks_exact(pooling.bias.inputs)) {
            pooling.bias.apply(figures, hidden);
            biases.clear();
            biases.extend(to_blocks(hidden));
            self.set.run(AddBias { board, bias: biases, norm });
        }
    }

    fn pool(&mut self, channels: usize, third: Third) {
        let Buffers { activations, pooled, .. } = &mut *self.buffers;
        pooled.resize(self.batch.boards * 3 * channels, 0.0);
        let boards = activations.chunks_exact(self.batch.size.area() * blocks_for(channels));
        for (board, pooled) in boards.zip(pooled.chunks_exact_mut(3 * channels)) {
            self.set.run(Pool { board, third, pooled });
        }
    }
}

fn sink<'a>(
    norm: &'a Norm,
    route: Route,
    activations: &'a mut Vec<Block>,
    streams: &'a mut Vec<Vec<Block>>,
    batch: &Batch,
) -> Sink<'a> {
    let len = batch.points() * norm.scale.len();
    let sum = match route {
        Route::Direct | Route::AwaitingBias => Sum::None,
        Route::StartStream(depth) => {
            streams.resize_with(streams.len().max(depth + 1), Vec::new);
            Sum::Start(room(&mut streams[depth], len))
        }
        Route::AddToStream(depth) => Sum::Add(&mut streams[depth][..len]),
    };
    let is_activated = route != Route::AwaitingBias;
    Sink {
        sum,
        scale: &norm.scale,
        bias: &norm.bias,
        activation: if is_activated { norm.activation } else { Activation::Identity },
        rms: norm.rms,
        output: room(activations, len),
    }
}
