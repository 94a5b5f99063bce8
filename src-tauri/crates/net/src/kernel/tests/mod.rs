//! Checks every kernel against its definition, on every instruction set of this processor.

mod convolution;
mod integers;
mod pooling;
mod transformer;

use dipan_rules::Size;
use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::{Activation, BatchLayout, blocks_for, to_blocks};
use crate::InstructionSet;
use crate::simd::{Block, Portable, SimdTask};

const ACTIVATIONS: [Activation; 4] =
    [Activation::Identity, Activation::Relu, Activation::Mish, Activation::Silu];

fn random_batch(random: &mut Pcg64Mcg) -> BatchLayout {
    let boards = random.random_range(1..=5);
    let mut side = || random.random_range(2..=if boards == 1 { 19 } else { 9 });
    BatchLayout::new(Size::new(side(), side()).unwrap(), boards)
}

fn floats(random: &mut Pcg64Mcg, len: usize) -> Vec<f32> {
    (0..len).map(|_| random.random_range(-1.0..1.0)).collect()
}

fn pack(values: &[f32], channels: usize) -> Vec<Block> {
    values.chunks(channels).flat_map(to_blocks).collect()
}

fn unpack(blocks: &[Block], channels: usize) -> Vec<f32> {
    let points = blocks.chunks(blocks_for(channels));
    points.flat_map(|point| point.iter().flat_map(|block| block.0).take(channels)).collect()
}

fn assert_all_sets_give(
    expected: &[f32],
    case: impl SimdTask<Output = Vec<f32>> + Copy,
    number: usize,
) {
    assert_all_sets_come_within(1e-3, expected, case, number);
}

fn assert_all_sets_come_within(
    tolerance: f32,
    expected: &[f32],
    case: impl SimdTask<Output = Vec<f32>> + Copy,
    number: usize,
) {
    let results = InstructionSet::available().map(|set| (set.name(), set.run(case)));
    for (name, result) in results.chain([("wide", case.run(Portable::<true>))]) {
        assert_eq!(result.len(), expected.len());
        for (found, expected) in result.iter().zip(expected) {
            assert!(
                (found - expected).abs() < tolerance,
                "case {number} on {name}: {found} for {expected}"
            );
        }
    }
}

#[test]
fn four_small_boards_take_the_tiles_of_one_large_board() {
    assert_eq!(BatchLayout::new(Size::NINE_BY_NINE, 1).tiles.len(), 9);
    assert_eq!(BatchLayout::new(Size::NINE_BY_NINE, 4).tiles.len(), 25);
    assert_eq!(BatchLayout::new(Size::STANDARD, 1).tiles.len(), 25);
}
