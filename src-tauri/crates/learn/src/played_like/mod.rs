//! Estimates the rank that someone played like. The [`MoveTraits`] of their moves in one game give
//! [`RankEvidence`], and the evidence of one game or several gives a [`RankRange`].

mod traits;

use dipan_engine::Rank;
use serde::Serialize;
use ts_rs::TS;

pub use self::traits::MoveTraits;

/// No estimate is stronger than this, since the calibration measured no stronger players.
const STRONGEST_KYU: f32 = -4.0;
/// No estimate is weaker than this, since the calibration measured no weaker players.
const WEAKEST_KYU: f32 = 25.0;
/// However many games are seen, a player's moves differ from their rank on a server by this
/// variance, in ranks squared.
const IRREDUCIBLE_RANK_VARIANCE: f32 = 6.0;
/// A player's true rank lies in the estimated range with this probability.
const RANGE_CONFIDENCE: f32 = 0.8;
/// The probabilities of the ranks are summed in this many steps for each rank.
const STEPS_PER_RANK: usize = 4;

/// A linear model from the features of moves to a rank, as `dipan-labeller people fit` prints it.
struct RankRegression {
    constant: f32,
    weights: [f32; MoveTraits::COUNT],
    /// The model's error in ranks squared, for a game of the usual length.
    variance: f32,
    /// The number of moves that one side makes in a game of the usual length.
    usual_moves: f32,
}

const CALIBRATION_9X9: RankRegression = RankRegression {
    constant: -38.748,
    weights: [32.220, 3.207, 7.324, 1.125],
    variance: 85.2,
    usual_moves: 25.0,
};
const CALIBRATION_19X19: RankRegression = RankRegression {
    constant: -12.076,
    weights: [46.670, 1.393, 2.742, -0.055],
    variance: 61.7,
    usual_moves: 102.0,
};

/// What one game tells of a player's rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankEvidence {
    /// An unbiased estimate, where 1 dan is 0. One game's may lie far outside the real ranks.
    pub kyu: f32,
    /// The inverse of the estimate's variance from game to game.
    pub weight: f32,
}

/// The player's rank lies from `weakest` to `strongest` about four times in five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RankRange {
    pub rank: Rank,
    pub weakest: Rank,
    pub strongest: Rank,
}

impl RankRegression {
    fn kyu(&self, traits: &MoveTraits) -> f32 {
        let terms = self.weights.iter().zip(traits.means).map(|(weight, mean)| weight * mean);
        self.constant + terms.sum::<f32>()
    }

    /// A short game has a larger variance. A long one has no smaller, since its last moves are obvious.
    fn game_variance(&self, traits: &MoveTraits) -> f32 {
        (self.variance - IRREDUCIBLE_RANK_VARIANCE)
            * (self.usual_moves / traits.moves as f32).max(1.0)
    }
}

impl From<MoveTraits> for RankEvidence {
    /// For a board interpolate 9×9 and 19×19, it interpolates interpolate the models of those two.
    fn from(traits: MoveTraits) -> RankEvidence {
        let share = ((traits.size.area() as f32).sqrt() - 9.0) / 10.0;
        let interpolate = |figure: fn(&RankRegression, &MoveTraits) -> f32| {
            (1.0 - share) * figure(&CALIBRATION_9X9, &traits)
                + share * figure(&CALIBRATION_19X19, &traits)
        };
        RankEvidence {
            kyu: interpolate(RankRegression::kyu),
            weight: 1.0 / interpolate(RankRegression::game_variance),
        }
    }
}

impl RankRange {
    /// Combines the evidence of one player's games, or gives `None` if there is none.
    pub fn of(games: &[RankEvidence]) -> Option<RankRange> {
        let weight: f32 = games.iter().map(|game| game.weight).sum();
        let mean = games.iter().map(|game| game.weight * game.kyu).sum::<f32>() / weight;
        if !(weight > 0.0 && mean.is_finite()) {
            return None;
        }
        let variance = IRREDUCIBLE_RANK_VARIANCE + 1.0 / weight;
        let steps = (WEAKEST_KYU - STRONGEST_KYU + 1.0) as usize * STEPS_PER_RANK;
        let kyu = |step: usize| STRONGEST_KYU - 0.5 + (step as f32 + 0.5) / STEPS_PER_RANK as f32;
        let squared_error =
            |step| (kyu(step) - mean.clamp(-100.0, 100.0)).powi(2) / (2.0 * variance);
        let least_error = (0..steps).map(squared_error).fold(f32::MAX, f32::min);
        let mut total = 0.0;
        let add = |step| {
            total += (least_error - squared_error(step)).exp();
            total
        };
        let totals: Vec<f32> = (0..steps).map(add).collect();
        let quantile =
            |share: f32| Rank::from_kyu(kyu(totals.partition_point(|&sum| sum < share * total)));
        Some(RankRange {
            rank: quantile(0.5),
            weakest: quantile((1.0 + RANGE_CONFIDENCE) / 2.0),
            strongest: quantile((1.0 - RANGE_CONFIDENCE) / 2.0),
        })
    }
}
