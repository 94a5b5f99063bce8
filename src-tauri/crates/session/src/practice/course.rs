//! The lists of exercises, and how far the user has come in each.

use chrono::{Local, NaiveDate};
use dipan_learn::{Exercise, GRADES, Lesson, built_in_problems};
use dipan_store::{Card, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Problem, Session};

const LONGEST_WAIT: u16 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Course {
    Lessons,
    Problems,
    /// The user's own, as far as they are due.
    Mistakes,
    File,
}

/// What there is to practise. An index is one for [`Command::Practise`](crate::Command::Practise).
#[derive(Clone, Debug, Serialize, TS)]
pub struct Syllabus {
    /// Each one's id, and whether it is done.
    lessons: Vec<(String, bool)>,
    /// Whether each problem is solved, grade by grade. The index runs on through the grades.
    grades: Vec<Vec<bool>>,
    mistakes: usize,
    due_mistakes: Vec<usize>,
}

impl Course {
    pub(super) fn len(self, progress: &Progress, file: &[Exercise]) -> usize {
        match self {
            Course::Lessons => Lesson::all().len(),
            Course::Problems => built_in_problems().len(),
            Course::Mistakes => progress.mistakes.len(),
            Course::File => file.len(),
        }
    }

    pub(super) fn exercise(
        self,
        index: usize,
        progress: &Progress,
        file: &[Exercise],
    ) -> Option<Exercise> {
        match self {
            Course::Lessons => Lesson::all().get(index).map(Lesson::exercise),
            Course::Problems => built_in_problems().get(index).cloned(),
            Course::File => file.get(index).cloned(),
            Course::Mistakes => {
                let card = dipan_record::read(progress.mistakes.get(index)?.sgf.as_bytes()).ok()?;
                Exercise::all_in(&card.first).pop()
            }
        }
    }

    pub(super) fn after(
        self,
        index: usize,
        progress: &Progress,
        file: &[Exercise],
    ) -> Option<usize> {
        let is_offered =
            |&it: &usize| self != Course::Mistakes || progress.mistakes[it].due <= today();
        (index + 1..self.len(progress, file)).find(is_offered)
    }

    pub(super) fn note_solved(
        self,
        index: usize,
        exercise: &Exercise,
        is_unaided: bool,
        progress: &mut Progress,
    ) {
        match self {
            Course::Lessons => _ = progress.solved.insert(Lesson::all()[index].id.clone()),
            Course::Problems | Course::File => _ = progress.solved.insert(identity(exercise)),
            Course::Mistakes => {
                if let Some(card) = progress.mistakes.get_mut(index).filter(|it| it.due <= today())
                {
                    card.days = if is_unaided {
                        card.days.saturating_mul(2).clamp(1, LONGEST_WAIT) + 1
                    } else {
                        1
                    };
                    card.due = today() + i64::from(card.days);
                }
            }
        }
    }
}

impl Session {
    pub fn syllabus(&self) -> Syllabus {
        let (Progress { solved, mistakes, .. }, problems) = (&self.progress, built_in_problems());
        let grade = |problems: &[Exercise]| {
            problems.iter().map(|it| solved.contains(&identity(it))).collect()
        };
        Syllabus {
            lessons: Lesson::all()
                .iter()
                .map(|it| (it.id.clone(), solved.contains(&it.id)))
                .collect(),
            grades: problems.chunks(problems.len().div_ceil(GRADES)).map(grade).collect(),
            mistakes: mistakes.len(),
            due_mistakes: (0..mistakes.len()).filter(|&it| mistakes[it].due <= today()).collect(),
        }
    }

    /// Starts with the first problem that has not been solved before.
    pub(crate) fn practise_file(&mut self, problems: Vec<Exercise>) -> Result<(), Problem> {
        let first = problems.iter().position(|it| !self.progress.solved.contains(&identity(it)));
        self.practise(Course::File, first.unwrap_or(0), problems.into())
    }

    /// Makes a problem of the review's mistake at that move.
    pub(crate) fn keep_mistake(&mut self, number: usize) -> Result<(), Problem> {
        let sgf = self.mistake_as_sgf(number).ok_or(Problem::NotAllowedNow)?;
        if self.progress.mistakes.iter().all(|card| card.sgf != sgf) {
            self.progress.mistakes.push(Card { sgf, due: today(), days: 0 });
        }
        Ok(())
    }

    pub(crate) fn mistake_as_sgf(&self, number: usize) -> Option<String> {
        let ((review, nodes), record) = (self.game.review()?, self.game.record());
        let mistake = review.mistakes.iter().find(|it| it.number == number)?;
        Some(
            mistake
                .exercise(&record.position_at(record.parent(nodes[number - 1])?))
                .record()
                .to_sgf(),
        )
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
