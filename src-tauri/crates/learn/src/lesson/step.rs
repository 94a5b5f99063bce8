//! One step of a lesson, ready to be played.

use serde::Serialize;
use ts_rs::TS;

use crate::Exercise;

/// One board of a lesson, with its proved tree of answers.
#[derive(Clone, Debug)]
pub struct LessonStep {
    pub guidance: Guidance,
    pub exercise: Exercise,
    /// Only the [part of the board that is in play](Exercise::shown_corners) is shown.
    pub is_framed: bool,
}

/// How much help the pupil gets with an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Guidance {
    /// The moves are played for the pupil, who only watches.
    Demonstrated,
    /// The lesson says what to look for.
    Guided,
    /// The pupil is told only the task.
    Unaided,
}
