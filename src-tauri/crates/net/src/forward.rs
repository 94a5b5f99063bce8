//! One pass through the model. Its buffers grow on the first pass, and later ones allocate nothing.

use dipan_rules::Size;

use crate::InstructionSet;
use crate::inputs::Inputs;
use crate::kernel::{
    Attention, AttentionBuffers, Conv, Gated, Norm, Sink, Sum, blocks_for, room, to_blocks,
};
use crate::model::{Body, Dense, Model, Pooling, Stack};
use crate::simd::{Block, Simd, Task};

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
    bias: Vec<Block>,
    pooled: Vec<f32>,
    hidden: Vec<f32>,
    pub(crate) outputs: RawOutputs,
}

/// Where a convolution's results go, beside the normalisation.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    Direct,
    /// With the bias that the last pooling left.
    Biased,
    StartStream(usize),
    AddToStream(usize),
}

/// The third figure of each channel's pooling.
#[derive(Clone, Copy, PartialEq)]
enum Third {
    Maximum,
    MeanBySquaredSize,
}

pub(crate) struct Pass<'a> {
    pub(crate) set: InstructionSet,
    pub(crate) size: Size,
    pub(crate) buffers: &'a mut Buffers,
}

impl Pass<'_> {
    pub(crate) fn run(&mut self, model: &Model, inputs: &Inputs) {
        let Buffers { hidden, bias, activations, streams, .. } = &mut *self.buffers;
        model.global_bias.apply(&inputs.globals, hidden);
        bias.clear();
        bias.extend(to_blocks(hidden));
        let norm = model.trunk.norm_before(0);
        let sink = sink(norm, Route::StartStream(0), &[], activations, streams, self.size);
        self.set.run(Embed { model, planes: &inputs.planes, bias, sink, size: self.size });

        self.stack(&model.trunk, 0);
        self.heads(model);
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
                    self.set.run(Attend { attention, buffers: self.buffers, size: self.size });
                }
                Body::FeedForward(gated) => {
                    self.set.run(Gate { gated, buffers: self.buffers, size: self.size });
                }
            }
            self.gather(&block.last);
            self.convolve(&block.last, stack.norm_before(index + 1), Route::AddToStream(depth));
        }
    }

    fn heads(&mut self, Model { policy, value, .. }: &Model) {
        // Parsing has made sure that all three read the trunk in the same layout.
        self.gather(&policy.conv);
        self.convolve_pooled(&policy.conv, &policy.pooling, &policy.norm);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        at_each_point(&policy.points, activations, self.size, &mut outputs.policy);
        for layer in &policy.pass {
            layer.apply(pooled, hidden);
            pooled.clone_from(hidden);
        }
        outputs.pass = pooled[0];

        self.convolve(&value.conv, &value.norm, Route::Direct);
        self.pool(value.norm.channels, Third::MeanBySquaredSize);
        let Buffers { activations, pooled, hidden, outputs, .. } = &mut *self.buffers;
        at_each_point(&value.ownership, activations, self.size, &mut outputs.ownership);
        value.hidden.apply(pooled, hidden);
        value.outcome.apply(hidden, &mut outputs.outcome);
        value.score.apply(hidden, &mut outputs.score);
    }

    fn gather(&mut self, conv: &Conv) {
        let Buffers { activations, rows, .. } = &mut *self.buffers;
        self.set.run(Gather { conv, input: activations, rows, size: self.size });
    }

    /// Convolves the rows that were gathered last, and leaves them as they are.
    fn convolve(&mut self, conv: &Conv, norm: &Norm, route: Route) {
        let Buffers { activations, rows, products, streams, bias, .. } = &mut *self.buffers;
        let sink = sink(norm, route, bias, activations, streams, self.size);
        self.set.run(Convolve { conv, rows, products, sink, size: self.size });
    }

    fn convolve_pooled(&mut self, conv: &Conv, pooling: &Pooling, norm: &Norm) {
        self.convolve(&pooling.conv, &pooling.norm, Route::Direct);
        self.pool(pooling.norm.channels, Third::Maximum);
        let Buffers { pooled, hidden, bias, .. } = &mut *self.buffers;
        pooling.bias.apply(pooled, hidden);
        // A bias before the normalisation is a scaled one after it.
        bias.clear();
        bias.extend(to_blocks(hidden).zip(&norm.scale).zip(&norm.bias).map(
            |((added, scale), own)| {
                Block(std::array::from_fn(|lane| added.0[lane] * scale.0[lane] + own.0[lane]))
            },
        ));
        self.convolve(conv, norm, Route::Biased);
    }

    /// Three figures for each channel: its mean, its mean scaled by the board's size, and `third`.
    fn pool(&mut self, channels: usize, third: Third) {
        let Buffers { activations, pooled, .. } = &mut *self.buffers;
        let (area, width) = (self.size.area(), blocks_for(channels));
        let offset = ((area as f32).sqrt() - 14.0) / 10.0;
        pooled.resize(3 * channels, 0.0);
        for block in 0..width {
            let (mut sums, mut maxima) = (Block::default(), activations[block]);
            for values in activations[block..area * width].iter().step_by(width) {
                for (lane, &value) in values.0.iter().enumerate() {
                    sums.0[lane] += value;
                    maxima.0[lane] = maxima.0[lane].max(value);
                }
            }
            let figures = sums.0.into_iter().zip(maxima.0);
            for (channel, (sum, maximum)) in (block * sums.0.len()..channels).zip(figures) {
                let mean = sum / area as f32;
                pooled[channel] = mean;
                pooled[channels + channel] = mean * offset;
                pooled[2 * channels + channel] = match third {
                    Third::Maximum => maximum,
                    Third::MeanBySquaredSize => mean * (offset * offset - 0.1),
                };
            }
        }
    }
}

