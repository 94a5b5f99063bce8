use std::array::from_fn;

use super::vector::{Block, LANES, Simd, SimdTask};

/// The fallback for any processor, in plain loops. Tests also set `WIDE`, to cover the wide kernels
/// and both widths of integers everywhere.
#[derive(Clone, Copy)]
pub(crate) struct Portable<const WIDE: bool>;

impl<const WIDE: bool> Simd for Portable<WIDE> {
    type Vector = [f32; LANES];
    const HAS_MANY_REGISTERS: bool = WIDE;
    const INTEGER_BITS: usize = if WIDE { 16 } else { 8 };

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

    #[inline(never)]
    fn append_integer(self, integers: Self::Vector, value: Self::Vector) -> Self::Vector {
        from_fn(|lane| {
            let rounded = (value[lane].round_ties_even() as i32).cast_unsigned();
            let lowest = rounded & ((1 << Self::INTEGER_BITS) - 1);
            f32::from_bits(integers[lane].to_bits() << Self::INTEGER_BITS | lowest)
        })
    }

    /// This only defines the operation for tests, so it is kept out of the unrolled loops.
    #[inline(never)]
    fn dot_add(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector {
        let integer = |lane: f32, shift: usize| {
            (lane.to_bits() << shift).cast_signed() >> (32 - Self::INTEGER_BITS)
        };
        from_fn(|lane| {
            let shifts = (0..32).step_by(Self::INTEGER_BITS);
            let products = shifts.map(|shift| integer(a[lane], shift) * integer(b[lane], shift));
            f32::from_bits(products.fold(sums[lane].to_bits(), u32::wrapping_add_signed))
        })
    }

    #[inline(always)]
    fn sums_to_floats(self, sums: Self::Vector) -> Self::Vector {
        sums.map(|sum| sum.to_bits().cast_signed() as f32)
    }
}
