use rand::SeedableRng;

use super::*;
use crate::kernel::{Conv, ConvOutputWriter, Rms, Scratch, SparseConv, StreamUpdate};
use crate::simd::Simd;

struct Case {
    batch: BatchLayout,
    side: usize,
    inputs: usize,
    outputs: usize,
    is_sparse: bool,
    is_rounded: bool,
    activation: Activation,
    rms: Option<Rms>,
    input: Vec<f32>,
    weights: Vec<f32>,
    stream: Vec<f32>,
    scale: Vec<f32>,
    bias: Vec<f32>,
}

impl Case {
    fn random(random: &mut Pcg64Mcg) -> Case {
        let (batch, is_sparse) = (random_batch(random), random.random_bool(0.3));
        let side = 1 + 2 * random.random_range(0..if is_sparse { 3 } else { 2 });
        let (inputs, outputs) = (random.random_range(1..=32), random.random_range(1..=112));
        let mut input = floats(random, batch.point_count() * inputs);
        if is_sparse {
            input.iter_mut().for_each(|value| *value = f32::from(*value > 0.6));
        }
        let rms = Rms { channels: outputs, epsilon: 0.1, is_over_board: random.random() };
        Case {
            side,
            inputs,
            outputs,
            is_sparse,
            is_rounded: false,
            activation: ACTIVATIONS[random.random_range(0..ACTIVATIONS.len())],
            rms: random.random_bool(0.3).then_some(rms),
            input,
            weights: floats(random, side * side * inputs * outputs),
            stream: floats(random, batch.point_count() * outputs),
            scale: floats(random, outputs),
            bias: floats(random, outputs),
            batch,
        }
    }

    fn by_definition(&self) -> Vec<f32> {
        let (size, mut result) = (self.batch.board_size(), self.stream.clone());
        let boards = self.input.chunks(size.area() * self.inputs);
        for (board, sums) in boards.zip(result.chunks_mut(size.area() * self.outputs)) {
            for (point, sums) in size.points().zip(sums.chunks_mut(self.outputs)) {
                for (tap, weights) in self.weights.chunks(self.inputs * self.outputs).enumerate() {
                    let x = (point.x() + tap % self.side).wrapping_sub(self.side / 2);
                    let y = (point.y() + tap / self.side).wrapping_sub(self.side / 2);
                    for input in (0..self.inputs).filter(|_| size.point(x, y).is_some()) {
                        for (output, sum) in sums.iter_mut().enumerate() {
                            *sum += board[(y * size.columns() + x) * self.inputs + input]
                                * weights[input * self.outputs + output];
                        }
                    }
                }
            }
        }
        if let Some(rms) = self.rms {
            let len = self.outputs * if rms.is_over_board { size.area() } else { 1 };
            for group in result.chunks_mut(len) {
                let mean = group.iter().map(|value| value * value).sum::<f32>() / len as f32;
                group.iter_mut().for_each(|value| *value /= (mean + rms.epsilon).sqrt());
            }
        }
        let finish = |(sum, channel): (f32, usize)| {
            self.activation.apply(sum * self.scale[channel] + self.bias[channel])
        };
        result.into_iter().zip((0..self.outputs).cycle()).map(finish).collect()
    }
}

impl SimdTask for &Case {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let mut stream = pack(&self.stream, self.outputs);
        let mut output = vec![Block::default(); stream.len()];
        let (scale, bias) = (pack(&self.scale, self.outputs), pack(&self.bias, self.outputs));
        let sink = ConvOutputWriter {
            sum: StreamUpdate::Add(&mut stream),
            scale: &scale,
            bias: &bias,
            activation: self.activation,
            rms: self.rms,
            output: &mut output,
        };
        if self.is_sparse {
            let bits = |point: &[f32]| (0..).zip(point).map(|(bit, &on)| (on as u32) << bit).sum();
            let planes: Vec<u32> = self.input.chunks(self.inputs).map(bits).collect();
            let conv = SparseConv::new(self.side, self.inputs, self.outputs, &self.weights);
            let (size, biases) =
                (self.batch.board_size(), vec![Block::default(); self.batch.boards * scale.len()]);
            conv.apply(simd, planes.chunks(size.area()), &biases, sink, size);
        } else {
            let mut conv =
                Conv::new(self.side == 3, self.inputs, self.outputs, &self.weights).unwrap();
            if self.is_rounded && S::INTEGER_BITS == 16 {
                conv.round(simd);
            }
            let mut rows = Vec::new();
            conv.arrange_input_rows(
                simd,
                &mut pack(&self.input, self.inputs),
                &mut rows,
                &self.batch,
            );
            conv.apply(simd, &rows, &mut Scratch::default(), sink, &self.batch);
        }
        unpack(&output, self.outputs)
    }
}

#[test]
fn convolutions_and_what_follows_them_agree_with_the_definition() {
    let mut random = Pcg64Mcg::seed_from_u64(10);
    println!("{:?}", InstructionSet::available().map(InstructionSet::name).collect::<Vec<_>>());
    for number in 0..80 {
        let case = Case::random(&mut random);
        let expected = case.by_definition();
        assert_all_sets_give(&expected, &case, number);
        if number < 20 {
            assert_all_sets_come_within(
                0.05,
                &expected,
                &Case { is_rounded: true, ..case },
                number,
            );
        }
    }
}
