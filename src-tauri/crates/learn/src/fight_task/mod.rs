//! Turns what the solver proves about some marked stones into answers, lines and an exercise.
//! `docs/internals/problems.md` says what is proved.

mod lines;
mod solution;
mod tree;

pub use self::solution::{FightResult, MarkedFight, RightMoves};
