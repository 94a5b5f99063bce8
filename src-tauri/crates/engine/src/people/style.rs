//! How each rank turns the model's chances into a move: see `docs/opponents.md`.
//!
//! Sampling alone falls ever further short of the rank, since the model blurs what a strong player
//! sees clearly. So the stronger ranks keep closer to its first choice, and heed the network.

use super::LevelRank;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// The rank that the model is told.
    pub(super) kyu: f32,
    /// The power to which the model's chances are raised.
    pub(super) sharpness: f32,
    /// The same for the network's chances, by which they are multiplied.
    pub(super) advice: f32,
    /// Added to the logarithm of a far move's weight. Such moves share their chance among many
    /// points, so sharpening alone would leave too few of them.
    pub(super) roaming: f32,
    /// What a point of lead, one move on, adds to the logarithm of a move's weight.
    pub(super) care: f32,
}

/// Weakest first. The ranks between these are interpolated.
const KNOTS: [Style; 7] = [
    Style { kyu: 25.0, sharpness: 1.0, advice: 0.0, roaming: 0.0, care: 0.0 },
    Style { kyu: 21.0, sharpness: 1.0, advice: 0.0, roaming: 0.0, care: 0.0 },
    Style { kyu: 17.0, sharpness: 1.2, advice: 0.0, roaming: 0.0, care: 0.0 },
    Style { kyu: 13.0, sharpness: 1.4, advice: 0.1, roaming: 0.0, care: 0.0 },
    Style { kyu: 9.0, sharpness: 1.5, advice: 0.3, roaming: 0.0, care: 0.0 },
    Style { kyu: 5.0, sharpness: 1.5, advice: 0.8, roaming: 0.0, care: 0.0 },
    Style { kyu: 1.0, sharpness: 1.5, advice: 1.5, roaming: 0.0, care: 0.5 },
];

impl Style {
    /// Of a beginner's likely moves, it leans to the worse ones.
    pub(crate) const FIRST_DAY: Style =
        Style { kyu: 30.0, sharpness: 0.7, advice: 0.0, roaming: 0.0, care: -0.2 };

    pub(crate) fn of(level: LevelRank) -> Style {
        let kyu = level.rank().kyu();
        if let Ok(text) = std::env::var(format!("TUNE_{kyu}")) {
            let v: Vec<f32> = text.split(',').map(|it| it.parse().unwrap()).collect();
            return Style { kyu: v[0], sharpness: v[1], advice: v[2], care: v[3], roaming: v[4] };
        }
        let next = KNOTS.iter().position(|knot| knot.kyu < kyu).unwrap_or(KNOTS.len() - 1).max(1);
        let (weaker, stronger) = (KNOTS[next - 1], KNOTS[next]);
        let share = (weaker.kyu - kyu) / (weaker.kyu - stronger.kyu);
        let between = |from: f32, to: f32| from + share * (to - from);
        Style {
            kyu,
            sharpness: between(weaker.sharpness, stronger.sharpness),
            advice: between(weaker.advice, stronger.advice),
            roaming: between(weaker.roaming, stronger.roaming),
            care: between(weaker.care, stronger.care),
        }
    }
}
