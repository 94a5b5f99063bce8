//! Every kernel on every instruction set of this processor, against the definition of a convolution.

use dipan_rules::Size;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::InstructionSet;
use crate::simd::{Portable, Simd, Task};

struct Case {
    size: Size,
    side: usize,
    inputs: usize,
    outputs: usize,
    is_sparse: bool,
    activation: Activation,
    input: Vec<f32>,
    weights: Vec<f32>,
    stream: Vec<f32>,
    scale: Vec<f32>,
    bias: Vec<f32>,
}

impl Case {
    fn random(random: &mut Pcg64Mcg) -> Case {
        let size = Size::new(random.random_range(2..=19), random.random_range(2..=19)).unwrap();
        let is_sparse = random.random_bool(0.3);
        let side = 1 + 2 * random.random_range(0..if is_sparse { 3 } else { 2 });
        let (inputs, outputs) = (random.random_range(1..=32), random.random_range(1..=80));
        let activation =
            [Activation::Identity, Activation::Relu, Activation::Mish, Activation::Silu]
                [random.random_range(0..4)];
        let mut floats =
            |len| (0..len).map(|_| random.random_range(-1.0..1.0)).collect::<Vec<f32>>();
        let mut input = floats(size.area() * inputs);
        if is_sparse {
            input.iter_mut().for_each(|value| *value = f32::from(*value > 0.6));
        }
        let (weights, stream) =
            (floats(side * side * inputs * outputs), floats(size.area() * outputs));
        let (scale, bias) = (floats(outputs), floats(outputs));
        Case {
            size,
            side,
            inputs,
            outputs,
            is_sparse,
            activation,
            input,
            weights,
            stream,
            scale,
            bias,
        }
    }

    fn by_definition(&self) -> Vec<f32> {
        let mut result = Vec::new();
        for (index, point) in self.size.points().enumerate() {
            for output in 0..self.outputs {
                let mut sum = self.stream[index * self.outputs + output];
                for tap in 0..self.side * self.side {
                    let x = (point.x() + tap % self.side).wrapping_sub(self.side / 2);
                    let y = (point.y() + tap / self.side).wrapping_sub(self.side / 2);
                    for input in (0..self.inputs).filter(|_| self.size.point(x, y).is_some()) {
                        sum += self.input[(y * self.size.columns() + x) * self.inputs + input]
                            * self.weights[(tap * self.inputs + input) * self.outputs + output];
                    }
                }
                let value = sum * self.scale[output] + self.bias[output];
                result.push(match self.activation {
                    Activation::Identity => value,
                    Activation::Relu => value.max(0.0),
                    Activation::Mish => value * value.exp().ln_1p().tanh(),
                    Activation::Silu => value / (1.0 + (-value).exp()),
                });
            }
        }
        result
    }
}

impl Task for &Case {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let pack = |values: &[f32], channels| {
            values.chunks(channels).flat_map(to_blocks).collect::<Vec<_>>()
        };
        let mut stream = pack(&self.stream, self.outputs);
        let mut output = vec![Block::default(); stream.len()];
        let (scale, bias) = (pack(&self.scale, self.outputs), pack(&self.bias, self.outputs));
        let sum = Sum::Add(&mut stream);
        let sink = Sink {
            sum,
            scale: &scale,
            bias: &bias,
            activation: self.activation,
            rms: None,
            output: &mut output,
        };
        if self.is_sparse {
            let bits = |point: &[f32]| (0..).zip(point).map(|(bit, &on)| (on as u32) << bit).sum();
            let planes: Vec<u32> = self.input.chunks(self.inputs).map(bits).collect();
            let conv = SparseConv::new(self.side, self.inputs, self.outputs, &self.weights);
            conv.apply(simd, &planes, &vec![Block::default(); scale.len()], sink, self.size);
        } else {
            let conv = Conv::new(self.side == 3, self.inputs, self.outputs, &self.weights).unwrap();
            let mut rows = Vec::new();
            conv.gather(simd, &mut pack(&self.input, self.inputs), &mut rows, self.size);
            conv.apply(simd, &rows, &mut Vec::new(), sink, self.size);
        }
        let points = output.chunks(blocks_for(self.outputs));
        points.flat_map(|point| point.iter().flat_map(|block| block.0).take(self.outputs)).collect()
    }
}

#[test]
fn kernels_agree_with_the_definition_on_every_instruction_set_here() {
    let mut random = Pcg64Mcg::seed_from_u64(10);
    println!("{:?}", InstructionSet::available().map(InstructionSet::name).collect::<Vec<_>>());
    for number in 0..60 {
        let case = Case::random(&mut random);
        let expected = case.by_definition();
        let results = InstructionSet::available().map(|set| (set.name(), set.run(&case)));
        for (name, result) in results.chain([("wide", case.run(Portable::<true>))]) {
            assert_eq!(result.len(), expected.len());
            let is_close = result.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-3);
            assert!(is_close, "case {number} on {name}");
        }
    }
}
