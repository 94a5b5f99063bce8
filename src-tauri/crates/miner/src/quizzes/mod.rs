//! Finds the quizzes, which are whole positions of real games.

mod border;
pub(crate) mod counting;
pub(crate) mod endgame;
pub(crate) mod land;
mod land_workings;
mod shuffled_rank;
