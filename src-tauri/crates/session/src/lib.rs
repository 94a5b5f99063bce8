//! A game in progress: [`Command`]s go in, and [`View`]s come out.
//!
//! [`Session`] is the state machine, and does no I/O and no thinking. [`Host`] wraps it with a
//! lock, the workers that think, and the files. A front end needs only [`Host::handle`].
//!
//! ```
//! use dipan_session::{Action, Command, Environment, Session};
//!
//! let mut session = Session::new(Environment::real());
//! session.apply(Command::Act { action: Action::Resign })?;
//! assert!(session.export().contains("RE[W+R]"));
//! # Ok::<(), dipan_session::SessionError>(())
//! ```

// Each module uses only those above it.
mod error;

mod drawn_map;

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

mod services;

mod host;

pub use command::{Action, Command, Edit, Experience, Place};
pub use environment::Environment;
pub use error::{Notice, SessionError};
pub use game::real_board::RealBoardUse;
pub use host::{
    Event, FileCommand, Host, InitialGame, PlayerCommand, RealBoardCommand, Request, Response,
    RoomCommand, SettingsStore, Startup,
};
pub use jobs::{Answer, Job};
pub use opponents::{ExternalEngines, Opponents};
pub use paper::{game_sheet, problem_sheet};
pub use profile::{FairTerms, SetupHints, Syllabus};
pub use sentences::{Narrator, story_sentence};
pub use services::document::Document;
pub use services::export::{Export, PictureFormat};
pub use services::library::List;
pub use services::restore::Placement;
pub use services::user_files::{Dialogs, UserFile, files_in};
pub use session::Session;
pub use setup::{LevelInfo, Seat, Setup};
pub use table::tree::{Cell, TreeView, TreeWindow};
pub use view::{Phase, View};
