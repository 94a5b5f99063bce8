//! How each rank turns the model's chances into a move: see `docs/opponents.md`.
//!
//! Sampling alone falls ever further short of the rank, since the model blurs what a strong player
//! sees clearly. So the stronger ranks keep closer to its first choice, and heed the network.

use dipan_rules::Size;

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
    /// What is taken from `care` on 9×9, and less on larger boards. The model has its small boards
    /// from a server whose kyu ranks are tougher than the others'.
    slack: f32,
}

/// Weakest first. The ranks between these are interpolated.
#[rustfmt::skip]
const KNOTS: [Style; 7] = [
    Style { kyu: 25.0, sharpness: 0.78, advice: 0.0,  roaming: 0.0, care: 0.0,  slack: 0.125 },
    Style { kyu: 21.0, sharpness: 0.87, advice: 0.0,  roaming: 0.0, care: 0.0,  slack: 0.097 },
    Style { kyu: 17.0, sharpness: 0.97, advice: 0.0,  roaming: 0.1, care: 0.0,  slack: 0.067 },
    Style { kyu: 13.0, sharpness: 1.15, advice: 0.0,  roaming: 0.3, care: 0.0,  slack: 0.04 },
    Style { kyu: 9.0,  sharpness: 1.15, advice: 0.12, roaming: 0.5, care: 0.0,  slack: 0.0 },
    Style { kyu: 5.0,  sharpness: 0.95, advice: 0.18, roaming: 0.2, care: 0.22, slack: 0.0 },
    Style { kyu: 1.0,  sharpness: 0.8,  advice: 0.8,  roaming: 0.6, care: 0.6,  slack: 0.0 },
];

impl Style {
    /// Of a beginner's likely moves, it leans to the worse ones.
    pub(crate) const FIRST_DAY: Style =
        Style { kyu: 30.0, sharpness: 0.7, advice: 0.0, roaming: 0.0, care: -0.1, slack: 0.12 };

    pub(super) fn care_on(self, size: Size) -> f32 {
        let smallness = (19.0 - (size.area() as f32).sqrt()) / 10.0;
        self.care - self.slack * smallness.clamp(0.0, 1.0)
    }

    pub(crate) fn of(level: LevelRank) -> Style {
        let kyu = level.rank().kyu();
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
            slack: between(weaker.slack, stronger.slack),
        }
    }
}
