//! The lists of exercises, and how far the user has come in each.

use std::sync::Arc;

use chrono::{Local, NaiveDate};
use dipan_learn::{Exercise, GRADES, Lesson, Theme, built_in_problems};
use dipan_store::{Card, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;
use super::themes::ThemeCourse;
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
    themes: Vec<ThemeCourse>,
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
    /// That file is one mistake of the review that is being studied.
    is_retry: bool,
}

impl Exercises {
    pub(crate) fn of(course: Course) -> Exercises {
        Exercises { course, file: Arc::default(), is_retry: false }
    }

    pub(crate) fn of_retry(exercise: Exercise) -> Exercises {
        Exercises { course: Course::File, file: Arc::new([exercise]), is_retry: true }
    }

    pub(crate) fn is_retry(&self) -> bool {
        self.is_retry
    }

    /// Such a problem has many more answers than its tree knows.
    pub(crate) fn are_from_games(&self) -> bool {
        self.is_retry || self.course == Course::Mistakes
    }

    /// With the index of the first that has not been solved before.
    pub(crate) fn of_file(file: Arc<[Exercise]>, progress: &Progress) -> (Exercises, usize) {
        let first = file.iter().position(|problem| !progress.solved.contains(&identity(problem)));
        (Exercises { course: Course::File, file, is_retry: false }, first.unwrap_or(0))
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
            themes: Theme::ALL.map(|theme| ThemeCourse::of(theme, &self.progress)).into(),
        }
    }

    pub(crate) fn note_solved(&mut self, exercises: &Exercises, index: usize, exercise: &Exercise) {
        match exercises.course {
            _ if exercises.is_retry => {}
            Course::Lessons => {
                _ = self.progress_mut().solved.insert(Lesson::all()[index].id.clone())
            }
            Course::Problems | Course::File => {
                self.progress_mut().solved.insert(identity(exercise));
            }
            Course::Mistakes => {
                self.put_off(index, |days| days.saturating_mul(2).clamp(1, LONGEST_WAIT) + 1);
            }
        }
    }

    /// After a wrong move or a look at the answer. One of the user's own mistakes then comes back
    /// tomorrow, however it is solved today.
    pub(crate) fn note_missed(&mut self, exercises: &Exercises, index: usize) {
        if exercises.course == Course::Mistakes {
            self.put_off(index, |_| 1);
        }
    }

    /// Only a card that is due is put off, by a number of days that follows from the last.
    fn put_off(&mut self, index: usize, days: impl FnOnce(u16) -> u16) {
        if self.progress.mistakes.get(index).is_some_and(|card| card.due <= today()) {
            let card = &mut self.progress_mut().mistakes[index];
            card.days = days(card.days);
            card.due = today() + i64::from(card.days);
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
pub(super) fn identity(problem: &Exercise) -> String {
    let position = problem.position();
    format!("{:016x}{}", position.board().hash(), position.to_move().letter())
}

fn today() -> i64 {
    (Local::now().date_naive() - NaiveDate::default()).num_days()
}
