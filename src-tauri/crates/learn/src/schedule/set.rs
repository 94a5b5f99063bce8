//! The sets of exercises that a player can go through.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Topic;

/// Exercises that are done one after another.
///
/// Every match on this type is exhaustive, so the compiler shows each place that a new set needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExerciseSet {
    /// The steps of the lesson with this index in the whole course.
    Lesson { index: usize },
    /// The test that ends the chapter with this index.
    Test { chapter: usize },
    /// A test that goes through the chapters until an answer is wrong, and skips those before.
    Placement,
    /// A few new problems at the player's level, and those that are due again.
    Today,
    /// The built-in problems or quizzes of a topic.
    Topic { topic: Topic },
    /// The built-in problems of a grade, which counts from 1.
    Grade { grade: usize },
    /// The player's own mistakes that are due.
    Mistakes,
    /// The opening drills: those that the player keeps, and the common ones.
    Openings,
    /// The problems of a user's file. It is started by opening the file.
    #[serde(skip_deserializing)]
    Book,
    /// A set that a teacher has given. It is started by its id.
    #[serde(skip_deserializing)]
    Homework,
    /// Another try at a mistake of the game under review. It is started from that review.
    #[serde(skip_deserializing)]
    Retry,
    /// A try at killing or saving a group of the game. It is started from the answer about it.
    #[serde(skip_deserializing)]
    Trial,
}

impl ExerciseSet {
    /// Whether the player may take its exercises in any order.
    pub fn is_collection(self) -> bool {
        matches!(
            self,
            ExerciseSet::Topic { .. }
                | ExerciseSet::Grade { .. }
                | ExerciseSet::Openings
                | ExerciseSet::Book
                | ExerciseSet::Homework
        )
    }

    /// Whether each exercise allows only one try, and no help.
    pub fn is_test(self) -> bool {
        use ExerciseSet::*;
        match self {
            Test { .. } | Placement => true,
            Lesson { .. }
            | Today
            | Topic { .. }
            | Grade { .. }
            | Mistakes
            | Openings
            | Book
            | Homework
            | Retry
            | Trial => false,
        }
    }
}