fn sink<'a>(
    norm: &'a Norm,
    route: Route,
    pooled_bias: &'a [Block],
    activations: &'a mut Vec<Block>,
    streams: &'a mut Vec<Vec<Block>>,
    size: Size,
) -> Sink<'a> {
    let len = size.area() * norm.scale.len();
    let sum = match route {
        Route::Direct | Route::Biased => Sum::None,
        Route::StartStream(depth) => {
            streams.resize_with(streams.len().max(depth + 1), Vec::new);
            Sum::Start(room(&mut streams[depth], len))
        }
        Route::AddToStream(depth) => Sum::Add(&mut streams[depth]),
    };
    let bias = if route == Route::Biased { pooled_bias } else { &norm.bias };
    Sink {
        sum,
        scale: &norm.scale,
        bias,
        activation: norm.activation,
        rms: norm.rms,
        output: room(activations, len),
    }
}

/// Applies a layer with one output to the channels of each point.
fn at_each_point(layer: &Dense, activations: &[Block], size: Size, results: &mut Vec<f32>) {
    let points = activations.chunks_exact(blocks_for(layer.inputs)).take(size.area());
    results.clear();
    results.extend(points.map(|point| {
        let channels = point.iter().flat_map(|block| &block.0);
        channels.zip(&layer.weights).map(|(value, weight)| value * weight).sum::<f32>()
    }));
}

struct Embed<'a> {
    model: &'a Model,
    planes: &'a [u32],
    bias: &'a [Block],
    sink: Sink<'a>,
    size: Size,
}

impl Task for Embed<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.model.first_conv.apply(simd, self.planes, self.bias, self.sink, self.size);
    }
}

struct Gather<'a> {
    conv: &'a Conv,
    input: &'a mut Vec<Block>,
    rows: &'a mut Vec<Block>,
    size: Size,
}

impl Task for Gather<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.conv.gather(simd, self.input, self.rows, self.size);
    }
}

struct Convolve<'a> {
    conv: &'a Conv,
    rows: &'a [Block],
    products: &'a mut Vec<Block>,
    sink: Sink<'a>,
    size: Size,
}

impl Task for Convolve<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        self.conv.apply(simd, self.rows, self.products, self.sink, self.size);
    }
}

struct Attend<'a> {
    attention: &'a Attention,
    buffers: &'a mut Buffers,
    size: Size,
}

impl Task for Attend<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Buffers { activations, rows, attention, .. } = self.buffers;
        std::mem::swap(activations, rows);
        self.attention.apply(simd, rows, activations, attention, self.size);
    }
}

struct Gate<'a> {
    gated: &'a Gated,
    buffers: &'a mut Buffers,
    size: Size,
}

impl Task for Gate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Buffers { activations, rows, products, .. } = self.buffers;
        std::mem::swap(activations, rows);
        self.gated.apply(simd, rows, activations, products, self.size.area());
    }
}
