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

use std::hint::black_box;

pub(crate) use self::portable::Portable;

pub(crate) const LANES: usize = 16;

/// Sixteen channels of one point: a cache line, and the unit of all storage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [f32; LANES]);

impl Block {
    #[inline(always)]
    pub(crate) fn sum(self) -> f32 {
        self.reduce(|a, b| a + b)
    }

    #[inline(always)]
    pub(crate) fn highest(self) -> f32 {
        self.reduce(|a, b| if a > b { a } else { b })
    }

    /// By halves, which compiles to a few vector instructions.
    #[inline(always)]
    fn reduce(self, join: impl Fn(f32, f32) -> f32) -> f32 {
        let mut values = self.0;
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                values[lane] = join(values[lane], values[lane + half]);
            }
        }
        values[0]
    }
}

pub(crate) trait Simd: Copy {
    /// A block in registers.
    type Vector: Copy;
    /// Whether there are registers enough to multiply several blocks of outputs at once.
    const IS_WIDE: bool;

    /// Compiles the task for this set, in a function of its own.
    fn run<T: Task>(self, task: T) -> T::Output;

    fn splat(self, value: f32) -> Self::Vector;
    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts the bits of each float left, so that the lowest become its exponent.
    fn low_bits_to_exponent(self, a: Self::Vector) -> Self::Vector;
    /// `a * b + c`
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;

    /// Hints that a block is needed soon. The address need not be valid.
    #[inline(always)]
    fn prefetch(self, _block: *const Block) {}
}

/// Work that can be compiled for any instruction set. `run` and all that it calls on the hot path
/// must be `#[inline(always)]`, and closures that compute with vectors must be avoided: what is
/// not inlined is compiled without the set.
pub(crate) trait Task {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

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
    /// Slowest first.
    pub(crate) fn available() -> impl Iterator<Item = InstructionSet> {
        let tokens = [
            Some(Token::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Token::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Token::Avx512),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Token::Neon),
        ];
        tokens.into_iter().flatten().map(InstructionSet)
    }

    pub fn best() -> InstructionSet {
        InstructionSet::available().last().unwrap_or(InstructionSet(Token::Portable))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Token::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Token::Neon(_) => "neon",
        }
    }

    /// Does nothing but independent multiply-adds, for a benchmark to time. Returns how many.
    pub fn saturate(self, rounds: u64) -> u64 {
        self.run(Saturate(rounds))
    }

    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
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

struct Saturate(u64);

impl Task for Saturate {
    type Output = u64;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> u64 {
        let chains = if S::IS_WIDE { 12 } else { 6 };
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
