use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Block, Simd, SimdTask};

/// A token that can be created only on a processor with AVX-512 F and BW, and with `VNNI` only on
/// one that has those dot products too.
#[derive(Clone, Copy)]
pub(super) struct Avx512<const VNNI: bool = false> {
    pub(super) has_vnni: bool,
}

impl Avx512 {
    /// Returns a token without VNNI, and then one with it, as far as the processor allows.
    pub(super) fn detect() -> impl Iterator<Item = Avx512> {
        let has_set = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        let choices = [false, true].into_iter();
        choices
            .filter(move |&has_vnni| {
                has_set && (!has_vnni || is_x86_feature_detected!("avx512vnni"))
            })
            .map(|has_vnni| Avx512 { has_vnni })
    }
}

impl<const VNNI: bool> Avx512<VNNI> {
    /// This is assembly because the compiler would reorder integer sums until they no longer fit
    /// into the registers.
    #[inline]
    #[target_feature(enable = "avx512f,avx512bw")]
    fn dot_add_in_order(self, a: __m512, b: __m512, mut sums: __m512) -> __m512 {
        // Without its type, a build for a processor with AVX-512 gives this a register of one byte.
        let _products: __m512;
        // SAFETY: the token proves that the processor has the instructions, which touch only
        // these registers.
        unsafe {
            match VNNI {
                true => asm!(
                    "vpdpwssd {sums}, {a}, {b}",
                    sums = inout(zmm_reg) sums, a = in(zmm_reg) a, b = in(zmm_reg) b,
                    options(pure, nomem, nostack, preserves_flags),
                ),
                false => asm!(
                    "vpmaddwd {products}, {a}, {b}",
                    "vpaddd {sums}, {sums}, {products}",
                    sums = inout(zmm_reg) sums, a = in(zmm_reg) a, b = in(zmm_reg) b, products = out(zmm_reg) _products,
                    options(pure, nomem, nostack, preserves_flags),
                ),
            }
        }
        sums
    }
}

impl<const VNNI: bool> Simd for Avx512<VNNI> {
    type Vector = __m512;
    const HAS_MANY_REGISTERS: bool = true;
    const INTEGER_BITS: usize = 16;

    #[inline(never)]
    fn run<T: SimdTask>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx512f,avx512bw")]
        fn run_with_avx512<T: SimdTask>(token: impl Simd, task: T) -> T::Output {
            task.run(token)
        }
        // SAFETY: the token proves that the processor has these features.
        unsafe { run_with_avx512(self, task) }
    }

    #[inline(always)]
    fn run_with_dot_products<T: SimdTask>(self, task: T) -> T::Output {
        if self.has_vnni { Avx512::<true> { has_vnni: true }.run(task) } else { self.run(task) }
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_set1_ps(value) }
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
        unsafe { _mm512_add_ps(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_sub_ps(a, b) }
    }

    #[inline(always)]
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_mul_ps(a, b) }
    }

    #[inline(always)]
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_div_ps(a, b) }
    }

    #[inline(always)]
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_min_ps(a, b) }
    }

    #[inline(always)]
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_max_ps(a, b) }
    }

    #[inline(always)]
    fn low_bits_to_exponent(self, a: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(a))) }
    }

    #[inline(always)]
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_fmadd_ps(a, b, c) }
    }

    #[inline(always)]
    fn append_integer(self, integers: Self::Vector, value: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            let shifted = _mm512_slli_epi32::<16>(_mm512_castps_si512(integers));
            _mm512_castsi512_ps(_mm512_mask_blend_epi16(
                0x5555_5555,
                shifted,
                _mm512_cvtps_epi32(value),
            ))
        }
    }

    #[inline(always)]
    fn dot_add(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { self.dot_add_in_order(a, b, sums) }
    }

    #[inline(always)]
    fn sums_to_floats(self, sums: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_cvtepi32_ps(_mm512_castps_si512(sums)) }
    }

    #[inline(always)]
    fn sum(self, a: Self::Vector) -> f32 {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_reduce_add_ps(a) }
    }

    #[inline(always)]
    fn highest(self, a: Self::Vector) -> f32 {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { _mm512_reduce_max_ps(a) }
    }

    #[inline(always)]
    fn prefetch(self, block: *const Block) {
        // SAFETY: a prefetch reads nothing and never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(block.cast()) }
    }
}
