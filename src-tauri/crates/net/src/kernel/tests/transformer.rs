use rand::SeedableRng;

use super::*;
use crate::kernel::matrix::RoundedRows;
use crate::kernel::{
    Attention, AttentionBuffers, GatedLayer, HeadDimensions, RotaryEmbedding, Scratch,
};
use crate::simd::Simd;

/// `weights` has a row of outputs for each of the `inputs`.
fn project(points: &[f32], inputs: usize, weights: &[f32]) -> Vec<f32> {
    let outputs = weights.len() / inputs;
    let mut result = Vec::new();
    for point in points.chunks(inputs) {
        let sum =
            |output| (0..inputs).map(|at| point[at] * weights[at * outputs + output]).sum::<f32>();
        result.extend((0..outputs).map(sum));
    }
    result
}

enum Angles {
    None,
    Fixed { base: f32 },
    Learnt(Vec<f32>),
}

struct AttentionCase {
    batch: BatchLayout,
    channels: usize,
    heads: HeadDimensions,
    angles: Angles,
    is_rounded: bool,
    input: Vec<f32>,
    /// The weights of the queries, keys, values and output.
    weights: [Vec<f32>; 4],
}

impl AttentionCase {
    fn random(random: &mut Pcg64Mcg, number: usize) -> AttentionCase {
        let (batch, channels) = (random_batch(random), random.random_range(1..=24));
        let (keys, pairs) = (random.random_range(1..=2), random.random_range(1..=20));
        let angles = match number % 3 {
            0 => Angles::None,
            1 => Angles::Fixed { base: random.random_range(10.0..200.0) },
            _ => Angles::Learnt(floats(random, keys * pairs * 2)),
        };
        let heads = HeadDimensions {
            queries: keys * random.random_range(1..=3),
            keys,
            key_channels: 2 * pairs - usize::from(number.is_multiple_of(6)),
            value_channels: random.random_range(1..=36),
        };
        let widths = [
            heads.queries * heads.key_channels,
            keys * heads.key_channels,
            keys * heads.value_channels,
            heads.queries * heads.value_channels,
        ];
        let weights = widths.map(|width| floats(random, channels * width));
        let input = floats(random, batch.point_count() * channels);
        AttentionCase { batch, channels, heads, angles, is_rounded: false, input, weights }
    }

    fn angle(&self, key_head: usize, pair: usize, point: usize) -> f32 {
        let (columns, pairs) = (self.batch.board_size().columns(), self.heads.key_channels / 2);
        let (x, y) = ((point % columns) as f32, (point / columns) as f32);
        match &self.angles {
            Angles::None => 0.0,
            Angles::Fixed { base } => {
                let (line, step) = if pair < pairs / 2 { (y, pair) } else { (x, pair - pairs / 2) };
                line / base.powf((2 * step) as f32 / pairs as f32)
            }
            Angles::Learnt(speeds) => {
                let at = 2 * (key_head * pairs + pair);
                x * speeds[at] + y * speeds[at + 1]
            }
        }
    }

    /// Computes a board's rotated queries or keys, of which there are `heads` at each point.
    fn rotated(&self, board: &[f32], weights: &[f32], heads: usize) -> Vec<f32> {
        let mut all = project(board, self.channels, weights);
        for (index, head) in all.chunks_mut(self.heads.key_channels).enumerate() {
            let key_head = index % heads * self.heads.keys / heads;
            for (pair, [a, b]) in head.as_chunks_mut().0.iter_mut().enumerate() {
                let (sin, cos) = self.angle(key_head, pair, index / heads).sin_cos();
                [*a, *b] = [*a * cos - *b * sin, *a * sin + *b * cos];
            }
        }
        all
    }

