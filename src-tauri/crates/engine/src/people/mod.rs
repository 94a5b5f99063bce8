//! The opponents that play like people. An `imitator` samples the model of people in the `style` of
//! its rank, and the `teacher` picks gentle moves. Both choose among the `choices` that a person with
//! manners has, and neither looks at the clock or resigns.

mod choices;
mod imitator;
mod style;
mod teacher;

pub(crate) use self::imitator::Imitator;
pub(crate) use self::style::Style;
pub(crate) use self::teacher::Teacher;
use crate::Rank;

/// A rank that has an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelRank(u8);

impl LevelRank {
    const WEAKEST_KYU: u8 = 25;
    pub(crate) const STRONGEST: LevelRank = LevelRank(1);

    /// Weakest first.
    pub(crate) fn all() -> impl Iterator<Item = LevelRank> {
        (LevelRank::STRONGEST.0..=LevelRank::WEAKEST_KYU).rev().map(LevelRank)
    }

    pub fn rank(self) -> Rank {
        Rank::Kyu(self.0)
    }
}
