//! What the items of a set of homework ask, and how a pupil's answers to them are marked.

use std::sync::Arc;

use dipan_store::{HomeworkAnswer, HomeworkItem};
use serde::Serialize;
use ts_rs::TS;

use super::origin::Origin;
use crate::{Drill, Exercise, Guidance, Lesson, Problem};

/// How an item went. Of a lesson's exercises, the one that went worst gives the mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HomeworkMark {
    /// It was tried, and never answered right.
    Missed,
    /// It has not been tried, or a lesson has not been finished.
    Open,
    /// It was answered right after a wrong answer, or after a look at the solution.
    RightLater,
    RightAtOnce,
}

/// What one item of a set asks.
#[derive(Clone, Debug)]
pub struct Assignment {
    /// A lesson has an exercise for each of its steps, and any other item has one.
    pub origins: Vec<Origin>,
    /// The keys of the exercises that have to be answered.
    asked: Vec<String>,
}

impl Assignment {
    /// Gives `None` if this version has no such lesson, or if the item's text is no problem.
    pub fn of(item: &HomeworkItem) -> Option<Assignment> {
        let exercise = |sgf: &str| {
            let record = dipan_record::read(sgf.as_bytes()).ok()?.first;
            Exercise::all_in(&record).into_iter().next().map(Arc::new)
        };
        let origins = match item {
            HomeworkItem::Lesson { id } => {
                let lesson = &Lesson::all()[Lesson::index_of(id)?];
                lesson.steps().map(|step| Origin::Lesson(lesson, step)).collect()
            }
            HomeworkItem::BuiltIn { id, sgf } => {
                match Problem::all_with_quizzes().find(|problem| problem.id == *id) {
                    Some(problem) => vec![Origin::BuiltIn(problem)],
                    None => vec![Origin::Book(exercise(sgf)?)],
                }
            }
            HomeworkItem::FromBook { sgf, .. } => vec![Origin::Book(exercise(sgf)?)],
            HomeworkItem::FromGame { sgf } => vec![Origin::ReviewedMistake(exercise(sgf)?)],
            HomeworkItem::Drill { sequence, given } => {
                vec![Origin::Drill(Drill::of_item(sequence, *given)?)]
            }
        };
        let asked = origins.iter().filter(|origin| origin.guidance() != Guidance::Demonstrated);
        let asked = asked.filter_map(|origin| Some(origin.attempt_kind_and_key()?.1)).collect();
        Some(Assignment { origins, asked })
    }

    /// Gives the exercise that an answer is about, or without an answer the first.
    pub fn exercise(&self, answer: Option<&HomeworkAnswer>) -> Option<Exercise> {
        let is_meant = |origin: &&Origin| {
            origin.guidance() != Guidance::Demonstrated
                && origin
                    .attempt_kind_and_key()
                    .is_some_and(|(_, key)| answer.is_some_and(|answer| answer.key == key))
        };
        self.origins.iter().find(is_meant).or(self.origins.first())?.exercise(&Default::default())
    }

    /// `answers` are the pupil's answers to this item, the oldest first.
    pub fn mark(&self, answers: &[HomeworkAnswer]) -> HomeworkMark {
        let mark_of = |key: &String| {
            let mut own =
                answers.iter().filter(|answer| self.asked.len() == 1 || answer.key == *key);
            match own.next() {
                None => HomeworkMark::Open,
                Some(first) if first.is_right => HomeworkMark::RightAtOnce,
                Some(_) if own.any(|later| later.is_right) => HomeworkMark::RightLater,
                Some(_) => HomeworkMark::Missed,
            }
        };
        self.asked.iter().map(mark_of).min().unwrap_or(HomeworkMark::Open)
    }

    /// Whether the mark would be another without the answers that were given after that day.
    pub fn is_late(&self, answers: &[HomeworkAnswer], due: Option<i32>) -> bool {
        let in_time =
            answers.iter().take_while(|answer| due.is_none_or(|due| answer.day <= due)).count();
        self.mark(&answers[..in_time]) != self.mark(answers)
    }
}

impl HomeworkMark {
    pub fn is_right(self) -> bool {
        self >= HomeworkMark::RightLater
    }

    /// Whether the first answer was wrong.
    pub fn had_mistake(self) -> bool {
        matches!(self, HomeworkMark::Missed | HomeworkMark::RightLater)
    }
}
