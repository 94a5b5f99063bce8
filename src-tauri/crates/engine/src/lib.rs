//! Computer players, and the judgement that ending a game takes.
//!
//! A [`Player`] is a [`Level`] of Classic, a [`SearchPlayer`] that runs a [`Search`] with a network,
//! or another program behind a [`GtpPlayer`]. A [`Survey`] plays a position out many times to tell
//! which stones are dead and which points are still open.

mod cancel;
mod classic;
mod gtp;
mod player;
mod playout;
mod random;
mod search;
mod shape;
mod survey;

pub use cancel::{Cancel, Cancelled};
pub use gtp::{GtpClient, GtpError, GtpPlayer, Program, read_gtp_line, serve_as_guard_if_asked};
pub use player::{Decision, Failure, Level, Player, UnknownLevel};
pub use random::RandomPlayer;
pub use search::{Ban, Candidate, Evaluator, Limits, Report, Search, SearchPlayer, Value};
pub use survey::Survey;
