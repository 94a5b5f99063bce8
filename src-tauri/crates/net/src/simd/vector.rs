//! The vector operations that every instruction set provides.

pub const LANES: usize = 16;

/// Sixteen channels of one point: a cache line, and the unit of all storage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct Block(pub [f32; LANES]);

impl Block {
    #[inline(always)]
    pub fn sum(self) -> f32 {
        self.reduce(|a, b| a + b)
    }

    #[inline(always)]
    pub(crate) fn highest(self) -> f32 {
        self.reduce(|a, b| if a > b { a } else { b })
    }

    /// Joins the lanes half against half, which compiles to a few vector instructions.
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

pub trait Simd: Copy {
    /// A [`Block`] that is held in registers.
    type Vector: Copy;
    /// Whether there are registers enough to multiply several blocks of outputs at once.
    const HAS_MANY_REGISTERS: bool;

    /// Compiles the task for this set, in a function of its own.
    fn run<T: SimdTask>(self, task: T) -> T::Output;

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
    /// Returns `a * b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;

    /// Hints that a block is needed soon. The address need not be valid.
    #[inline(always)]
    fn prefetch(self, _block: *const Block) {}
}

/// Work that can be compiled for any instruction set. `run` and all that it calls on the hot path
/// must be `#[inline(always)]`, and closures that compute with vectors must be avoided: what is
/// not inlined is compiled without the set.
pub trait SimdTask {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}
