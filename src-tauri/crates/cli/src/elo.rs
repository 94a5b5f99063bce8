//! Ratings from results.

const PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// The games between two programs, which are known by their places in a list.
#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub(crate) pair: [usize; 2],
    pub(crate) games: f64,
    /// The first one's wins, and half of the games that neither won.
    pub(crate) score: f64,
}

impl Meeting {
    /// One imagined draw keeps the ratings finite after a clean sweep.
    fn tempered(self) -> Meeting {
        Meeting { games: self.games + 1.0, score: self.score + 0.5, ..self }
    }

    /// The first one's advantage, and half the width of its 95% interval.
    pub(crate) fn advantage(self) -> (f64, f64) {
        let Meeting { games, score, .. } = self.tempered();
        let share = score / games;
        let error = 1.96 * PER_LOGIT / (games * share * (1.0 - share)).sqrt();
        (PER_LOGIT * (share / (1.0 - share)).ln(), error)
    }
}

/// The likeliest ratings, by Zermelo's iteration, with that of `anchor` at 0.
pub(crate) fn fit(players: usize, meetings: &[Meeting], anchor: usize) -> Vec<f64> {
    let mut strengths = vec![1.0; players];
    for _ in 0..20_000 {
        let (mut scores, mut exposure) = (vec![0.0; players], vec![0.0; players]);
        for Meeting { pair: [a, b], games, score } in meetings.iter().map(|it| it.tempered()) {
            for (player, own) in [(a, score), (b, games - score)] {
                scores[player] += own;
                exposure[player] += games / (strengths[a] + strengths[b]);
            }
        }
        // Half steps, or two players alone would swap places for ever.
        for (player, strength) in strengths.iter_mut().enumerate() {
            *strength = (*strength * scores[player] / exposure[player]).sqrt();
        }
    }
    strengths.iter().map(|strength| PER_LOGIT * (strength / strengths[anchor]).ln()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_191_elo() {
        let (elo, error) = Meeting { pair: [0, 1], games: 10_000.0, score: 7500.0 }.advantage();
        assert_eq!((elo.round(), error.round()), (191.0, 8.0));
    }

    #[test]
    fn odds_multiply_along_a_ladder() {
        let meeting = |pair, score| Meeting { pair, games: 100_000.0, score };
        let meetings =
            [meeting([1, 0], 75_000.0), meeting([2, 1], 75_000.0), meeting([2, 0], 90_000.0)];
        let ratings: Vec<_> = fit(3, &meetings, 1).into_iter().map(f64::round).collect();
        assert_eq!(ratings, [-191.0, 0.0, 191.0]);
    }
}
