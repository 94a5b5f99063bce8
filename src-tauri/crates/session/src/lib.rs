//! A game in progress: [`Command`]s go in, and [`View`]s come out.
//!
//! [`Session`] is the state machine, and does no I/O and no thinking. [`Host`] wraps it with a
//! lock, the worker that thinks, and autosave; a window or a test bridge needs nothing else.

mod autosave;
mod command;
mod game;
mod host;
mod job;
mod matching;
mod opponents;
mod problem;
mod session;
mod setup;
mod view;

pub use command::{Action, Command};
pub use host::{Host, Start};
pub use job::{Answer, Job};
pub use matching::{Experience, FairTerms};
pub use opponents::{Opponents, Outside};
pub use problem::{Notice, Problem};
pub use session::Session;
pub use setup::{LevelInfo, Seat, Setup, SetupHints};
pub use view::{Phase, View};
