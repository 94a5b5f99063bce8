use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;

use super::portable::Portable;
use super::vector::{Block, Simd, SimdTask};

/// A token that can be created only on a processor with NEON, which all 64-bit Arm targets have.
/// With `DOT_PRODUCTS`, it can be created only on one that has those too.
#[derive(Clone, Copy)]
pub(super) struct Neon<const DOT_PRODUCTS: bool = false> {
    pub(super) has_dot_products: bool,
}

impl Neon {
    pub(super) fn detect() -> Option<Neon> {
        let has_dot_products = is_aarch64_feature_detected!("dotprod");
        is_aarch64_feature_detected!("neon").then_some(Neon { has_dot_products })
    }
}

/// Stable Rust has no function for this instruction.
#[inline]
#[target_feature(enable = "dotprod")]
fn signed_dot_add(a: float32x4_t, b: float32x4_t, mut sums: float32x4_t) -> float32x4_t {
    // SAFETY: the instruction touches only these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {a:v}.16b, {b:v}.16b",
            sums = inout(vreg) sums, a = in(vreg) a, b = in(vreg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

impl<const DOT_PRODUCTS: bool> Simd for Neon<DOT_PRODUCTS> {
    type Vector = [float32x4_t; 4];
    const HAS_MANY_REGISTERS: bool = false;
    const INTEGER_BITS: usize = 8;

    #[inline(never)]
    fn run<T: SimdTask>(self, task: T) -> T::Output {
        task.run(self)
    }

    #[inline(never)]
    fn run_with_dot_products<T: SimdTask>(self, task: T) -> T::Output {
        #[target_feature(enable = "dotprod")]
        fn run_with_dotprod<T: SimdTask>(task: T) -> T::Output {
            task.run(Neon::<true> { has_dot_products: true })
        }
        // SAFETY: the token proves that the processor has the feature.
        if self.has_dot_products { unsafe { run_with_dotprod(task) } } else { self.run(task) }
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [vdupq_n_f32(value); 4] }
    }

    #[inline(always)]
    fn load(self, block: &Block) -> Self::Vector {
        // SAFETY: both types are 16 floats, and any bits are valid in either.
        unsafe { transmute::<Block, Self::Vector>(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Block {
        // SAFETY: both types are 16 floats, and any bits are valid in either.
        unsafe { transmute::<Self::Vector, Block>(vector) }
    }

    #[inline(always)]
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vaddq_f32(a[0], b[0]),
                vaddq_f32(a[1], b[1]),
                vaddq_f32(a[2], b[2]),
                vaddq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vsubq_f32(a[0], b[0]),
                vsubq_f32(a[1], b[1]),
                vsubq_f32(a[2], b[2]),
                vsubq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vmulq_f32(a[0], b[0]),
                vmulq_f32(a[1], b[1]),
                vmulq_f32(a[2], b[2]),
                vmulq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vdivq_f32(a[0], b[0]),
                vdivq_f32(a[1], b[1]),
                vdivq_f32(a[2], b[2]),
                vdivq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vminq_f32(a[0], b[0]),
                vminq_f32(a[1], b[1]),
                vminq_f32(a[2], b[2]),
                vminq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vmaxq_f32(a[0], b[0]),
                vmaxq_f32(a[1], b[1]),
                vmaxq_f32(a[2], b[2]),
                vmaxq_f32(a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn low_bits_to_exponent(self, a: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a[0]))),
                vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a[1]))),
                vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a[2]))),
                vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(a[3]))),
            ]
        }
    }

    #[inline(always)]
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                vfmaq_f32(c[0], a[0], b[0]),
                vfmaq_f32(c[1], a[1], b[1]),
                vfmaq_f32(c[2], a[2], b[2]),
                vfmaq_f32(c[3], a[3], b[3]),
            ]
        }
    }

    #[inline(always)]
    fn append_integer(self, mut integers: Self::Vector, value: Self::Vector) -> Self::Vector {
        for (integers, value) in integers.iter_mut().zip(value) {
            // SAFETY: the token proves that the processor has the instruction.
            *integers = unsafe {
                let known = vreinterpretq_s32_f32(*integers);
                vreinterpretq_f32_s32(vsliq_n_s32::<8>(vcvtnq_s32_f32(value), known))
            };
        }
        integers
    }

    #[inline(always)]
    fn dot_add(self, a: Self::Vector, b: Self::Vector, mut sums: Self::Vector) -> Self::Vector {
        if !DOT_PRODUCTS {
            let [a, b, sums] = [a, b, sums].map(|vector| self.store(vector).0);
            return self.load(&Block(Portable::<false>.dot_add(a, b, sums)));
        }
        for quarter in 0..4 {
            // SAFETY: the token proves that the processor has the instruction.
            sums[quarter] = unsafe { signed_dot_add(a[quarter], b[quarter], sums[quarter]) };
        }
        sums
    }

    #[inline(always)]
    fn sums_to_floats(self, mut sums: Self::Vector) -> Self::Vector {
        for sums in &mut sums {
            // SAFETY: the token proves that the processor has the instruction.
            *sums = unsafe { vcvtq_f32_s32(vreinterpretq_s32_f32(*sums)) };
        }
        sums
    }
}
