//! The rank that someone played like. The `traits` of their moves in a game are weighed into
//! [`RankEvidence`], and that of one game or several gives a [`RankRange`].

mod traits;

use dipan_engine::Rank;
use serde::Serialize;
use ts_rs::TS;

pub use self::traits::MoveTraits;

/// What is expected of a player before any move is seen: a rank of the measured span.
const STRONGEST_KYU: f32 = -4.0;
const WEAKEST_KYU: f32 = 25.0;
/// How far a player's moves stay from their server's rank however many are seen, in ranks squared.
const PLAYER_VARIANCE: f32 = 6.0;
/// The range holds this share of the chance.
const COVERAGE: f32 = 0.8;
const STEPS_PER_RANK: usize = 4;

/// From traits to a rank, as `dipan-labeller people fit` prints it.
struct Calibration {
    constant: f32,
    weights: [f32; MoveTraits::COUNT],
    /// In ranks squared, for a game of `moves` moves a side.
    variance: f32,
    moves: f32,
}

const SMALL_BOARD: Calibration = Calibration {
    constant: -38.748,
    weights: [32.220, 3.207, 7.324, 1.125],
    variance: 85.2,
    moves: 25.0,
};
const LARGE_BOARD: Calibration = Calibration {
    constant: -12.076,
    weights: [46.670, 1.393, 2.742, -0.055],
    variance: 61.7,
    moves: 102.0,
};

/// What one game tells of a player's rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankEvidence {
    /// Right on average, so it may lie far outside the ranks. 1 dan is 0.
    pub kyu: f32,
    /// One over its variance from game to game.
    pub weight: f32,
}

/// The player's rank lies from `weakest` to `strongest` about four times in five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RankRange {
    pub rank: Rank,
    pub weakest: Rank,
    pub strongest: Rank,
}

impl Calibration {
    fn kyu(&self, traits: &MoveTraits) -> f32 {
        let terms = self.weights.iter().zip(traits.means).map(|(weight, mean)| weight * mean);
        self.constant + terms.sum::<f32>()
    }

    /// A longer game than usual tells no more, since its last moves are the plainest.
    fn game_variance(&self, traits: &MoveTraits) -> f32 {
        (self.variance - PLAYER_VARIANCE) * (self.moves / traits.moves as f32).max(1.0)
    }
}

impl From<MoveTraits> for RankEvidence {
    /// A board between 9×9 and 19×19 is judged partly as each.
    fn from(traits: MoveTraits) -> RankEvidence {
        let share = ((traits.size.area() as f32).sqrt() - 9.0) / 10.0;
        let between = |figure: fn(&Calibration, &MoveTraits) -> f32| {
            (1.0 - share) * figure(&SMALL_BOARD, &traits) + share * figure(&LARGE_BOARD, &traits)
        };
        RankEvidence {
            kyu: between(Calibration::kyu),
            weight: 1.0 / between(Calibration::game_variance),
        }
    }
}

impl RankRange {
    /// Of one player's games. `None` if they tell nothing.
    pub fn of(games: &[RankEvidence]) -> Option<RankRange> {
        let weight: f32 = games.iter().map(|game| game.weight).sum();
        let mean = games.iter().map(|game| game.weight * game.kyu).sum::<f32>() / weight;
        if !(weight > 0.0 && mean.is_finite()) {
            return None;
        }
        let variance = PLAYER_VARIANCE + 1.0 / weight;
        let steps = (WEAKEST_KYU - STRONGEST_KYU + 1.0) as usize * STEPS_PER_RANK;
        let kyu = |step: usize| STRONGEST_KYU - 0.5 + (step as f32 + 0.5) / STEPS_PER_RANK as f32;
        let misfit = |step| (kyu(step) - mean.clamp(-100.0, 100.0)).powi(2) / (2.0 * variance);
        let least = (0..steps).map(misfit).fold(f32::MAX, f32::min);
        let mut total = 0.0;
        let add = |step| {
            total += (least - misfit(step)).exp();
            total
        };
        let totals: Vec<f32> = (0..steps).map(add).collect();
        let quantile =
            |share: f32| Rank::from_kyu(kyu(totals.partition_point(|&sum| sum < share * total)));
        Some(RankRange {
            rank: quantile(0.5),
            weakest: quantile((1.0 + COVERAGE) / 2.0),
            strongest: quantile((1.0 - COVERAGE) / 2.0),
        })
    }
}
