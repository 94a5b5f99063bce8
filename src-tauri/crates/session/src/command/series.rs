use dipan_learn::{Chapter, Lesson, Problem, Role, Step, Topic};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Of a chapter: how many exercises its test has, and how many the placement test takes.
const TESTED: usize = 6;
pub(crate) const PLACED_BY: usize = 2;

/// Exercises that are done one after another. Lessons and chapters go by their places in the syllabus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Series {
    Lesson {
        index: usize,
    },
    Test {
        chapter: usize,
    },
    /// It goes through the chapters until an answer is wrong.
    Placement,
    Today,
    Topic {
        topic: Topic,
    },
    /// From 1. The one after the last holds the problems on whole boards.
    Grade {
        grade: usize,
    },
}

impl Series {
    /// Its boards from lessons, each with its lesson. The first call proves them, so it is made
    /// outside the session's lock.
    pub(crate) fn steps(self) -> Vec<(&'static Lesson, &'static Step)> {
        match self {
            Series::Lesson { index } => {
                let lesson = Lesson::all().get(index).into_iter();
                lesson.flat_map(|lesson| lesson.steps().map(move |step| (lesson, step))).collect()
            }
            Series::Test { chapter } => {
                Chapter::all().get(chapter).into_iter().flat_map(hardest).take(TESTED).collect()
            }
            Series::Placement => {
                // One that is answered in words could be guessed.
                let is_on_board = |it: &(_, &Step)| it.1.exercise.right_answer().is_none();
                let of = |chapter| hardest(chapter).filter(is_on_board).take(PLACED_BY);
                Chapter::all().iter().flat_map(of).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn problems(self) -> Vec<&'static Problem> {
        match self {
            Series::Topic { topic } => topic.problems().collect(),
            Series::Grade { grade } if grade == dipan_learn::GRADES + 1 => {
                Problem::on_whole_boards().iter().collect()
            }
            Series::Grade { grade } => {
                Problem::all().iter().filter(|it| it.grade == grade).collect()
            }
            _ => Vec::new(),
        }
    }

    /// There is one try, and no help.
    pub(crate) fn is_test(self) -> bool {
        matches!(self, Series::Test { .. } | Series::Placement)
    }
}

/// The last exercise of each of its lessons, then the one before, and so on.
fn hardest(chapter: &'static Chapter) -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    let lessons = &Lesson::all()[chapter.lessons.clone()];
    let round =
        move |back| lessons.iter().rev().filter_map(move |it| Some((it, it.step_from_end(back)?)));
    (0..TESTED).flat_map(round).filter(|(_, step)| step.role == Role::Alone)
}
