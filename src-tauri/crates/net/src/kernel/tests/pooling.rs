use rand::SeedableRng;

use super::*;
use crate::kernel::{Norm, ThirdStatistic, add_bias_and_activate, pool, project_points};
use crate::simd::Simd;

/// A board gets a bias, and is then both pooled and weighed, as in the policy head.
struct Case {
    channels: usize,
    third_statistic: ThirdStatistic,
    activation: Activation,
    board: Vec<f32>,
    bias: Vec<f32>,
    scale: Vec<f32>,
    weights: Vec<f32>,
}

impl Case {
    fn by_definition(&self) -> Vec<f32> {
        let area = self.board.len() / self.channels;
        let at = |point: usize, channel: usize| {
            let value = self.board[point * self.channels + channel];
            self.activation.apply(value + self.bias[channel] * self.scale[channel])
        };
        let channels = || 0..self.channels;
        let mean = |channel| (0..area).map(|point| at(point, channel)).sum::<f32>() / area as f32;
        let offset = ((area as f32).sqrt() - 14.0) / 10.0;
        let mut result: Vec<f32> = channels().map(mean).collect();
        result.extend(channels().map(|channel| mean(channel) * offset));
        result.extend(channels().map(|channel| match self.third_statistic {
            ThirdStatistic::Maximum => {
                (0..area).map(|point| at(point, channel)).fold(f32::MIN, f32::max)
            }
            ThirdStatistic::MeanBySquaredSize => mean(channel) * (offset * offset - 0.1),
        }));
        result.extend((0..area).map(|point| {
            channels().map(|channel| at(point, channel) * self.weights[channel]).sum::<f32>()
        }));
        result
    }
}

impl SimdTask for &Case {
    type Output = Vec<f32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Vec<f32> {
        let &Case { channels, activation, .. } = self;
        let scale = pack(&self.scale, channels);
        let norm = Norm { channels, scale, bias: Vec::new(), activation, rms: None };
        let mut board = pack(&self.board, channels);
        add_bias_and_activate(simd, &mut board, &pack(&self.bias, channels), &norm);
        let (mut pooled, mut weighed) = (vec![0.0; 3 * channels], Vec::new());
        pool(simd, &board, self.third_statistic, &mut pooled);
        project_points(simd, &board, &pack(&self.weights, channels), &mut weighed);
        [pooled, weighed].concat()
    }
}

#[test]
fn biasing_pooling_and_weighing_agree_with_the_definition() {
    let random = &mut Pcg64Mcg::seed_from_u64(15);
    for number in 0..24 {
        let (area, channels) = (random.random_range(4..=361), random.random_range(1..=40));
        let case = Case {
            channels,
            third_statistic: if random.random() {
                ThirdStatistic::Maximum
            } else {
                ThirdStatistic::MeanBySquaredSize
            },
            activation: ACTIVATIONS[number % ACTIVATIONS.len()],
            board: floats(random, area * channels),
            bias: floats(random, channels),
            scale: floats(random, channels),
            weights: floats(random, channels),
        };
        assert_all_sets_give(&case.by_definition(), &case, number);
    }
}
