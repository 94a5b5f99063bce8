//! The two searches, on a window of the board. A [`Prover`] decides a fight, and an [`Estimator`]
//! tells who is likely to win it.

mod arena;
mod bits;
mod ending;
mod estimator;
mod options;
mod prover;
mod state;
mod table;
mod task;
mod verdict;
mod window;
mod zone;

pub(crate) use arena::Arena;
pub(crate) use bits::{Bits, LARGE, SMALL};
pub use ending::Ending;
pub(crate) use estimator::{Estimator, Value};
pub(crate) use prover::Prover;
pub(crate) use state::{KO_THREATS, Liberties, State};
pub(crate) use verdict::{Prospects, Verdict};
