//! Computer players, and the judgement that ending a game takes.
//!
//! A [`Player`] is a [`Level`], a [`SearchPlayer`] that runs a [`Search`] with any network, or another
//! program behind a [`GtpPlayer`]. [`Ownership`] is a network's quick look at who owns what, and
//! [`DeadStones`] is the careful one that tells which stones are dead and which points are still open.

mod analyst;
mod cancel;
mod classic;
mod dead_stones;
mod enclosed_groups;
mod evaluator;
mod game;
mod gtp;
mod komi;
mod level;
mod ownership;
mod passing;
mod people;
mod player;
mod playout;
mod random;
mod rank;
mod remark;
mod search;
mod shape;
mod side_evaluation;

pub use analyst::{Analyst, PositionAnalysis, SearchAnalyst, Suggestion};
pub use cancel::{Cancel, Cancelled};
pub use dead_stones::DeadStones;
pub use evaluator::Evaluator;
pub use game::{GameEnd, play_game};
pub use gtp::{GtpClient, GtpError, GtpPlayer, GtpProgram, read_gtp_line, serve_as_guard_if_asked};
pub use level::{Level, UnknownLevel, search_thread_count};
pub use ownership::{Ownership, StoneStatus};
pub use passing::UsefulMoves;
pub use player::{Decision, EngineFailure, Player};
pub use random::RandomPlayer;
pub use rank::{HumanLikeRank, Rank, UnknownRank};
pub use remark::{MoveRemark, RemarkKind};
pub use search::{BannedMoves, Candidate, Search, SearchLimits, SearchPlayer, SearchReport, Value};
pub use shape::is_eye;
