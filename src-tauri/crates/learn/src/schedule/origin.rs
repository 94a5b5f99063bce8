//! Where an exercise comes from.

use std::sync::Arc;

use dipan_engine::Rank;
use dipan_fight::Stake;
use dipan_store::{ExerciseKind, Key, Progress};

use crate::{Drill, Exercise, Guidance, Lesson, LessonStep, Problem};

/// Where one exercise of a set comes from. A set may mix them, as today's problems do.
#[derive(Clone, Debug)]
pub enum Origin {
    Lesson(&'static Lesson, &'static LessonStep),
    BuiltIn(&'static Problem),
    Drill(Drill),
    /// A problem of a user's file.
    Book(Arc<Exercise>),
    /// The kept mistake with this key in the player's progress.
    KeptMistake(Key),
    /// A mistake of the game under review, or one that was set as homework.
    ReviewedMistake(Arc<Exercise>),
    /// A group of the game on the board, which the user tries to kill or to save.
    Trial(Arc<Exercise>, Box<Stake>),
}

impl Origin {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        if let Origin::Lesson(lesson, _) = *self { Some(lesson) } else { None }
    }

    pub fn rank(&self) -> Option<Rank> {
        if let Origin::BuiltIn(problem) = self { Some(problem.rank) } else { None }
    }

    pub fn guidance(&self) -> Guidance {
        if let Origin::Lesson(_, step) = self { step.guidance } else { Guidance::Unaided }
    }

    /// Whether it is a position from a real game, which has many more good moves than its tree has.
    pub fn is_own_mistake(&self) -> bool {
        match self {
            Origin::KeptMistake(_) | Origin::ReviewedMistake(_) => true,
            Origin::Lesson(..)
            | Origin::BuiltIn(_)
            | Origin::Drill(_)
            | Origin::Book(_)
            | Origin::Trial(..) => false,
        }
    }

    /// Whether only the part of the board that is in play is shown.
    pub fn is_framed(&self) -> bool {
        match self {
            Origin::Lesson(_, step) => step.is_framed,
            Origin::BuiltIn(problem) => problem.topic.is_framed(),
            Origin::Drill(_) | Origin::Book(_) => true,
            Origin::KeptMistake(_) | Origin::ReviewedMistake(_) | Origin::Trial(..) => false,
        }
    }

    /// Returns `None` if a kept mistake is gone or cannot be read.
    pub(super) fn exercise(&self, progress: &Progress) -> Option<Exercise> {
        match self {
            Origin::Lesson(_, step) => Some(step.exercise.clone()),
            Origin::BuiltIn(problem) => Some(problem.exercise()),
            Origin::Drill(drill) => Some(drill.exercise()),
            Origin::Book(exercise)
            | Origin::ReviewedMistake(exercise)
            | Origin::Trial(exercise, _) => Some(Exercise::clone(exercise)),
            Origin::KeptMistake(key) => {
                let file = dipan_record::read(progress.mistakes.get(key)?.sgf.as_bytes()).ok()?;
                Exercise::all_in(&file.first).pop()
            }
        }
    }

    /// Returns the kind and the key under which attempts at it are stored, if they are.
    pub(super) fn attempt_kind_and_key(&self) -> Option<(ExerciseKind, String)> {
        Some(match self {
            Origin::Lesson(_, step) => (ExerciseKind::Lesson, step.exercise.identity()),
            Origin::BuiltIn(_) | Origin::Book(_) => {
                (ExerciseKind::Problem, self.identity().unwrap_or_default())
            }
            Origin::Drill(drill) => (ExerciseKind::Opening, drill.identity()),
            Origin::KeptMistake(key) => (ExerciseKind::KeptMistake, key.to_string()),
            Origin::ReviewedMistake(exercise) => (ExerciseKind::Retry, exercise.identity()),
            Origin::Trial(..) => return None,
        })
    }

    /// Returns the key under which a player's progress stores it as solved or missed, if it does.
    pub(super) fn identity(&self) -> Option<String> {
        match self {
            Origin::BuiltIn(problem) => Some(problem.identity.clone()),
            Origin::Drill(drill) => Some(drill.identity()),
            Origin::Book(exercise) => Some(exercise.identity()),
            Origin::Lesson(..)
            | Origin::KeptMistake(_)
            | Origin::ReviewedMistake(_)
            | Origin::Trial(..) => None,
        }
    }
}
