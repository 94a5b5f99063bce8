//! Learning: lessons, problems, and reviews of games.
//!
//! All that is practised is an [`Exercise`]: a position, and a tree of answers. A [`Lesson`] grows
//! its tree from the rules, a problem has it from the [`Fight`] solver, a user's file brings its
//! own, and a [`Review`] makes one from a [`Mistake`]. A [`RankRange`] tells what rank someone played like.

mod exercise;
mod fight;
mod lesson;
mod played_like;
mod problems;
mod review;

pub use exercise::{Exercise, Goal, Judgement};
pub use fight::Fight;
pub use lesson::{Aid, Lesson};
pub use played_like::{MoveTraits, RankEvidence, RankRange};
pub use problems::{GRADES, built_in_problems, canonical_form};
pub use review::{
    Appraisal, Beat, Finding, Mistake, Question, Reason, Review, ReviewedMove, Reviewer, Theme,
    points_lost, position_before, purpose,
};
