//! Winograd's F(4×4, 3×3): a tile of 4×4 outputs takes 36 multiplications in place of 144.
//!
//! Inputs and weights are evaluated at 0, ±1, ±2 and infinity along each axis, multiplied there,
//! and interpolated back. In between, the data is 36 matrices with a row for each tile.

use super::batch::{BatchLayout, INPUT_TILE_SIDE, OFF_BOARD, OUTPUT_TILE_SIDE};
use super::sink::ConvOutputWriter;
use crate::simd::{Block, LANES, Simd};

pub(super) const MATRIX_COUNT: usize = INPUT_TILE_SIDE * INPUT_TILE_SIDE;

/// This matrix takes three weights to the six evaluation points.
const WEIGHT_TRANSFORM: [[f32; 3]; INPUT_TILE_SIDE] = [
    [1.0 / 4.0, 0.0, 0.0],
    [-1.0 / 6.0, -1.0 / 6.0, -1.0 / 6.0],
    [-1.0 / 6.0, 1.0 / 6.0, -1.0 / 6.0],
    [1.0 / 24.0, 1.0 / 12.0, 1.0 / 6.0],
    [1.0 / 24.0, -1.0 / 12.0, 1.0 / 6.0],
    [0.0, 0.0, 1.0],
];

/// How much each of a kernel's nine weights, row by row, adds to one of the matrices.
pub(super) fn weight_shares(matrix: usize) -> [f32; 9] {
    let (down, across) =
        (WEIGHT_TRANSFORM[matrix / INPUT_TILE_SIDE], WEIGHT_TRANSFORM[matrix % INPUT_TILE_SIDE]);
    std::array::from_fn(|tap| down[tap / 3] * across[tap % 3])
}

#[inline(always)]
pub(super) fn transform_input<S: Simd>(
    simd: S,
    input: &[Block],
    matrices: &mut [Block],
    batch: &BatchLayout,
    depth: usize,
) {
    const ZERO_BLOCK: &Block = &Block([0.0; LANES]);
    let stride = batch.tiles.len() * depth;
    let zero = simd.splat(0.0);
    let mut rows = [[zero; INPUT_TILE_SIDE]; INPUT_TILE_SIDE];
    for (number, tile) in batch.tiles.iter().enumerate() {
        for block in 0..depth {
            for (row, points) in rows.iter_mut().zip(tile) {
                let mut values = [zero; INPUT_TILE_SIDE];
                for (value, point) in values.iter_mut().zip(points) {
                    *value = simd.load(input.get(point * depth + block).unwrap_or(ZERO_BLOCK));
                }
                *row = transform_input_line(simd, values);
            }
            for dx in 0..INPUT_TILE_SIDE {
                let column = transform_input_line(simd, column(&rows, dx));
                for (dy, &value) in column.iter().enumerate() {
                    matrices[(dy * INPUT_TILE_SIDE + dx) * stride + number * depth + block] =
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
    sink: &mut ConvOutputWriter,
    batch: &BatchLayout,
) {
    let width = sink.width();
    let stride = batch.tiles.len() * width;
    let zero = simd.splat(0.0);
    let mut columns = [[zero; OUTPUT_TILE_SIDE]; INPUT_TILE_SIDE];
    for (number, tile) in batch.tiles.iter().enumerate() {
        for block in 0..width {
            for (dx, column) in columns.iter_mut().enumerate() {
                let mut values = [zero; INPUT_TILE_SIDE];
                for (dy, value) in values.iter_mut().enumerate() {
                    *value = simd.load(
                        &matrices[(dy * INPUT_TILE_SIDE + dx) * stride + number * width + block],
                    );
                }
                *column = transform_output_line(simd, values);
            }
            for dy in 0..OUTPUT_TILE_SIDE {
                let row = transform_output_line(simd, column(&columns, dy));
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
fn column<T: Copy, const N: usize>(
    rows: &[[T; N]; INPUT_TILE_SIDE],
    at: usize,
) -> [T; INPUT_TILE_SIDE] {
    [rows[0][at], rows[1][at], rows[2][at], rows[3][at], rows[4][at], rows[5][at]]
}

#[inline(always)]
fn transform_input_line<S: Simd>(
    s: S,
    [a, b, c, d, e, f]: [S::Vector; INPUT_TILE_SIDE],
) -> [S::Vector; INPUT_TILE_SIDE] {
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
fn transform_output_line<S: Simd>(
    s: S,
    [a, b, c, d, e, f]: [S::Vector; INPUT_TILE_SIDE],
) -> [S::Vector; OUTPUT_TILE_SIDE] {
    let (even_1, odd_1, even_2, odd_2) = (s.add(b, c), s.sub(b, c), s.add(d, e), s.sub(d, e));
    [
        s.add(s.add(a, even_1), even_2),
        s.mul_add(s.splat(2.0), odd_2, odd_1),
        s.mul_add(s.splat(4.0), even_2, even_1),
        s.add(s.mul_add(s.splat(8.0), odd_2, odd_1), f),
    ]
}
