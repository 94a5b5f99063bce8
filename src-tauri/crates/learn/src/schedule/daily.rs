//! Today's problems: a few new ones at the player's level, and those that are due again.

use dipan_store::{Attempt, DailyPractice, Key, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::pupil::{Day, Pupil};
use crate::Problem;

/// A day has this many new problems, of which the last is a quiz about territory.
const NEW_PER_DAY: usize = 5;
/// Further missed problems wait for another day, so that a holiday leaves no heap of them.
const MAX_MISSED_PROBLEMS_PER_DAY: usize = 5;
const MAX_OWN_MISTAKES_AT_ONCE: usize = 3;
/// A player's level runs from 0 to 1 through the problems. These steps after a right and a wrong
/// answer settle it where about three problems in four are solved.
const LEVEL_GAIN_WHEN_RIGHT: f32 = 0.012;
const LEVEL_LOSS_WHEN_WRONG: f32 = 0.036;
/// A player of this rank starts at level 0, and each stronger rank starts an equal step higher.
const KYU_OF_LOWEST_LEVEL: f32 = 24.0;
const MAX_STARTING_LEVEL: f32 = 0.8;

/// The problems that a player has left to do today.
#[derive(Debug)]
pub struct DailyProblems {
    pub(super) new: Vec<&'static Problem>,
    /// These were missed before, and are due again.
    pub(super) returning: Vec<&'static Problem>,
    /// The keys of the player's own mistakes that are due.
    pub(super) own: Vec<Key>,
}

/// How many problems of each kind are left today.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct DailyCounts {
    new: usize,
    returning: usize,
    own: usize,
}

impl DailyProblems {
    pub fn of(pupil: Pupil) -> DailyProblems {
        let (Progress { solved, missed, .. }, done) = (
            pupil.progress,
            practice_done_on(pupil.today, pupil.progress, difficulty_level(pupil)),
        );
        let unseen_near_level = |problems: &'static [Problem]| {
            let (easier, harder) =
                problems.split_at((difficulty_level(pupil) * problems.len() as f32) as usize);
            harder.iter().chain(easier.iter().rev()).filter(|problem| {
                !solved.contains(&problem.identity) && !missed.contains_key(&problem.identity)
            })
        };
        let left = NEW_PER_DAY.saturating_sub(done.new.into());
        let mut new = Vec::<&Problem>::new();
        for problem in unseen_near_level(Problem::all_without_quizzes()) {
            if new.len() + 1 >= left {
                break;
            }
            if new.iter().all(|chosen| chosen.topic != problem.topic) {
                new.push(problem);
            }
        }
        new.extend(unseen_near_level(Problem::quizzes()).next().filter(|_| left > 0));

        let due_day =
            |problem: &Problem| missed.get(&problem.identity).map(|repetition| repetition.due);
        let mut returning: Vec<_> = Problem::all_with_quizzes()
            .filter(|problem| due_day(problem).is_some_and(|day| day <= pupil.today))
            .collect();
        returning.sort_by_key(|problem| due_day(problem));
        returning.truncate(MAX_MISSED_PROBLEMS_PER_DAY.saturating_sub(done.returning.into()));
        DailyProblems {
            new,
            returning,
            own: pupil.due_mistakes().take(MAX_OWN_MISTAKES_AT_ONCE).collect(),
        }
    }

    pub fn counts(&self) -> DailyCounts {
        DailyCounts { new: self.new.len(), returning: self.returning.len(), own: self.own.len() }
    }
}

/// Returns the day's counts and the player's level after an attempt at one of the daily problems.
pub(super) fn practice_after_attempt(
    progress: &Progress,
    attempt: &Attempt,
    level: f32,
    day: Day,
) -> DailyPractice {
    let mut done = practice_done_on(day, progress, level);
    if progress.missed.contains_key(&attempt.key) {
        done.returning = done.returning.saturating_add(1);
    } else {
        let step = if attempt.is_right { LEVEL_GAIN_WHEN_RIGHT } else { -LEVEL_LOSS_WHEN_WRONG };
        done.new = done.new.saturating_add(1);
        done.level = (level + step).clamp(0.0, 1.0);
    }
    done
}

fn practice_done_on(day: Day, progress: &Progress, level: f32) -> DailyPractice {
    let nothing = DailyPractice { day, new: 0, returning: 0, level };
    progress.daily.filter(|done| done.day == day).unwrap_or(nothing)
}

/// Returns how far into the problems the player's new ones are taken from, from 0 to 1.
pub(super) fn difficulty_level(pupil: Pupil) -> f32 {
    let by_rank = pupil.kyu.map(|kyu| (1.0 - kyu / KYU_OF_LOWEST_LEVEL).min(MAX_STARTING_LEVEL));
    pupil.progress.daily.map(|done| done.level).or(by_rank).unwrap_or(0.0).clamp(0.0, 1.0)
}
