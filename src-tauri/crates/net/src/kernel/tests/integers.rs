use rand::SeedableRng;

use super::*;
use crate::kernel::Conv;
use crate::kernel::matrix::RoundedRows;
use crate::simd::Simd;

struct Case {
    inputs: usize,
    outputs: usize,
    input: Vec<f32>,
    weights: Vec<f32>,
}

/// Gives each product's error as a share of the most that rounding to the set's integers can cause.
impl SimdTask for &Case {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let mut conv = Conv::new(false, self.inputs, self.outputs, &self.weights).unwrap();
        conv.round(simd);
        let rows = self.input.len() / self.inputs;
        let mut products = vec![Block::default(); rows * blocks_for(self.outputs)];
        let input = pack(&self.input, self.inputs);
        conv.multiply(simd, &input, &mut products, &mut RoundedRows::default());

        let relative_error = |(index, found): (usize, f32)| {
            let row = &self.input[index / self.outputs * self.inputs..][..self.inputs];
            let column = || self.weights[index % self.outputs..].iter().step_by(self.outputs);
            let exact: f32 = row.iter().zip(column()).map(|(a, b)| a * b).sum();
            let squares =
                row.iter().map(|a| a * a).sum::<f32>() * column().map(|b| b * b).sum::<f32>();
            let step = 0.5_f32.powi(S::INTEGER_BITS as i32 - 1);
            (found - exact) / (step * (squares * self.inputs as f32).sqrt() + f32::MIN_POSITIVE)
        };
        unpack(&products, self.outputs).into_iter().enumerate().map(relative_error).collect()
    }
}

fn assert_within_rounding(case: &Case, number: usize) {
    let no_errors = vec![0.0; case.input.len() / case.inputs * case.outputs];
    assert_all_sets_come_within(1.0, &no_errors, case, number);
}

#[test]
fn rounded_products_differ_from_exact_ones_only_by_the_rounding() {
    let random = &mut Pcg64Mcg::seed_from_u64(15);
    for number in 0..30 {
        let (inputs, outputs) = (random.random_range(1..=150), random.random_range(1..=100));
        let rows = random.random_range(2..=20);
        let mut input = floats(random, rows * inputs);
        input[..inputs].fill(0.0);
        let weights = floats(random, inputs * outputs);
        assert_within_rounding(&Case { inputs, outputs, input, weights }, number);
    }
}

#[test]
fn the_largest_possible_product_does_not_overflow() {
    for inputs in [1, 2, 4096] {
        let (input, weights) = (vec![-300.0; inputs], vec![7.0; inputs]);
        assert_within_rounding(&Case { inputs, outputs: 1, input, weights }, inputs);
    }
}
