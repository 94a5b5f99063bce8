use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// GNU Go 3.8, from which all Elo here is counted, plays at about this kyu.
const ANCHOR_KYU: f32 = 8.0;
const WEAKEST_KYU: f32 = 30.0;
const STRONGEST_DAN: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "grade", content = "number", rename_all = "snake_case")]
pub enum Rank {
    Kyu(u8),
    Dan(u8),
}

impl Rank {
    /// The custom of the Go servers. No match of ours has tested it against people.
    pub const ELO_PER_RANK: f32 = 100.0;

    pub fn from_elo(elo: f32) -> Rank {
        match (ANCHOR_KYU - elo / Rank::ELO_PER_RANK).round() {
            kyu @ 1.0.. => Rank::Kyu(kyu.min(WEAKEST_KYU) as u8),
            kyu => Rank::Dan((1.0 - kyu).min(STRONGEST_DAN) as u8),
        }
    }

    pub fn elo(self) -> f32 {
        let kyu = match self {
            Rank::Kyu(number) => f32::from(number),
            Rank::Dan(number) => 1.0 - f32::from(number),
        };
        (ANCHOR_KYU - kyu) * Rank::ELO_PER_RANK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dan_follows_one_kyu() {
        let ranks = [-9000.0, 0.0, 700.0, 800.0, 9000.0].map(Rank::from_elo);
        assert_eq!(ranks, [Rank::Kyu(30), Rank::Kyu(8), Rank::Kyu(1), Rank::Dan(1), Rank::Dan(9)]);
        assert_eq!(ranks.map(|rank| Rank::from_elo(rank.elo())), ranks);
    }
}
