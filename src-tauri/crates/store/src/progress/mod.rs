//! A player's progress. It is stored as a log of [`Fact`]s, and all else is derived from those.
//!
//! Facts are only ever added, so merging two devices' progress is a union of two sets.

mod club;
mod derived;
mod fact;
mod file;
mod log;
mod totals;

pub use self::club::ClubResult;
pub use self::derived::{
    ClubEvent, DailyPractice, HomeworkAnswer, HomeworkProgress, KeptMistake, PlayedLike, Progress,
    RatingStep, Repetition, ReviewedGame, SolverRating, Standing,
};
pub use self::fact::{
    Attempt, AttemptRanks, ExerciseKind, Fact, FactKind, Format1Daily, GameResult, HomeworkPart,
};
pub(crate) use self::log::FactLog;
pub use self::log::SetAsideFile;
pub(crate) use self::totals::facts_from_format_1_progress;
