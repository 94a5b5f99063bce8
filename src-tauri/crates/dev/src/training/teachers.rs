//! Labels a position with the mean of two networks, which is nearer to the truth than either.

use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::Position;
use rand::Rng;

/// KataGo's older networks were trained on no smaller board.
const SMALLEST_SIDE_OF_SECOND: usize = 9;

pub(crate) struct Teachers {
    pub(crate) first: Network,
    pub(crate) second: Network,
}

impl Teachers {
    /// Each teacher sees the position under a random symmetry of its own.
    pub(crate) fn label(&self, position: &Position, random: &mut impl Rng) -> Evaluation {
        let size = position.size();
        let mut label = self.first.evaluate(position, Symmetry::from_bits(random.random()));
        if size.columns().min(size.rows()) < SMALLEST_SIDE_OF_SECOND {
            return label;
        }
        let other = self.second.evaluate(position, Symmetry::from_bits(random.random()));
        let join = |own: &mut f32, other: f32| *own = own.midpoint(other);
        for at in size.points() {
            join(&mut label.policy[at], other.policy[at]);
            join(&mut label.black_ownership[at], other.black_ownership[at]);
        }
        join(&mut label.pass_policy, other.pass_policy);
        join(&mut label.black_win, other.black_win);
        join(&mut label.white_win, other.white_win);
        join(&mut label.no_result, other.no_result);
        join(&mut label.black_lead, other.black_lead);
        join(&mut label.black_score, other.black_score);
        join(&mut label.score_squared, other.score_squared);
        label
    }
}
