//! Computer players, and the judgement that ending a game takes.
//!
//! A [`Level`] makes a [`Player`]. A [`Survey`] plays a position out many times to tell which
//! stones are dead and which points are still open. [`GtpClient`] talks to other programs.

mod cancel;
mod classic;
mod gtp_client;
mod player;
mod playout;
mod random;
mod shape;
mod survey;

pub use cancel::{Cancel, Cancelled};
pub use gtp_client::{GtpClient, GtpError, read_gtp_line};
pub use player::{Level, Player, UnknownLevel};
pub use random::RandomPlayer;
pub use survey::Survey;
