//! The guide's arithmetic, on the main network's vector instructions.

use dipan_net::{Block, LANES, Simd};

pub(super) const WIDTH: usize = 3 * LANES;
pub(super) type Vector = [f32; WIDTH];
pub(super) const ZERO: Vector = [0.0; WIDTH];

/// A [`Vector`] that is held in registers.
#[derive(Clone, Copy)]
pub(super) struct Sum<S: Simd>(S, [S::Vector; 3]);

impl<S: Simd> Sum<S> {
    #[inline(always)]
    pub(super) fn of(simd: S, vector: &Vector) -> Self {
        let blocks = vector.as_chunks().0;
        Sum(
            simd,
            [
                simd.load(&Block(blocks[0])),
                simd.load(&Block(blocks[1])),
                simd.load(&Block(blocks[2])),
            ],
        )
    }

    #[inline(always)]
    pub(super) fn get(self) -> Vector {
        let mut vector = ZERO;
        for (block, lanes) in vector.as_chunks_mut().0.iter_mut().zip(self.1) {
            *block = self.0.store(lanes).0;
        }
        vector
    }

    /// Adds a multiple of a vector.
    #[inline(always)]
    pub(super) fn plus(self, vector: &Vector, factor: f32) -> Self {
        self.plus_lanes(vector, [self.0.splat(factor); 3])
    }

    /// Adds the product of two vectors, entry by entry.
    #[inline(always)]
    pub(super) fn plus_product(self, one: &Vector, other: &Vector) -> Self {
        self.plus_lanes(one, Sum::of(self.0, other).1)
    }

    #[inline(always)]
    fn plus_lanes(self, vector: &Vector, [x, y, z]: [S::Vector; 3]) -> Self {
        let (Sum(simd, [a, b, c]), [u, v, w]) = (self, Sum::of(self.0, vector).1);
        Sum(simd, [simd.mul_add(u, x, a), simd.mul_add(v, y, b), simd.mul_add(w, z, c)])
    }

    /// Adds the first rows, each weighted by its entry of `input`.
    #[inline(always)]
    pub(super) fn plus_layer(mut self, rows: &[Vector], input: &Vector) -> Self {
        for (row, &factor) in rows[..WIDTH].iter().zip(input) {
            self = self.plus(row, factor);
        }
        self
    }

    #[inline(always)]
    pub(super) fn rectified(self) -> Self {
        let (Sum(simd, [a, b, c]), zero) = (self, self.0.splat(0.0));
        Sum(simd, [simd.max(a, zero), simd.max(b, zero), simd.max(c, zero)])
    }
}

/// Adds a multiple of a vector to a sum.
#[inline(always)]
pub(super) fn add<S: Simd>(simd: S, sum: &mut Vector, vector: &Vector, factor: f32) {
    *sum = Sum::of(simd, sum).plus(vector, factor).get();
}

#[inline(always)]
pub(super) fn dot<S: Simd>(simd: S, one: &Vector, other: &Vector) -> f32 {
    let [a, b, c] = Sum::of(simd, &ZERO).plus_product(one, other).1;
    simd.sum(simd.add(simd.add(a, b), c))
}

/// For each move, the sum of its neighbours' vectors.
#[inline(always)]
pub(super) fn sums_of_neighbors<S: Simd>(
    simd: S,
    vectors: &[Vector],
    neighbors: &[[u16; 2]],
) -> Vec<Vector> {
    let mut sums = vec![ZERO; vectors.len()];
    for &[one, other] in neighbors {
        add(simd, &mut sums[usize::from(one)], &vectors[usize::from(other)], 1.0);
        add(simd, &mut sums[usize::from(other)], &vectors[usize::from(one)], 1.0);
    }
    sums
}
