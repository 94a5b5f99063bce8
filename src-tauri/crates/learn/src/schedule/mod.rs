//! What a player practises and when: the sets of exercises, today's choice, what comes back, and
//! how tests are passed. Nothing here reads a clock: the day and the random seed are handed in.

mod course_progress;
mod daily;
mod homework;
mod origin;
mod pupil;
mod queue;
mod rating;
mod repetition;
mod set;
mod themes;

pub use self::daily::{DailyCounts, DailyProblems};
pub use self::homework::{Assignment, HomeworkMark};
pub use self::origin::Origin;
pub use self::pupil::{Day, ProblemState, Pupil};
pub use self::queue::{ExerciseQueue, FirstAnswer, NextStep, SetResult};
pub use self::repetition::apply_attempt;
pub use self::set::ExerciseSet;
pub use self::themes::ThemeCost;
