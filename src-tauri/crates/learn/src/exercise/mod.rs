//! A position and a tree of answers, kept as an SGF problem that any Go program can open.
//!
//! A user's file is read in three steps: `outline` finds where each problem is asked, `copying`
//! gives it a record of its own, and `conventions` tells its right lines, with `comments` reading
//! the author's words.

mod book;
mod builder;
mod cjk;
mod comments;
mod conventions;
mod copying;
mod english;
mod identity;
mod keywords;
mod outline;
mod point_list;
mod properties;
mod tree;
mod verdict;
mod workings;

pub use self::book::{MOST_PROBLEMS, read_problem_file};
pub(crate) use self::builder::ExerciseBuilder;
pub(crate) use self::identity::built_in_identity;
pub use self::identity::is_solved;
pub(crate) use self::properties::{LOSS_PROPERTY, REASON_PROPERTY};
pub use self::tree::{Exercise, Judgement};
pub use self::workings::Workings;
