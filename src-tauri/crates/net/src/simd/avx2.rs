use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::vector::{Block, Simd, SimdTask};

/// A token that can be created only on a processor with AVX2 and FMA, and with `VNNI` only on one
/// that has those dot products too.
#[derive(Clone, Copy)]
pub(super) struct Avx2<const VNNI: bool = false> {
    pub(super) has_vnni: bool,
}

impl Avx2 {
    /// Returns a token without VNNI, and then one with it, as far as the processor allows.
    pub(super) fn detect() -> impl Iterator<Item = Avx2> {
        let has_set = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        let choices = [false, true].into_iter();
        choices
            .filter(move |&has_vnni| has_set && (!has_vnni || is_x86_feature_detected!("avxvnni")))
            .map(|has_vnni| Avx2 { has_vnni })
    }
}

impl<const VNNI: bool> Avx2<VNNI> {
    /// This is assembly because the compiler would reorder integer sums until they no longer fit
    /// into the registers.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn dot_add_in_order(self, a: __m256, b: __m256, mut sums: __m256) -> __m256 {
        // SAFETY: the token proves that the processor has the instructions, which touch only
        // these registers.
        unsafe {
            match VNNI {
                true => asm!(
                    "{{vex}} vpdpwssd {sums}, {a}, {b}",
                    sums = inout(ymm_reg) sums, a = in(ymm_reg) a, b = in(ymm_reg) b,
                    options(pure, nomem, nostack, preserves_flags),
                ),
                false => asm!(
                    "vpmaddwd {products}, {a}, {b}",
                    "vpaddd {sums}, {sums}, {products}",
                    sums = inout(ymm_reg) sums, a = in(ymm_reg) a, b = in(ymm_reg) b, products = out(ymm_reg) _,
                    options(pure, nomem, nostack, preserves_flags),
                ),
            }
        }
        sums
    }
}

impl<const VNNI: bool> Simd for Avx2<VNNI> {
    type Vector = [__m256; 2];
    const HAS_MANY_REGISTERS: bool = false;
    const INTEGER_BITS: usize = 16;

    #[inline(never)]
    fn run<T: SimdTask>(self, task: T) -> T::Output {
        #[target_feature(enable = "avx2,fma")]
        fn run_with_avx2<T: SimdTask>(token: impl Simd, task: T) -> T::Output {
            task.run(token)
        }
        // SAFETY: the token proves that the processor has these features.
        unsafe { run_with_avx2(self, task) }
    }

    #[inline(always)]
    fn run_with_dot_products<T: SimdTask>(self, task: T) -> T::Output {
        if self.has_vnni { Avx2::<true> { has_vnni: true }.run(task) } else { self.run(task) }
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_set1_ps(value); 2] }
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
        unsafe { [_mm256_add_ps(a[0], b[0]), _mm256_add_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_sub_ps(a[0], b[0]), _mm256_sub_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_mul_ps(a[0], b[0]), _mm256_mul_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_div_ps(a[0], b[0]), _mm256_div_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_min_ps(a[0], b[0]), _mm256_min_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_max_ps(a[0], b[0]), _mm256_max_ps(a[1], b[1])] }
    }

    #[inline(always)]
    fn low_bits_to_exponent(self, a: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(a[0]))),
                _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(a[1]))),
            ]
        }
    }

    #[inline(always)]
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe { [_mm256_fmadd_ps(a[0], b[0], c[0]), _mm256_fmadd_ps(a[1], b[1], c[1])] }
    }

    #[inline(always)]
    fn append_integer(self, mut integers: Self::Vector, value: Self::Vector) -> Self::Vector {
        for (integers, value) in integers.iter_mut().zip(value) {
            // SAFETY: the token proves that the processor has the instruction.
            *integers = unsafe {
                let shifted = _mm256_slli_epi32::<16>(_mm256_castps_si256(*integers));
                _mm256_castsi256_ps(_mm256_blend_epi16::<0x55>(shifted, _mm256_cvtps_epi32(value)))
            };
        }
        integers
    }

    #[inline(always)]
    fn dot_add(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [self.dot_add_in_order(a[0], b[0], sums[0]), self.dot_add_in_order(a[1], b[1], sums[1])]
        }
    }

    #[inline(always)]
    fn sums_to_floats(self, sums: Self::Vector) -> Self::Vector {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            [
                _mm256_cvtepi32_ps(_mm256_castps_si256(sums[0])),
                _mm256_cvtepi32_ps(_mm256_castps_si256(sums[1])),
            ]
        }
    }

    #[inline(always)]
    fn sum(self, a: Self::Vector) -> f32 {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            let eight = _mm256_add_ps(a[0], a[1]);
            let four = _mm_add_ps(_mm256_castps256_ps128(eight), _mm256_extractf128_ps::<1>(eight));
            let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
            _mm_cvtss_f32(_mm_add_ss(two, _mm_movehdup_ps(two)))
        }
    }

    #[inline(always)]
    fn highest(self, a: Self::Vector) -> f32 {
        // SAFETY: the token proves that the processor has the instruction.
        unsafe {
            let eight = _mm256_max_ps(a[0], a[1]);
            let four = _mm_max_ps(_mm256_castps256_ps128(eight), _mm256_extractf128_ps::<1>(eight));
            let two = _mm_max_ps(four, _mm_movehl_ps(four, four));
            _mm_cvtss_f32(_mm_max_ss(two, _mm_movehdup_ps(two)))
        }
    }

    #[inline(always)]
    fn prefetch(self, block: *const Block) {
        // SAFETY: a prefetch reads nothing and never faults, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(block.cast()) }
    }
}
