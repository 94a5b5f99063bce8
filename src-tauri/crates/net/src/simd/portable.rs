use std::array::from_fn;

use super::vector::{Block, LANES, Simd, SimdTask};

/// The fallback for any processor, in plain loops. Tests also set `WIDE`, to cover the wide kernels
/// everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Portable<const WIDE: bool>;

impl<const WIDE: bool> Simd for Portable<WIDE> {
    type Vector = [f32; LANES];
    const HAS_MANY_REGISTERS: bool = WIDE;

    #[inline(never)]
    fn run<T: SimdTask>(self, task: T) -> T::Output {
        task.run(self)
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Self::Vector {
        [value; LANES]
    }

    #[inline(always)]
    fn load(self, block: &Block) -> Self::Vector {
        block.0
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Block {
        Block(vector)
    }

    #[inline(always)]
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] + b[lane])
    }

    #[inline(always)]
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] - b[lane])
    }

    #[inline(always)]
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] * b[lane])
    }

    #[inline(always)]
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] / b[lane])
    }

    #[inline(always)]
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane].min(b[lane]))
    }

    #[inline(always)]
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline(always)]
    fn low_bits_to_exponent(self, a: Self::Vector) -> Self::Vector {
        from_fn(|lane| f32::from_bits(a[lane].to_bits() << 23))
    }

    #[inline(always)]
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] * b[lane] + c[lane])
    }
}
