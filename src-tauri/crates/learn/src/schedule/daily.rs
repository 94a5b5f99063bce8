//! Today's problems: a few new ones at the player's rating, and those that are due again.

use dipan_store::{Attempt, DailyPractice, ExerciseKind, Key, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::origin::Origin;
use super::pupil::{Day, Pupil};
use super::themes::ThemeCost;
use crate::{Drill, Problem, Topic};

/// A day has this many new problems, of which the last is a quiz.
const NEW_PER_DAY: usize = 5;
/// So many of them are on the themes that have cost the player most.
const NEW_ON_COSTLY_THEMES: usize = 2;
/// A theme is passed over if it has no problem within so many ranks of the player.
const MOST_RANKS_FROM_RATING: f32 = 3.0;
/// Further missed problems wait for another day, so that a holiday leaves no heap of them.
const MAX_MISSED_PROBLEMS_PER_DAY: usize = 5;
const MAX_OWN_MISTAKES_AT_ONCE: usize = 3;

/// The problems that a player has left to do today.
#[derive(Debug)]
pub struct DailyProblems {
    pub(super) new: Vec<&'static Problem>,
    /// These problems were missed before, and these drills played or kept. They are due again.
    pub(super) returning: Vec<Origin>,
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
        let done = practice_done_on(pupil.today, pupil.progress);
        let due_day = |key: &str| Some(pupil.progress.missed.get(key)?.due);
        let problems = Problem::all_with_quizzes()
            .filter_map(|problem| Some((due_day(&problem.identity)?, Origin::BuiltIn(problem))));
        let drills = Drill::all(pupil.progress).into_iter().filter_map(|drill| {
            let key = drill.identity();
            let at_once = (drill.is_kept && pupil.is_new(&key)).then_some(pupil.today);
            Some((due_day(&key).or(at_once)?, Origin::Drill(drill)))
        });
        let mut due: Vec<_> =
            problems.chain(drills).filter(|&(day, _)| day <= pupil.today).collect();
        due.sort_by_key(|&(day, _)| day);
        let mut returning: Vec<_> = due.into_iter().map(|(_, origin)| origin).collect();
        returning.truncate(MAX_MISSED_PROBLEMS_PER_DAY.saturating_sub(done.returning.into()));
        DailyProblems {
            new: new_problems(pupil, done.new.into()),
            returning,
            own: pupil.due_mistakes().take(MAX_OWN_MISTAKES_AT_ONCE).collect(),
        }
    }

    pub fn counts(&self) -> DailyCounts {
        DailyCounts { new: self.new.len(), returning: self.returning.len(), own: self.own.len() }
    }
}

fn new_problems(pupil: Pupil, done: usize) -> Vec<&'static Problem> {
    let kyu = pupil.solver_kyu();
    let distance = |problem: &Problem| (problem.rank.kyu() - kyu).abs();
    let nearest = |problems: &'static [Problem], is_fit: &dyn Fn(&Problem) -> bool| {
        let fit =
            problems.iter().filter(|problem| is_fit(problem) && pupil.is_new(&problem.identity));
        fit.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    };
    let costly: Vec<Topic> = (ThemeCost::costliest(pupil.progress).iter())
        .map(|cost| cost.theme.lesson_and_topic().1)
        .collect();
    let mut chosen = Vec::<&Problem>::new();
    for place in done..NEW_PER_DAY {
        let is_quiz = place + 1 == NEW_PER_DAY;
        let problems = if is_quiz { Problem::quizzes() } else { Problem::all_without_quizzes() };
        let is_unchosen = |problem: &Problem| chosen.iter().all(|other| other.id != problem.id);
        let is_fresh = |problem: &Problem| {
            distance(problem) <= MOST_RANKS_FROM_RATING
                && chosen.iter().all(|other| other.topic != problem.topic)
        };
        let on_theme = |topic: &Topic| nearest(problems, &|it| it.topic == *topic && is_fresh(it));
        let themes = if is_quiz || place < NEW_ON_COSTLY_THEMES { &costly[..] } else { &[] };
        let found = (themes.iter().find_map(on_theme))
            .or_else(|| nearest(problems, &is_fresh))
            .or_else(|| nearest(problems, &is_unchosen));
        chosen.extend(found);
    }
    chosen
}

/// Returns the day's counts after an attempt at one of the daily problems.
pub(super) fn practice_after_attempt(
    progress: &Progress,
    attempt: &Attempt,
    day: Day,
) -> DailyPractice {
    let mut done = practice_done_on(day, progress);
    let count =
        if progress.missed.contains_key(&attempt.key) || attempt.kind == ExerciseKind::Opening {
            &mut done.returning
        } else {
            &mut done.new
        };
    *count = count.saturating_add(1);
    done
}

fn practice_done_on(day: Day, progress: &Progress) -> DailyPractice {
    let nothing = DailyPractice { day, new: 0, returning: 0 };
    progress.daily.filter(|done| done.day == day).unwrap_or(nothing)
}