    fn by_definition(&self) -> Vec<f32> {
        let HeadDimensions { queries: heads, keys: key_heads, key_channels, value_channels } =
            self.heads;
        let mut mixed = Vec::new();
        for board in self.input.chunks(self.batch.area() * self.channels) {
            let queries = self.rotated(board, &self.weights[0], heads);
            let keys = self.rotated(board, &self.weights[1], key_heads);
            let values = project(board, self.channels, &self.weights[2]);
            for (index, query) in queries.chunks(key_channels).enumerate() {
                let key_head = index % heads * key_heads / heads;
                let odds = |key: &[f32]| {
                    let product: f32 = query.iter().zip(key).map(|(a, b)| a * b).sum();
                    f64::from(product / (key_channels as f32).sqrt()).exp()
                };
                let odds: Vec<f64> =
                    keys.chunks(key_channels).skip(key_head).step_by(key_heads).map(odds).collect();
                let (total, mut mean) = (odds.iter().sum::<f64>(), vec![0.0; value_channels]);
                let values = values.chunks(value_channels).skip(key_head).step_by(key_heads);
                for (odds, value) in odds.iter().zip(values) {
                    let share = (odds / total) as f32;
                    mean.iter_mut().zip(value).for_each(|(sum, part)| *sum += share * part);
                }
                mixed.extend(mean);
            }
        }
        project(&mixed, heads * value_channels, &self.weights[3])
    }
}

impl SimdTask for &AttentionCase {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let pairs = self.heads.key_channels / 2;
        let rotation = match &self.angles {
            Angles::None => None,
            Angles::Fixed { base } => Some(RotaryEmbedding::fixed(*base, pairs)),
            Angles::Learnt(speeds) => Some(RotaryEmbedding::learnt(speeds.as_chunks().0, pairs)),
        };
        let [queries, keys, values, output] = &self.weights;
        let mut attention =
            Attention::new(self.heads, self.channels, [queries, keys, values], rotation).unwrap();
        if self.is_rounded && S::INTEGER_BITS == 16 {
            attention.round(simd);
        }
        let (input, mut mixed) = (pack(&self.input, self.channels), Vec::new());
        attention.apply(simd, &input, &mut mixed, &mut AttentionBuffers::default(), &self.batch);
        let mut result = vec![Block::default(); input.len()];
        attention.output_layer(self.channels, output).unwrap().multiply(
            simd,
            &mixed,
            &mut result,
            &mut RoundedRows::default(),
        );
        unpack(&result, self.channels)
    }
}

#[test]
fn attention_agrees_with_the_definition() {
    let mut random = Pcg64Mcg::seed_from_u64(13);
    for number in 0..24 {
        let case = AttentionCase::random(&mut random, number);
        let expected = case.by_definition();
        assert_all_sets_give(&expected, &case, number);
        if number < 8 {
            let rounded = AttentionCase { is_rounded: true, ..case };
            assert_all_sets_come_within(0.05, &expected, &rounded, number);
        }
    }
}

struct GatedCase {
    inputs: usize,
    outputs: usize,
    input: Vec<f32>,
    weights: [Vec<f32>; 2],
}

impl SimdTask for &GatedCase {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let gated =
            GatedLayer::new(self.inputs, self.outputs, [&self.weights[0], &self.weights[1]])
                .unwrap();
        let (points, mut output) = (self.input.len() / self.inputs, Vec::new());
        gated.apply(
            simd,
            &pack(&self.input, self.inputs),
            &mut output,
            &mut Scratch::default(),
            points,
        );
        unpack(&output, self.outputs)
    }
}

#[test]
fn the_gated_layer_agrees_with_the_definition() {
    let random = &mut Pcg64Mcg::seed_from_u64(14);
    for number in 0..20 {
        let (inputs, outputs) = (random.random_range(1..=40), random.random_range(1..=80));
        let points = random.random_range(4..=150);
        let input = floats(random, points * inputs);
        let mut weights = [(); 2].map(|()| floats(random, inputs * outputs));
        // This weight is large enough to make a careless exponential overflow.
        weights[0][0] = 200.0;
        let [activated, linear] =
            weights.each_ref().map(|weights| project(&input, inputs, weights));
        let expected: Vec<f32> =
            activated.iter().zip(linear).map(|(a, b)| a / (1.0 + (-a).exp()) * b).collect();
        assert_all_sets_give(&expected, &GatedCase { inputs, outputs, input, weights }, number);
    }
}
