//! Sets of points in a window on the board, packed so that a step in any direction is one shift.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The number of words for a window of up to 15×16 points, which holds most fights.
pub(crate) const SMALL: usize = 4;
/// The number of words for a window of up to 20×21 points.
pub(crate) const LARGE: usize = 7;

/// A set of points, row by row. Each row ends with a spare bit, so a shift cannot wrap round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>(pub(crate) [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const NONE: Self = Bits([0; WORDS]);
    /// The number of bits in a row, and also the number of rows.
    pub(crate) const STRIDE: usize = (64 * WORDS).isqrt();

    #[inline(always)]
    pub(crate) fn one(index: usize) -> Self {
        Bits(array::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    #[inline(always)]
    pub(crate) fn contains(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(64 * word + bit)
        })
    }

    #[inline(always)]
    fn shifted_forward(self, by: usize) -> Self {
        let carry = |word: usize| if word == 0 { 0 } else { self.0[word - 1] >> (64 - by) };
        let carries = by > 1 || 64 % Self::STRIDE != 0;
        Bits(array::from_fn(|word| self.0[word] << by | if carries { carry(word) } else { 0 }))
    }

    #[inline(always)]
    fn shifted_back(self, by: usize) -> Self {
        let carry = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - by));
        let carries = by > 1 || 64 % Self::STRIDE != 0;
        Bits(array::from_fn(|word| self.0[word] >> by | if carries { carry(word) } else { 0 }))
    }

    /// The set moved one step in each of the four directions.
    #[inline(always)]
    pub(crate) fn steps(self) -> [Self; 4] {
        [
            self.shifted_forward(1),
            self.shifted_back(1),
            self.shifted_forward(Self::STRIDE),
            self.shifted_back(Self::STRIDE),
        ]
    }

    /// The set moved one step along each of the four diagonals.
    #[inline(always)]
    pub(crate) fn diagonal_steps(self) -> [Self; 4] {
        [
            self.shifted_forward(Self::STRIDE - 1),
            self.shifted_back(Self::STRIDE - 1),
            self.shifted_forward(Self::STRIDE + 1),
            self.shifted_back(Self::STRIDE + 1),
        ]
    }

    /// The points next to any of these. Some may be off the board.
    #[inline(always)]
    pub(crate) fn beside(self) -> Self {
        let [right, left, down, up] = self.steps();
        right | left | down | up
    }

    /// The points that are in at least two of the four sets.
    #[inline(always)]
    pub(crate) fn in_two_of([a, b, c, d]: [Self; 4]) -> Self {
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    /// These points, and all that can be reached from them over points of `within`.
    #[inline(always)]
    pub(crate) fn flood(mut self, within: Self) -> Self {
        loop {
            let added = (self.beside() & within) - self;
            if added.is_empty() {
                return self;
            }
            self |= added;
        }
    }

    /// The connected parts of this set that hold a point of `seeds`.
    #[inline(always)]
    pub(crate) fn parts_at(self, seeds: Self) -> impl Iterator<Item = Self> {
        let mut seeds = seeds & self;
        std::iter::from_fn(move || {
            let part = Self::one(seeds.first()?).flood(self);
            seeds -= part;
            Some(part)
        })
    }
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::NONE, |all, index| all | Self::one(index))
    }
}

macro_rules! set_operation {
    ($Trait:ident $method:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $Trait for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Bits(array::from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $word
                }))
            }
        }

        impl<const WORDS: usize> $Assign for Bits<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operation!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operation!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operation!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
