//! A few operations on 16 floats, once for each instruction set. All `unsafe` is here.
//!
//! Each set has a token type that can only be had on a processor that supports it. Kernels are
//! safe code, generic over the token, and are inlined into [`Simd::run`], which
//! compiles them with that set switched on.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod vector;

use std::hint::black_box;

pub(crate) use self::portable::Portable;
pub use self::vector::{Block, LANES, Simd, SimdTask};

/// An instruction set that this processor has.
#[derive(Clone, Copy)]
pub struct InstructionSet(Token);

#[derive(Clone, Copy)]
enum Token {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl InstructionSet {
    /// Lists the instruction sets that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = InstructionSet> {
        let tokens = std::iter::once(Token::Portable);
        #[cfg(target_arch = "x86_64")]
        let tokens = tokens
            .chain(avx2::Avx2::detect().map(Token::Avx2))
            .chain(avx512::Avx512::detect().map(Token::Avx512));
        #[cfg(target_arch = "aarch64")]
        let tokens = tokens.chain(neon::Neon::detect().map(Token::Neon));
        tokens.map(InstructionSet)
    }

    pub fn best() -> InstructionSet {
        InstructionSet::available().last().unwrap_or(InstructionSet(Token::Portable))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Token::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(token) => ["avx2", "avx2-vnni"][usize::from(token.has_vnni)],
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(token) => ["avx512", "avx512-vnni"][usize::from(token.has_vnni)],
            #[cfg(target_arch = "aarch64")]
            Token::Neon(token) => ["neon", "neon-dotprod"][usize::from(token.has_dot_products)],
        }
    }

    /// Whether this set multiplies integers faster than floats.
    pub(crate) fn has_fast_integers(self) -> bool {
        match self.0 {
            Token::Portable => false,
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) | Token::Avx512(_) => true,
            #[cfg(target_arch = "aarch64")]
            Token::Neon(token) => token.has_dot_products,
        }
    }

    /// Runs nothing but independent multiply-adds, for a benchmark to time, and returns their
    /// number.
    pub fn run_peak_multiply_adds(self, rounds: u64) -> u64 {
        self.run(PeakBenchmark(rounds))
    }

    pub fn run<T: SimdTask>(self, task: T) -> T::Output {
        match self.0 {
            Token::Portable => Portable::<false>.run(task),
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(token) => token.run(task),
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(token) => token.run(task),
            #[cfg(target_arch = "aarch64")]
            Token::Neon(token) => token.run(task),
        }
    }
}

struct PeakBenchmark(u64);

impl SimdTask for PeakBenchmark {
    type Output = u64;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> u64 {
        let chains = if S::HAS_MANY_REGISTERS { 12 } else { 6 };
        let factor = simd.splat(black_box(0.5));
        let mut sums = [factor; 12];
        for sum in &mut sums {
            *sum = simd.load(&black_box(Block([1.0; LANES])));
        }
        for _ in 0..self.0 {
            for sum in &mut sums[..chains] {
                *sum = simd.mul_add(factor, factor, *sum);
            }
        }
        for &sum in &sums[..chains] {
            black_box(simd.store(sum));
        }
        self.0 * (chains * LANES) as u64
    }
}
