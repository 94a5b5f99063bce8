//! Lays out what is printed: problems with a page of answers, and games as numbered diagrams.

mod figure;
mod game;
mod problems;

pub(crate) use self::figure::empty_sheet;
pub use self::game::game_sheet;
pub use self::problems::problem_sheet;
pub(crate) use self::problems::{answer_caption, problem_caption};
