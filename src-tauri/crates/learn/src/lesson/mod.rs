//! The course in `data/course`, whose format `docs/internals/lessons.md` describes. A lesson's words
//! are in the Fluent files, under its id.

mod board;
mod course;
mod step;

pub use self::course::{Aid, Chapter, ChapterGame, Lesson};
pub use self::step::{Guidance, LessonStep};
