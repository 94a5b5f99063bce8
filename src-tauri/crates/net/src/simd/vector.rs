//! The vector operations that every instruction set provides.

pub const LANES: usize = 16;

/// Sixteen channels of one point: a cache line, and the unit of all storage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(64))]
pub struct Block(pub [f32; LANES]);

pub trait Simd: Copy {
    /// A [`Block`] that is held in registers.
    type Vector: Copy;
    /// Whether there are registers enough to multiply several blocks of outputs at once.
    const HAS_MANY_REGISTERS: bool;
    /// The width of the integers that this set multiplies fastest, 8 or 16. A lane holds as many
    /// of them as fit into its 32 bits.
    const INTEGER_BITS: usize;

    /// Compiles the task for this set, in a function of its own.
    fn run<T: SimdTask>(self, task: T) -> T::Output;

    /// Does the same, with any further instructions that the processor has for [`Simd::dot_add`].
    #[inline(always)]
    fn run_with_dot_products<T: SimdTask>(self, task: T) -> T::Output {
        self.run(task)
    }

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

    /// Shifts the integers of each lane up by one place, and puts in `value`, rounded.
    fn append_integer(self, integers: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// Adds the dot product of each lane's integers in `a` and `b` to its 32-bit integer in `sums`.
    fn dot_add(self, a: Self::Vector, b: Self::Vector, sums: Self::Vector) -> Self::Vector;
    /// Converts the sums of [`Simd::dot_add`] to floats.
    fn sums_to_floats(self, sums: Self::Vector) -> Self::Vector;

    /// Adds up the lanes.
    #[inline(always)]
    fn sum(self, a: Self::Vector) -> f32 {
        reduce(self.store(a), |a, b| a + b)
    }

    /// Returns the highest of the lanes.
    #[inline(always)]
    fn highest(self, a: Self::Vector) -> f32 {
        reduce(self.store(a), |a, b| if a > b { a } else { b })
    }

    /// Hints that a block is needed soon. The address need not be valid.
    #[inline(always)]
    fn prefetch(self, _block: *const Block) {}
}

/// Joins the lanes half against half.
#[inline(always)]
fn reduce(Block(mut values): Block, join: impl Fn(f32, f32) -> f32) -> f32 {
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            values[lane] = join(values[lane], values[lane + half]);
        }
    }
    values[0]
}

/// Work that can be compiled for any instruction set. `run` and all that it calls on the hot path
/// must be `#[inline(always)]`, and closures that compute with vectors must be avoided: what is
/// not inlined is compiled without the set.
pub trait SimdTask {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}
