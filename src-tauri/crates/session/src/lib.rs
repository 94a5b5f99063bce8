//! A game in progress: [`Command`]s go in, and [`View`]s come out.
//!
//! [`Session`] is the state machine, and does no I/O and no thinking. [`Host`] wraps it with a
//! lock, the workers that think, and the files; a window or a test bridge needs nothing else.
//!
//! ```
//! use dipan_session::{Action, Command, Environment, Session};
//!
//! let mut session = Session::new(Environment::real());
//! session.apply(Command::Act { action: Action::Resign })?;
//! assert!(session.export().contains("RE[W+R]"));
//! # Ok::<(), dipan_session::SessionError>(())
//! ```

// Each module uses only those above it, which `tests/layers.rs` checks.
mod error;

mod chart;

mod sentences;

mod paper;

mod setup;

mod environment;

mod command;

mod opponents;

mod game;

mod profile;

mod table;

mod effect;

mod jobs;

mod view;

mod modes;

mod session;

mod host;

pub use command::{Action, Command, Edit, Experience, Place};
pub use environment::Environment;
pub use error::{Notice, SessionError};
pub use host::{
    Document, Export, FileCommand, GameList, Host, Launch, List, PaperSize, Picture, PlayerCommand,
    Printed, Restored, RoomCommand, Roster, Source, Start,
};
pub use jobs::{Answer, Job};
pub use opponents::{ExternalEngines, Opponents};
pub use paper::{game_sheet, problem_sheet};
pub use profile::{FairTerms, SetupHints, Syllabus};
pub use sentences::{MistakeSentences, story_sentence};
pub use session::Session;
pub use setup::{LevelInfo, Seat, Setup};
pub use table::tree::{Cell, TreeView, TreeWindow};
pub use view::{Phase, View};
