//! Estimates the rank that someone played like. The [`MoveTraits`] of their moves in one game give
//! [`RankEvidence`], and the evidence of one game or several gives a [`RankRange`].

mod traits;

use dipan_engine::Rank;
use dipan_net::RankRegression;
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
/// A range of more ranks than this holds most club players, and tells a player nothing.
const WIDEST_TELLING_RANGE: f32 = 11.0;
/// The probabilities of the ranks are summed in this many steps for each rank.
const STEPS_PER_RANK: usize = 4;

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

fn estimated_kyu(model: &RankRegression, traits: &MoveTraits) -> f32 {
    let terms = model.weights.iter().zip(traits.means).map(|(weight, mean)| weight * mean);
    model.constant + terms.sum::<f32>()
}

/// A short game has a larger variance. A long one has no smaller, since its last moves are obvious.
fn game_variance(model: &RankRegression, traits: &MoveTraits) -> f32 {
    (model.variance - IRREDUCIBLE_RANK_VARIANCE)
        * (model.usual_moves / traits.moves as f32).max(1.0)
}

impl From<MoveTraits> for RankEvidence {
    /// On a board between 9×9 and 19×19, it interpolates the models of those two.
    fn from(traits: MoveTraits) -> RankEvidence {
        let share = ((traits.size.area() as f32).sqrt() - 9.0) / 10.0;
        let interpolate = |figure: fn(&RankRegression, &MoveTraits) -> f32| {
            (1.0 - share) * figure(&traits.fit.rank_on_9x9, &traits)
                + share * figure(&traits.fit.rank_on_19x19, &traits)
        };
        RankEvidence { kyu: interpolate(estimated_kyu), weight: 1.0 / interpolate(game_variance) }
    }
}

impl RankRange {
    /// Whether the range is narrow enough to be worth showing.
    pub fn is_telling(&self) -> bool {
        self.weakest.kyu() - self.strongest.kyu() <= WIDEST_TELLING_RANGE
    }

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
