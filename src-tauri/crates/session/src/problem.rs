//! What the user is told, as codes with values. The front end's locales hold the words.

use dipan_engine::GtpError;
use dipan_net::LoadError;
use dipan_record::{ReadError, Warning};
use dipan_rules::IllegalMove;
use dipan_store::SaveFault;
use serde::Serialize;
use ts_rs::TS;

/// Why a command was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Problem {
    IllegalMove {
        reason: IllegalMove,
    },
    NotAllowedNow,
    MoveLimit {
        limit: usize,
    },
    BadSize,
    BadKomi {
        limit: f32,
    },
    BadHandicap {
        most: usize,
    },
    BadClock,
    NoPersonSeated,
    CannotListen {
        cause: String,
    },
    BadSetting {
        key: String,
    },
    CannotOpen {
        file: String,
        cause: ReadError,
    },
    CannotExport {
        file: String,
        cause: String,
    },
    CannotLoadNetwork {
        file: String,
        cause: LoadError,
    },
    BoardTooLargeForNetwork {
        limit: usize,
    },
    EngineFailed {
        cause: GtpError,
    },
    OpponentNotSetUp,
    /// An edit would make this move illegal.
    BreaksMove {
        number: usize,
        reason: IllegalMove,
    },
    NoMoveThere,
    NothingToReview,
    NoProblemsInFile {
        file: String,
    },
    GameNotFound {
        file: String,
    },
    GameUnreadable {
        file: String,
    },
    CannotSave {
        fault: SaveFault,
    },
}

impl From<IllegalMove> for Problem {
    fn from(reason: IllegalMove) -> Problem {
        Problem::IllegalMove { reason }
    }
}

/// News that stays on screen until it is dismissed. `path` is where the file now lies.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notice {
    SaveDamaged {
        path: String,
    },
    /// The save was damaged, and play goes on in a copy of what could be read.
    SaveRecovered {
        path: String,
    },
    SaveTooNew {
        path: String,
    },
    SettingsDamaged {
        path: String,
    },
    SettingsTooNew {
        path: String,
    },
    ProgressDamaged {
        path: String,
    },
    ProgressTooNew {
        path: String,
    },
    OpenedWithWarnings {
        file: String,
        warnings: Vec<Warning>,
    },
    /// The host's game has replaced this side's, which is kept among the saved games.
    GamesDiffered,
    /// The opponent failed, and Classic has taken its seat.
    OpponentReplaced {
        problem: Problem,
    },
    /// A refusal with no command to answer, such as that of a file on the command line.
    Failed {
        problem: Problem,
    },
}
