//! Computes Elo ratings from the results of matches.

const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// The result of a match between two programs, which `pair` names by their places in a list.
#[derive(Clone, Copy)]
pub(crate) struct MatchResult {
    pub(crate) pair: [usize; 2],
    pub(crate) games: f64,
    /// The first program's wins, plus half of the games that neither won.
    pub(crate) score: f64,
}

impl MatchResult {
    /// Adds one drawn game, which keeps the ratings finite after a clean sweep.
    fn with_prior_draw(self) -> MatchResult {
        MatchResult { games: self.games + 1.0, score: self.score + 0.5, ..self }
    }

    /// Returns the first program's Elo advantage, and half the width of its 95% interval.
    pub(crate) fn elo_advantage_and_error(self) -> (f64, f64) {
        let MatchResult { games, score, .. } = self.with_prior_draw();
        let share = score / games;
        let error = 1.96 * ELO_PER_LOGIT / (games * share * (1.0 - share)).sqrt();
        (ELO_PER_LOGIT * (share / (1.0 - share)).ln(), error)
    }
}

/// Finds the likeliest ratings by Zermelo's iteration, with player `anchor` rated 0.
pub(crate) fn fit_ratings(players: usize, results: &[MatchResult], anchor: usize) -> Vec<f64> {
    let mut strengths = vec![1.0; players];
    for _ in 0..20_000 {
        let (mut scores, mut exposure) = (vec![0.0; players], vec![0.0; players]);
        for MatchResult { pair: [a, b], games, score } in
            results.iter().map(|result| result.with_prior_draw())
        {
            for (player, own) in [(a, score), (b, games - score)] {
                scores[player] += own;
                exposure[player] += games / (strengths[a] + strengths[b]);
            }
        }
        // Each update goes only half way, or the ratings of two players alone would oscillate for
        // ever.
        for (player, strength) in strengths.iter_mut().enumerate() {
            *strength = (*strength * scores[player] / exposure[player]).sqrt();
        }
    }
    strengths.iter().map(|strength| ELO_PER_LOGIT * (strength / strengths[anchor]).ln()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_191_elo() {
        let (elo, error) =
            MatchResult { pair: [0, 1], games: 10_000.0, score: 7500.0 }.elo_advantage_and_error();
        assert_eq!((elo.round(), error.round()), (191.0, 8.0));
    }

    #[test]
    fn odds_multiply_along_a_ladder() {
        let result = |pair, score| MatchResult { pair, games: 100_000.0, score };
        let results =
            [result([1, 0], 75_000.0), result([2, 1], 75_000.0), result([2, 0], 90_000.0)];
        let ratings: Vec<_> = fit_ratings(3, &results, 1).into_iter().map(f64::round).collect();
        assert_eq!(ratings, [-191.0, 0.0, 191.0]);
    }
}
