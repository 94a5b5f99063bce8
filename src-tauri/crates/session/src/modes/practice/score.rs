//! What the first answer to each exercise earns. Later tries at it are only practice.

use dipan_learn::{Chapter, Role};

use crate::command::{PLACED_BY, Series};
use crate::profile::{Item, Profile, Run, Source, skipped, tested};
use crate::view::SeriesResult;

/// A chapter's test forgives so many.
const SLIPS: usize = 1;

#[derive(Default)]
pub(super) struct Score {
    /// Of the exercise on the board.
    is_noted: bool,
    comes_back: bool,
    right: usize,
    answered: usize,
    result: Option<SeriesResult>,
}

impl Score {
    pub(super) fn turn_page(&mut self) {
        (self.is_noted, self.comes_back) = (false, false);
    }

    /// Whether the exercise on the board does not count, and will be asked again.
    pub(super) fn comes_back(&self) -> bool {
        self.comes_back
    }

    pub(super) fn result(&self) -> Option<SeriesResult> {
        self.result
    }

    pub(super) fn note(&mut self, is_right: bool, run: &mut Run, profile: &mut Profile) {
        if std::mem::replace(&mut self.is_noted, true) {
            return;
        }
        let source = run.items[run.place].source.clone();
        (self.right, self.answered) = (self.right + usize::from(is_right), self.answered + 1);
        if let (Some(Series::Today), Source::Problem(problem)) = (run.series, &source) {
            profile.note_todays(problem, is_right);
        }
        if !is_right {
            profile.note_missed(&source);
        }
        let counts = is_right && profile.note_solved(&source);
        self.comes_back = !counts
            && matches!(source, Source::Problem(_) | Source::InBook(..) | Source::Mistake(_));
        if let (Some(Series::Lesson { .. }), Source::Step(_, step)) = (run.series, &source)
            && step.role == Role::Alone
            && !is_right
        {
            run.items.push(Item::turned(source.clone(), profile.next_seed()));
            self.comes_back = true;
        }

        let is_last = run.next(profile.progress()).is_none();
        let end =
            |is_passed| Some(SeriesResult { right: self.right, total: self.answered, is_passed });
        match (run.series, source) {
            (Some(Series::Lesson { .. }), Source::Step(lesson, _)) if is_last => {
                profile.note_done(lesson.id.clone());
                self.result = end(true);
            }
            (Some(Series::Test { chapter }), _) if is_last => {
                let is_passed = self.right + SLIPS >= self.answered;
                Chapter::all()
                    .get(chapter)
                    .filter(|_| is_passed)
                    .into_iter()
                    .for_each(|it| profile.note_done(tested(it)));
                self.result = end(is_passed);
            }
            (Some(Series::Placement), _) => {
                let (right, total) = (self.right / PLACED_BY, Chapter::all().len());
                Chapter::all().iter().take(right).for_each(|it| profile.note_done(skipped(it)));
                self.result = (is_last || !is_right).then_some(SeriesResult {
                    right,
                    total,
                    is_passed: right > 0,
                });
            }
            (Some(Series::Today), _) if is_last => self.result = end(true),
            _ => {}
        }
    }
}
