use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// GNU Go 3.8, from which all Elo here is counted, plays at about this kyu.
const KYU_AT_ZERO_ELO: f32 = 8.0;
const WEAKEST_KYU: u8 = 30;
const STRONGEST_DAN: u8 = 9;

/// A player's rank, written as `30k` to `1k` or `1d` to `9d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "grade", content = "number", rename_all = "snake_case")]
pub enum Rank {
    Kyu(u8),
    Dan(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no rank from {WEAKEST_KYU}k to {STRONGEST_DAN}d")]
pub struct UnknownRank(String);

impl Rank {
    /// The Elo between two ranks on 9×9, where people four ranks apart score about seven to three.
    pub const ELO_PER_RANK: f32 = 45.0;

    pub(crate) fn from_elo(elo: f32) -> Rank {
        Rank::from_kyu(KYU_AT_ZERO_ELO - elo / Rank::ELO_PER_RANK)
    }

    pub fn elo(self) -> f32 {
        (KYU_AT_ZERO_ELO - self.kyu()) * Rank::ELO_PER_RANK
    }

    /// Returns the rank nearest to a fractional kyu.
    pub fn from_kyu(kyu: f32) -> Rank {
        match kyu.round() {
            kyu @ 1.0.. => Rank::Kyu(kyu.min(WEAKEST_KYU.into()) as u8),
            kyu => Rank::Dan((1.0 - kyu).min(STRONGEST_DAN.into()) as u8),
        }
    }

    /// Returns the rank as a kyu number that continues into the dan ranks: 1 dan is 0.
    pub fn kyu(self) -> f32 {
        match self {
            Rank::Kyu(number) => f32::from(number),
            Rank::Dan(number) => 1.0 - f32::from(number),
        }
    }
}

/// A rank that one of the human-like opponents plays at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HumanLikeRank(i8);

impl HumanLikeRank {
    /// These are in kyu, where 1 dan is 0.
    const WEAKEST_KYU: i8 = 25;
    pub(crate) const STRONGEST: HumanLikeRank = HumanLikeRank(-4);

    /// Lists these ranks, weakest first.
    pub(crate) fn all() -> impl Iterator<Item = HumanLikeRank> {
        (HumanLikeRank::STRONGEST.0..=HumanLikeRank::WEAKEST_KYU).rev().map(HumanLikeRank)
    }

    pub fn rank(self) -> Rank {
        Rank::from_kyu(self.0.into())
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rank::Kyu(number) => write!(f, "{number}k"),
            Rank::Dan(number) => write!(f, "{number}d"),
        }
    }
}

impl FromStr for Rank {
    type Err = UnknownRank;

    fn from_str(text: &str) -> Result<Rank, UnknownRank> {
        let mut all = (1..=WEAKEST_KYU).map(Rank::Kyu).chain((1..=STRONGEST_DAN).map(Rank::Dan));
        all.find(|rank| rank.to_string() == text).ok_or_else(|| UnknownRank(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dan_follows_one_kyu() {
        let ranks = [-9000.0, 0.0, 315.0, 360.0, 9000.0].map(Rank::from_elo);
        assert_eq!(ranks, [Rank::Kyu(30), Rank::Kyu(8), Rank::Kyu(1), Rank::Dan(1), Rank::Dan(9)]);
        assert_eq!(ranks.map(|rank| Rank::from_elo(rank.elo())), ranks);
        assert_eq!(ranks.map(|rank| rank.to_string().parse()), ranks.map(Ok));
    }

    #[test]
    fn other_texts_are_no_ranks() {
        assert!(
            ["", "k", "0k", "31k", "10d", "5"].iter().all(|text| text.parse::<Rank>().is_err())
        );
    }
}
