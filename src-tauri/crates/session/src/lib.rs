//! A game in progress: [`Command`]s go in, and [`View`]s come out.
//!
//! [`Session`] is the state machine, and does no I/O and no thinking. [`Host`] wraps it with a
//! lock, the workers that think, and the files; a window or a test bridge needs nothing else.

mod acting;
mod chart;
mod clocks;
mod coach;
mod command;
mod ending;
mod game;
mod host;
mod job;
mod matching;
mod opponents;
mod practice;
mod problem;
mod room;
mod session;
mod setup;
mod sight;
mod tree;
mod view;
mod work;

pub use command::{Action, Command};
pub use game::{Edit, Place};
pub use host::{Document, Export, FileCommand, Host, List, Picture, RoomCommand, Start};
pub use job::{Answer, Job};
pub use matching::{Experience, FairTerms};
pub use opponents::{Opponents, Outside};
pub use practice::{Course, Syllabus};
pub use problem::{Notice, Problem};
pub use session::Session;
pub use setup::{LevelInfo, Seat, Setup, SetupHints};
pub use tree::{Cell, TreeView, TreeWindow};
pub use view::{Phase, View};
