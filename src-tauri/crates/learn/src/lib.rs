//! Learning: lessons, problems, and reviews of games.
//!
//! All that is practised is an [`Exercise`]: a position, and a tree of answers. A [`Lesson`] grows
//! its trees from the rules and the [`Tactics`] solver, a [`Problem`] was proved by that solver, a
//! user's file brings its own, and a [`Review`] makes one from a [`Mistake`]. A [`RankRange`] tells
//! what rank someone played like.

mod exercise;
mod fight;
mod lesson;
mod outcome;
mod played_like;
mod posing;
mod problems;
mod review;
mod tactics;
mod task;

pub use exercise::{Exercise, Goal, Judgement, Turn};
pub use fight::Fight;
pub use lesson::{Aid, Chapter, ChapterGame, Lesson, Role, Step};
pub use outcome::Outcome;
pub use played_like::{MoveTraits, RankEvidence, RankRange};
pub use problems::{GRADES, Problem, Topic, built_in_problems, canonical_form};
pub use review::{
    Diagnosis, Mistake, MistakeTheme, MoveEvaluation, Question, Review, ReviewedMove, Reviewer,
    StoryEvent, position_before, purpose_of_best_move,
};
pub use tactics::{Prospect, Solution, Tactics};
pub use task::Task;
