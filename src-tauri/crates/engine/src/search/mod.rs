//! Monte Carlo tree search, guided by an [`Evaluator`] (PUCT).
//!
//! `tree` chooses where to look next and adds up what comes back, `value` says what a result is
//! worth, `run` has leaves evaluated in batches, `report` reads the tree, and `player` adds passing
//! and resigning. Their constants are in `parameters`.
//!
//! Evaluating takes far longer than walking the tree, so the threads share only that, in a
//! `pipeline`. It keeps results in order. Otherwise, while the thread with the best move was held
//! up, the others would spend all the visits on worse moves.

mod cache;
mod parameters;
mod pipeline;
mod player;
mod report;
mod run;
mod state;
mod tree;
mod value;

pub use self::player::SearchPlayer;
pub use self::report::{Candidate, SearchReport};
pub use self::run::SearchLimits;
pub use self::state::Search;
pub use self::tree::BannedMoves;
pub use self::value::Value;
