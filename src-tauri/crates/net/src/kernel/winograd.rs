//! Winograd's F(4×4, 3×3): a tile of 4×4 outputs takes 36 multiplications in place of 144.
//!
//! Inputs and weights are evaluated at 0, ±1, ±2 and infinity along each axis, multiplied there,
//! and interpolated back. In between, the data is 36 matrices with a row for each tile.

use super::batch::{Batch, OFF_BOARD, SPAN, TILE};
use super::sink::Sink;
use crate::simd::{Block, LANES, Simd};

pub(super) const MATRICES: usize = SPAN * SPAN;

/// This matrix takes three weights to the six evaluation points.
const WEIGHT_TRANSFORM: [[f32; 3]; SPAN] = [
    [1.0 / 4.0, 0.0, 0.0],
    [-1.0 / 6.0, -1.0 / 6.0, -1.0 / 6.0],
    [-1.0 / 6.0, 1.0 / 6.0, -1.0 / 6.0],
    [1.0 / 24.0, 1.0 / 12.0, 1.0 / 6.0],
    [1.0 / 24.0, -1.0 / 12.0, 1.0 / 6.0],
    [0.0, 0.0, 1.0],
];

/// How much each of a kernel's nine weights, row by row, adds to one of the matrices.
pub(super) fn weight_shares(matrix: usize) -> [f32; 9] {
    let (down, across) = (WEIGHT_TRANSFORM[matrix / SPAN], WEIGHT_TRANSFORM[matrix % SPAN]);
    std::array::from_fn(|tap| down[tap / 3] * across[tap % 3])
}

#[inline(always)]
pub(super) fn transform_input<S: Simd>(
    simd: S,
    input: &[Block],
    matrices: &mut [Block],
    batch: &Batch,
    depth: usize,
) {
    const NOTHING: &Block = &Block([0.0; LANES]);
    let stride = batch.tiles.len() * depth;
    let zero = simd.splat(0.0);
    let mut rows = [[zero; SPAN]; SPAN];
    for (number, tile) in batch.tiles.iter().enumerate() {
        for block in 0..depth {
            for (row, points) in rows.iter_mut().zip(tile) {
                let mut values = [zero; SPAN];
                for (value, point) in values.iter_mut().zip(points) {
                    *value = simd.load(input.get(point * depth + block).unwrap_or(NOTHING));
                }
                *row = evaluate(simd, values);
            }
            for dx in 0..SPAN {
                let column = evaluate(simd, column(&rows, dx));
                for (dy, &value) in column.iter().enumerate() {
                    matrices[(dy * SPAN + dx) * stride + number * depth + block] =
                        simd.store(value);
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn transform_output<S: Simd>(
    simd: S,
    matrices: &[Block],
    sink: &mut Sink,
    batch: &Batch,
) {
    let width = sink.width();
    let stride = batch.tiles.len() * width;
    let zero = simd.splat(0.0);
    let mut columns = [[zero; TILE]; SPAN];
    for (number, tile) in batch.tiles.iter().enumerate() {
        for block in 0..width {
            for (dx, column) in columns.iter_mut().enumerate() {
                let mut values = [zero; SPAN];
                for (dy, value) in values.iter_mut().enumerate() {
                    *value =
                        simd.load(&matrices[(dy * SPAN + dx) * stride + number * width + block]);
                }
                *column = interpolate(simd, values);
            }
            for dy in 0..TILE {
                let row = interpolate(simd, column(&columns, dy));
                for (&point, &value) in tile[dy + 1][1..].iter().zip(&row) {
                    if point != OFF_BOARD {
                        sink.put(simd, point, block, value);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn column<T: Copy, const N: usize>(rows: &[[T; N]; SPAN], at: usize) -> [T; SPAN] {
    [rows[0][at], rows[1][at], rows[2][at], rows[3][at], rows[4][at], rows[5][at]]
}

#[inline(always)]
fn evaluate<S: Simd>(s: S, [a, b, c, d, e, f]: [S::Vector; SPAN]) -> [S::Vector; SPAN] {
    let (even_1, odd_1) = (s.mul_add(s.splat(-4.0), c, e), s.mul_add(s.splat(-4.0), b, d));
    let (even_2, half_odd_2) = (s.sub(e, c), s.sub(d, b));
    [
        s.mul_add(s.splat(4.0), s.sub(a, c), even_2),
        s.add(even_1, odd_1),
        s.sub(even_1, odd_1),
        s.mul_add(s.splat(2.0), half_odd_2, even_2),
        s.mul_add(s.splat(-2.0), half_odd_2, even_2),
        s.mul_add(s.splat(-4.0), half_odd_2, s.sub(f, d)),
    ]
}

#[inline(always)]
fn interpolate<S: Simd>(s: S, [a, b, c, d, e, f]: [S::Vector; SPAN]) -> [S::Vector; TILE] {
    let (even_1, odd_1, even_2, odd_2) = (s.add(b, c), s.sub(b, c), s.add(d, e), s.sub(d, e));
    [
        s.add(s.add(a, even_1), even_2),
        s.mul_add(s.splat(2.0), odd_2, odd_1),
        s.mul_add(s.splat(4.0), even_2, even_1),
        s.add(s.mul_add(s.splat(8.0), odd_2, odd_1), f),
    ]
}
