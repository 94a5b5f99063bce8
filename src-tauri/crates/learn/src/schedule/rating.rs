//! A player's rank as a solver of problems, which moves with each first answer.

use dipan_engine::Rank;
use dipan_store::{AttemptRanks, SolverRating};

use super::pupil::Pupil;
use crate::RANKS_OF_GRADES;

/// At a problem's own rank, a player solves it three times for each miss.
const ODDS_AT_OWN_RANK: f32 = 3.0;
/// The odds fall to about a third for every so many ranks that the problem is harder.
const RANKS_PER_FALL_OF_ODDS: f32 = 4.0;
/// An answer moves the rating by its surprise times a step. The step starts large, so that the rank
/// is found soon, and has halved after so many answers.
const FIRST_STEP_RANKS: f32 = 9.0;
const ANSWERS_TO_HALVE_STEP: f32 = 8.0;
const LEAST_STEP_RANKS: f32 = 1.5;
/// Format 1 stored a level from 0 to 1, for problems that span so many ranks from the weakest.
const RANKS_OF_OLD_LEVELS: f32 = 15.0;

impl Pupil<'_> {
    /// Gives the rating in kyu. Before the first answer it is the best that is known of the player.
    pub fn solver_kyu(&self) -> f32 {
        let [weakest, strongest] = span_of_problems();
        let by_level =
            self.progress.old_daily_level.map(|level| weakest - RANKS_OF_OLD_LEVELS * level);
        let start = self.kyu.into_iter().chain(by_level).fold(weakest, f32::min);
        self.progress.solver.map_or(start.max(strongest), |rating| rating.kyu)
    }

    pub fn solver_rank(&self) -> Rank {
        Rank::from_kyu(self.solver_kyu())
    }
}

pub(super) fn after_answer(
    rating: Option<SolverRating>,
    ranks: AttemptRanks,
    is_right: bool,
) -> SolverRating {
    let SolverRating { kyu, answers } =
        rating.unwrap_or(SolverRating { kyu: ranks.player_kyu, answers: 0 });
    let odds = ODDS_AT_OWN_RANK * ((ranks.problem_kyu - kyu) / RANKS_PER_FALL_OF_ODDS).exp();
    let surprise = f32::from(is_right) - (1.0 - 1.0 / (1.0 + odds));
    let step =
        (FIRST_STEP_RANKS / (1.0 + answers as f32 / ANSWERS_TO_HALVE_STEP)).max(LEAST_STEP_RANKS);
    let [weakest, strongest] = span_of_problems();
    SolverRating { kyu: (kyu - step * surprise).clamp(strongest, weakest), answers: answers + 1 }
}

fn span_of_problems() -> [f32; 2] {
    let [[weakest, _], .., [_, strongest]] = RANKS_OF_GRADES;
    [weakest.kyu(), strongest.kyu()]
}
