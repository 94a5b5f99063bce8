use std::f32::consts::FRAC_2_PI;

use dipan_net::Evaluation;
use dipan_rules::{Color, Count, Grid, PointSet, Position};

use super::parameters::PARAMETERS;

/// The value of a position, or the mean value of a subtree.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    /// Black's chance to win. A draw or a game without result counts half.
    pub black_win: f32,
    pub black_lead: f32,
    /// The mean and the mean square of the final score.
    pub black_score: f32,
    pub score_squared: f32,
    black_win_squared: f32,
}

impl Value {
    pub(super) fn of(evaluation: &Evaluation) -> Value {
        let &Evaluation { black_lead, black_score, score_squared, .. } = evaluation;
        let black_win = evaluation.black_win + evaluation.no_result / 2.0;
        Value {
            black_win,
            black_lead,
            black_score,
            score_squared,
            black_win_squared: black_win.powi(2),
        }
    }

    /// Counts the game as if it ended here. A chain is dead if the other side is expected to own
    /// it.
    pub(super) fn by_final_score(position: &Position, black_ownership: &Grid<f32>) -> Value {
        let board = position.board();
        let is_dead = |&(head, color): &(_, Color)| {
            board.chain(head).map(|stone| black_ownership[stone]).sum::<f32>() * color.sign() < 0.0
        };
        let dead: PointSet =
            board.chains().filter(is_dead).flat_map(|(head, _)| board.chain(head)).collect();
        let count = Count::new(position, &dead);
        let black_win = count.outcome().winner().map_or(0.5, |winner| 0.5 + winner.sign() / 2.0);
        let lead = count.black_lead();
        Value {
            black_win,
            black_lead: lead,
            black_score: lead,
            score_squared: lead * lead,
            black_win_squared: black_win.powi(2),
        }
    }

    /// Moves `share` of the way toward `other`.
    pub(super) fn blend(&mut self, other: &Value, share: f32) {
        self.black_win += share * (other.black_win - self.black_win);
        self.black_lead += share * (other.black_lead - self.black_lead);
        self.black_score += share * (other.black_score - self.black_score);
        self.score_squared += share * (other.score_squared - self.score_squared);
        self.black_win_squared += share * (other.black_win_squared - self.black_win_squared);
    }

    /// Returns how far the chance to win lies above its lower confidence bound, after that many
    /// visits.
    pub(super) fn win_margin(&self, visits: u32) -> f32 {
        let visits = visits as f32;
        let borrowed = PARAMETERS.prior_variance / visits.powi(3);
        let variance = (self.black_win_squared - self.black_win.powi(2)).max(0.0) + borrowed;
        PARAMETERS.lcb_standard_errors * (variance / visits).sqrt()
    }
}

/// What the search maximises: winning first, and then points.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Utility {
    /// Points matter most around the score that is expected now, so that the search keeps trying
    /// when the game is decided.
    expected_black_score: f32,
    side: f32,
    /// The part of the utility of winning that goes to points instead.
    score_weight: f32,
}

impl Utility {
    pub(super) fn new(position: &Position, root: &Value) -> Utility {
        Utility {
            expected_black_score: PARAMETERS.expected_score_share * root.black_score,
            side: (position.size().area() as f32).sqrt(),
            score_weight: if position.rules().handicap > 0 {
                PARAMETERS.score_weight_with_handicap
            } else {
                0.0
            },
        }
    }

    /// Returns Black's utility, from −1.4 to 1.4.
    pub(super) fn for_black(&self, value: &Value) -> f32 {
        // A score that is still uncertain flattens the curve.
        let deviation = (value.score_squared - value.black_score.powi(2)).max(0.0).sqrt();
        let squash = |points: f32, scale: f32| FRAC_2_PI * (points / scale.hypot(deviation)).atan();
        let surprise = value.black_score - self.expected_black_score;
        (1.0 - self.score_weight) * (2.0 * value.black_win - 1.0)
            + PARAMETERS.score_utility
                * squash(value.black_score, PARAMETERS.score_scale * self.side)
            + (PARAMETERS.surplus_utility + self.score_weight)
                * squash(surprise, PARAMETERS.surplus_scale * self.side)
    }
}
