//! Computer players, and the judgement that ending a game takes.
//!
//! A [`Player`] is a [`Level`], a [`SearchPlayer`] that runs a [`Search`] with any network, or another
//! program behind a [`GtpPlayer`]. A [`Reading`] is a network's quick look at who owns what, and a
//! [`Survey`] is the careful one that tells which stones are dead and which points are still open.

mod analyst;
mod cancel;
mod classic;
mod doomed;
mod gtp;
mod komi;
mod ladder;
mod level;
mod manners;
mod player;
mod playout;
mod random;
mod rank;
mod reading;
mod search;
mod shape;
mod survey;

pub use analyst::{Analyst, Opinion, SearchAnalyst, Suggestion};
pub use cancel::{Cancel, Cancelled};
pub use gtp::{GtpClient, GtpError, GtpPlayer, Program, read_gtp_line, serve_as_guard_if_asked};
pub use ladder::Rung;
pub use level::{Level, UnknownLevel, usable_cores};
pub use player::{Decision, Failure, Player};
pub use random::RandomPlayer;
pub use rank::Rank;
pub use reading::{Fate, Reading};
pub use search::{Ban, Candidate, Evaluator, Limits, Report, Search, SearchPlayer, Value};
pub use shape::is_eye;
pub use survey::Survey;
