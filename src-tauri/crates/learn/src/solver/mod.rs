//! Solves fights exactly, on boards of up to ten lines. `docs/internals/problems.md` says what is
//! proved.

mod bits;
mod exercise_tree;
mod fight;
mod lines;
mod prover;
mod solution;

pub use self::solution::{FightResult, FightSolver, Solution};
