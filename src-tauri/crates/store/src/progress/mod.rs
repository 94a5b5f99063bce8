//! A player's progress. It is stored as a log of [`Fact`]s, and all else is derived from those.
//!
//! Facts are only ever added, so merging two devices' progress is a union of two sets.

mod derived;
mod fact;
mod file;
mod log;
mod totals;

pub use self::derived::{
    DailyPractice, KeptMistake, PlayedLike, Progress, RatingStep, Repetition, ReviewedGame,
    SolverRating, Standing,
};
pub use self::fact::{
    Attempt, AttemptRanks, ExerciseKind, Fact, FactKind, Format1Daily, GameResult,
};
pub(crate) use self::log::FactLog;
pub use self::log::SetAsideFile;
pub(crate) use self::totals::facts_from_format_1_progress;
