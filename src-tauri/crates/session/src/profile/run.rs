//! The exercises that are being gone through.

use std::sync::Arc;

use dipan_learn::{Exercise, Lesson, Problem, Role, Step, Turn};
use dipan_store::Progress;

use super::repetition::today;
use super::today::Today;
use crate::command::{Course, Series};

#[derive(Clone)]
pub(crate) enum Source {
    Step(&'static Lesson, &'static Step),
    /// A lesson's guided try, which stands for all of it in [`Course::Lessons`].
    WholeLesson(&'static Lesson),
    Problem(&'static Problem),
    InBook(Arc<[Exercise]>, usize),
    /// By its place among the player's own.
    Mistake(usize),
    /// A mistake of the review that is being studied.
    Retry(Arc<Exercise>),
}

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) source: Source,
    pub(crate) turn: Turn,
}

#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) series: Option<Series>,
    /// The name of the user's book, if it is one.
    pub(crate) book: Option<String>,
    pub(crate) items: Vec<Item>,
    pub(crate) place: usize,
}

impl From<Source> for Item {
    fn from(source: Source) -> Item {
        Item { source, turn: Turn::default() }
    }
}

impl Item {
    pub(crate) fn exercise(&self, progress: &Progress) -> Option<Exercise> {
        let exercise = match &self.source {
            Source::Step(_, step) => step.exercise.clone(),
            Source::WholeLesson(lesson) => lesson.exercise(),
            Source::Problem(problem) => problem.exercise(),
            Source::InBook(book, index) => book.get(*index)?.clone(),
            Source::Retry(exercise) => Exercise::clone(exercise),
            Source::Mistake(index) => {
                let card =
                    dipan_record::read(progress.mistakes.get(*index)?.sgf.as_bytes()).ok()?;
                Exercise::all_in(&card.first).pop()?
            }
        };
        Some(if self.turn == Turn::default() { exercise } else { exercise.turned(self.turn) })
    }

    /// The same from another side. A lesson's words are for Black, so it keeps its colours.
    pub(crate) fn turned(source: Source, seed: u64) -> Item {
        let is_lesson = matches!(source, Source::Step(..));
        let turn = Turn::new(1 + seed % if is_lesson { 7 } else { u64::from(Turn::COUNT) - 1 });
        Item { source, turn }
    }
}

impl Source {
    pub(crate) fn course(&self) -> Course {
        match self {
            Source::Step(..) | Source::WholeLesson(_) => Course::Lessons,
            Source::Problem(_) => Course::Problems,
            Source::Mistake(_) => Course::Mistakes,
            Source::InBook(..) | Source::Retry(_) => Course::File,
        }
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        match *self {
            Source::Step(lesson, _) | Source::WholeLesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    pub(crate) fn role(&self) -> Role {
        match self {
            Source::Step(_, step) => step.role,
            Source::WholeLesson(_) => Role::Guided,
            _ => Role::Alone,
        }
    }

    /// What a problem is known by in the player's progress.
    pub(crate) fn identity(&self) -> Option<String> {
        match self {
            Source::Problem(problem) => Some(problem.identity.clone()),
            Source::InBook(book, index) => Some(book.get(*index)?.identity()),
            _ => None,
        }
    }

    /// Such a problem has many more answers than its tree knows.
    pub(crate) fn is_from_a_game(&self) -> bool {
        matches!(self, Source::Mistake(_) | Source::Retry(_))
    }
}

impl Run {
    pub(crate) fn of_course(course: Course, place: usize, progress: &Progress) -> Run {
        let problems = || Problem::all().iter().chain(Problem::on_whole_boards());
        let sources: Vec<_> = match course {
            Course::Lessons => Lesson::all().iter().map(Source::WholeLesson).collect(),
            Course::Problems => problems().map(Source::Problem).collect(),
            Course::Mistakes => (0..progress.mistakes.len()).map(Source::Mistake).collect(),
            Course::File => Vec::new(),
        };
        Run { place, ..Run::of(sources) }
    }

    /// A list of problems begins at the first that has not been solved.
    pub(crate) fn of_series(series: Series, progress: &Progress) -> Run {
        let (steps, problems) = (series.steps().into_iter(), series.problems());
        let place = problems.iter().position(|it| !progress.solved.contains(&it.identity));
        let steps = steps.map(|(lesson, step)| Source::Step(lesson, step));
        let items = match series {
            Series::Today => Today::of(progress).into_items(),
            _ if series.is_test() => steps.map(|it| Item::turned(it, rand::random())).collect(),
            _ => steps.chain(problems.into_iter().map(Source::Problem)).map(Item::from).collect(),
        };
        Run { series: Some(series), book: None, items, place: place.unwrap_or(0) }
    }

    pub(crate) fn of_book(name: String, book: &Arc<[Exercise]>, place: usize) -> Run {
        let sources = (0..book.len()).map(|index| Source::InBook(Arc::clone(book), index));
        Run { book: Some(name), place, ..Run::of(sources) }
    }

    pub(crate) fn of(sources: impl IntoIterator<Item = Source>) -> Run {
        Run {
            series: None,
            book: None,
            items: sources.into_iter().map(Item::from).collect(),
            place: 0,
        }
    }

    pub(crate) fn is_test(&self) -> bool {
        self.series.is_some_and(Series::is_test)
    }

    /// The player's own mistakes come only when they are due.
    pub(crate) fn next(&self, progress: &Progress) -> Option<usize> {
        (self.place + 1..self.items.len()).find(|&next| match self.items[next].source {
            Source::Mistake(index) => {
                progress.mistakes.get(index).is_some_and(|it| it.due <= today())
            }
            _ => true,
        })
    }
}
