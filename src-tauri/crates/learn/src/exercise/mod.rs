//! A position and a tree of answers, kept as an SGF problem that any Go program can open.

mod builder;
mod conventions;
mod copying;
mod properties;
mod transform;
mod tree;

pub(crate) use self::builder::ExerciseBuilder;
pub use self::transform::BoardTransform;
pub(crate) use self::tree::identity;
pub use self::tree::{Exercise, Judgement};
