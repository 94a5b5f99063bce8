//! The Classic opponent: it scores moves by their shape, and looks ahead over those scores.
//!
//! `useful` says which moves are worth playing at all, `score` rates them by the table in
//! `weights`, and `search` looks ahead.

mod score;
mod search;
mod useful;
mod weights;

use std::cmp::Reverse;

use dipan_rules::Position;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use self::score::{ScoredMove, Scorer};
use self::search::Search;
use crate::{Cancel, Decision, EngineFailure, Player};

/// Before this move the stones are too far apart for looking ahead to tell anything.
const FIRST_MOVE_WITH_LOOKAHEAD: usize = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Difficulty {
    /// How many of the best-scoring moves are considered.
    candidates: usize,
    /// How many moves deep it looks, counting the move itself.
    plies: usize,
    /// The largest random amount that is added to a candidate's score.
    score_noise: i32,
}

impl Difficulty {
    pub(crate) const EASY: Difficulty = Difficulty { candidates: 10, plies: 1, score_noise: 70 };
    pub(crate) const MEDIUM: Difficulty = Difficulty { candidates: 15, plies: 3, score_noise: 30 };
    pub(crate) const HARD: Difficulty = Difficulty { candidates: 25, plies: 5, score_noise: 5 };
}

pub(crate) struct ClassicPlayer {
    difficulty: Difficulty,
    random: Pcg64Mcg,
}

impl ClassicPlayer {
    pub(crate) fn new(difficulty: Difficulty, seed: u64) -> ClassicPlayer {
        ClassicPlayer { difficulty, random: Pcg64Mcg::seed_from_u64(seed) }
    }
}

impl Player for ClassicPlayer {
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
        let (board, color) = (position.board(), position.to_move());
        let number = position.move_number() + 1;
        let scorer = Scorer::new(board.size());
        let mut candidates =
            scorer.score(board, color, number, useful::most_pressing_moves(position, cancel)?);
        score::add_territory_gain(position, &mut candidates);
        // The shuffle breaks ties, which would otherwise all fall to the top left.
        candidates.shuffle(&mut self.random);
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        candidates.truncate(self.difficulty.candidates);
        for ScoredMove { score, .. } in &mut candidates {
            *score += self.random.random_range(0..=self.difficulty.score_noise);
        }

        let plies = if number >= FIRST_MOVE_WITH_LOOKAHEAD { self.difficulty.plies } else { 1 };
        let search = Search { scorer: &scorer, first_move: number, plies, cancel };
        Ok(Decision::place_or_pass(search.best_move(board, color, &candidates)?))
    }
}
