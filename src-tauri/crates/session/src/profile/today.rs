//! Today's problems: a few new ones at the player's level, and those that are due again.

use dipan_learn::Problem;
use dipan_rules::Size;
use dipan_store::{DailyPractice, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::repetition::today;
use super::run::{Item, Source};
use super::{Profile, rank_on};

/// The last of the new ones is a land quiz.
const NEW: usize = 5;
/// More wait for another day, so that a pause leaves no heap.
const MOST_RETURNING: usize = 5;
const MOST_OWN: usize = 3;
/// The level is a share of the way through the problems. These steps settle it where about three
/// in four are solved.
const STEP_UP: f32 = 0.012;
const STEP_DOWN: f32 = 0.036;
/// It starts at 0 for the one rank, and would be 1 for the other.
const FIRST_KYU: f32 = 24.0;
const LAST_KYU: f32 = 0.0;

pub(super) struct Today {
    new: Vec<&'static Problem>,
    returning: Vec<&'static Problem>,
    /// With whether each has been practised before.
    own: Vec<(usize, bool)>,
}

/// How many are left.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(super) struct TodayTally {
    new: usize,
    returning: usize,
    own: usize,
}

impl Today {
    pub(super) fn of(progress: &Progress) -> Today {
        let Progress { solved, missed, mistakes, .. } = progress;
        let near_level = |all: &'static [Problem]| {
            let (easier, harder) = all.split_at((level(progress) * all.len() as f32) as usize);
            let all = harder.iter().chain(easier.iter().rev());
            all.filter(|it| !solved.contains(&it.identity) && !missed.contains_key(&it.identity))
        };
        let left = NEW.saturating_sub(done_today(progress).new.into());
        let mut new = Vec::<&Problem>::new();
        for problem in near_level(Problem::all()) {
            if new.len() + 1 >= left {
                break;
            }
            new.extend(new.iter().all(|it| it.topic != problem.topic).then_some(problem));
        }
        new.extend(near_level(Problem::quizzes()).next().filter(|_| left > 0));

        let all =
            [Problem::all(), Problem::quizzes(), Problem::on_whole_boards()].into_iter().flatten();
        let mut due: Vec<_> =
            all.filter_map(|it| Some((missed.get(&it.identity)?.due, it))).collect();
        due.retain(|&(day, _)| day <= today());
        due.sort_by_key(|&(day, _)| day);
        let returning = due.into_iter().map(|(_, problem)| problem);
        let own = mistakes.iter().enumerate().filter(|(_, card)| card.due <= today());
        Today {
            new,
            returning: returning
                .take(MOST_RETURNING.saturating_sub(done_today(progress).returning.into()))
                .collect(),
            own: own.map(|(index, card)| (index, card.days > 0)).take(MOST_OWN).collect(),
        }
    }

    pub(super) fn tally(&self) -> TodayTally {
        TodayTally { new: self.new.len(), returning: self.returning.len(), own: self.own.len() }
    }

    /// What comes back is turned and recoloured, so that it is solved and not remembered.
    pub(super) fn into_items(self) -> Vec<Item> {
        let again = |source| Item::turned(source, rand::random());
        let own = self.own.into_iter().map(|(index, is_known)| match is_known {
            true => again(Source::Mistake(index)),
            false => Source::Mistake(index).into(),
        });
        let new = self.new.into_iter().map(|it| Source::Problem(it).into());
        new.chain(self.returning.into_iter().map(|it| again(Source::Problem(it))))
            .chain(own)
            .collect()
    }
}

impl Profile {
    /// For the first answer to one of today's built-in problems, before it is noted otherwise.
    pub(crate) fn note_todays(&mut self, problem: &Problem, is_right: bool) {
        let mut daily = done_today(&self.progress);
        if self.progress.missed.contains_key(&problem.identity) {
            daily.returning = daily.returning.saturating_add(1);
        } else {
            let step = if is_right { STEP_UP } else { -STEP_DOWN };
            daily.new = daily.new.saturating_add(1);
            daily.level = (level(&self.progress) + step).clamp(0.0, 1.0);
        }
        self.progress_mut().daily = Some(daily);
    }
}

fn done_today(progress: &Progress) -> DailyPractice {
    let fresh = DailyPractice { day: today(), new: 0, returning: 0, level: level(progress) };
    progress.daily.filter(|it| it.day == today()).unwrap_or(fresh)
}

fn level(progress: &Progress) -> f32 {
    let by_rank = || {
        let kyu = rank_on(progress, Size::SMALL)?.kyu();
        Some(((FIRST_KYU - kyu) / (FIRST_KYU - LAST_KYU)).min(0.8))
    };
    progress.daily.map(|it| it.level).or_else(by_rank).unwrap_or(0.0).clamp(0.0, 1.0)
}
