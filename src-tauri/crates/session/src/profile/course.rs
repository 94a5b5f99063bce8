//! The lists of exercises, and how far the user has come in each.

use std::sync::Arc;

use chrono::{Local, NaiveDate};
use dipan_learn::{Exercise, GRADES, Lesson, built_in_problems};
use dipan_store::{Card, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;
use crate::command::Course;

const LONGEST_WAIT: u16 = 365;

/// What there is to practise. An index is one for [`Command::Practise`](crate::Command::Practise).
#[derive(Clone, Debug, Serialize, TS)]
pub struct Syllabus {
    /// Each one's id, and whether it is done.
    lessons: Vec<(String, bool)>,
    /// How each lesson begins.
    lesson_boards: Vec<LessonBoard>,
    /// Whether each problem is solved, grade by grade. The index runs on through the grades.
    grades: Vec<Vec<bool>>,
    mistakes: usize,
    due_mistakes: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct LessonBoard {
    /// Columns and rows.
    size: [usize; 2],
    /// `X`, `O` or `.` for each point.
    stones: String,
}

/// How far a player has come with the built-in lessons and problems.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct CourseTally {
    lessons_done: usize,
    lessons: usize,
    problems_solved: usize,
    problems: usize,
}

impl LessonBoard {
    fn of(lesson: &Lesson) -> LessonBoard {
        let board = lesson.board();
        LessonBoard {
            size: [board.size().columns(), board.size().rows()],
            stones: board.rows().concat(),
        }
    }
}

impl CourseTally {
    pub(crate) fn of(Progress { solved, .. }: &Progress) -> CourseTally {
        let (lessons, problems) = (Lesson::all(), built_in_problems());
        CourseTally {
            lessons_done: lessons.iter().filter(|it| solved.contains(&it.id)).count(),
            lessons: lessons.len(),
            problems_solved: problems.iter().filter(|it| solved.contains(&identity(it))).count(),
            problems: problems.len(),
        }
    }
}

/// A course with its exercises.
#[derive(Clone)]
pub(crate) struct Exercises {
    course: Course,
    /// The problems of the user's file, if that is the course.
    file: Arc<[Exercise]>,
}

impl Exercises {
    pub(crate) fn of(course: Course) -> Exercises {
        Exercises { course, file: Arc::default() }
    }

    /// With the index of the first that has not been solved before.
    pub(crate) fn of_file(file: Arc<[Exercise]>, progress: &Progress) -> (Exercises, usize) {
        let first = file.iter().position(|problem| !progress.solved.contains(&identity(problem)));
        (Exercises { course: Course::File, file }, first.unwrap_or(0))
    }

    pub(crate) fn course(&self) -> Course {
        self.course
    }

    pub(crate) fn len(&self, progress: &Progress) -> usize {
        match self.course {
            Course::Lessons => Lesson::all().len(),
            Course::Problems => built_in_problems().len(),
            Course::Mistakes => progress.mistakes.len(),
            Course::File => self.file.len(),
        }
    }

    pub(crate) fn get(&self, index: usize, progress: &Progress) -> Option<Exercise> {
        match self.course {
            Course::Lessons => Lesson::all().get(index).map(Lesson::exercise),
            Course::Problems => built_in_problems().get(index).cloned(),
            Course::File => self.file.get(index).cloned(),
            Course::Mistakes => {
                let card = dipan_record::read(progress.mistakes.get(index)?.sgf.as_bytes()).ok()?;
                Exercise::all_in(&card.first).pop()
            }
        }
    }

    pub(crate) fn after(&self, index: usize, progress: &Progress) -> Option<usize> {
        let is_offered = |&next: &usize| {
            self.course != Course::Mistakes || progress.mistakes[next].due <= today()
        };
        (index + 1..self.len(progress)).find(is_offered)
    }
}

impl Profile {
    pub(crate) fn syllabus(&self) -> Syllabus {
        let (Progress { solved, mistakes, .. }, problems) = (&self.progress, built_in_problems());
        let grade = |problems: &[Exercise]| {
            problems.iter().map(|it| solved.contains(&identity(it))).collect()
        };
        Syllabus {
            lessons: Lesson::all()
                .iter()
                .map(|it| (it.id.clone(), solved.contains(&it.id)))
                .collect(),
            lesson_boards: Lesson::all().iter().map(LessonBoard::of).collect(),
            grades: problems.chunks(problems.len().div_ceil(GRADES)).map(grade).collect(),
            mistakes: mistakes.len(),
            due_mistakes: (0..mistakes.len()).filter(|&it| mistakes[it].due <= today()).collect(),
        }
    }

    pub(crate) fn note_solved(
        &mut self,
        (course, index): (Course, usize),
        exercise: &Exercise,
        is_unaided: bool,
    ) {
        let Progress { solved, mistakes, .. } = self.progress_mut();
        match course {
            Course::Lessons => _ = solved.insert(Lesson::all()[index].id.clone()),
            Course::Problems | Course::File => _ = solved.insert(identity(exercise)),
            Course::Mistakes => {
                if let Some(card) = mistakes.get_mut(index).filter(|card| card.due <= today()) {
                    let doubled = card.days.saturating_mul(2).clamp(1, LONGEST_WAIT);
                    card.days = if is_unaided { doubled + 1 } else { 1 };
                    card.due = today() + i64::from(card.days);
                }
            }
        }
    }

    /// Makes a problem of one of the user's own mistakes.
    pub(crate) fn keep_mistake(&mut self, sgf: String) {
        if !self.has_kept(&sgf) {
            self.progress_mut().mistakes.push(Card { sgf, due: today(), days: 0 });
        }
    }

    pub(crate) fn has_kept(&self, sgf: &str) -> bool {
        self.progress.mistakes.iter().any(|card| card.sgf == sgf)
    }
}

/// By its stones, so that it stays solved if the list changes.
fn identity(problem: &Exercise) -> String {
    let position = problem.position();
    format!("{:016x}{}", position.board().hash(), position.to_move().letter())
}

fn today() -> i64 {
    (Local::now().date_naive() - NaiveDate::default()).num_days()
}
