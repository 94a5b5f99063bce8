//! What the user is told, as codes with values. The texts are in `dipan-words`.

use std::path::Path;

use dipan_engine::GtpError;
use dipan_net::{LoadError, TransformerFault};
use dipan_record::{ReadError, Warning};
use dipan_rules::IllegalMove;
use dipan_scan::PictureError;
use dipan_store::{BackupFault, HomeworkFault, PlayerError, SaveFault};
use serde::Serialize;
use ts_rs::TS;

/// Why a command was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SessionError {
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
    BadDate {
        text: String,
    },
    /// The date's day and month could be either way round.
    AmbiguousDate {
        text: String,
    },
    BadResult {
        text: String,
    },
    ImportIsRunning,
    ExportIsRunning,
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
    CannotScan {
        file: String,
        cause: PictureError,
    },
    /// The corners of a grid cross, or lie on one line.
    BadCorners,
    StonesWithoutLiberties,
    CannotLoadNetwork {
        file: String,
        cause: LoadError,
    },
    TransformerUnusable {
        cause: TransformerFault,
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
    /// The marked part of the board has no stone.
    EmptyPattern,
    NoProblemsInFile {
        file: String,
    },
    BookNotFound,
    BookTooLarge {
        limit: usize,
    },
    SheetTooLong {
        limit: usize,
    },
    /// A game has too many variations to be printed.
    TooManyDiagrams {
        limit: usize,
    },
    /// A problem cannot go into a book until one of its lines is marked as right.
    NoRightLine,
    /// The exercise offers only its lettered points.
    NotALetter,
    /// An endgame is played only on the points that are still open.
    PointIsSettled,
    GameNotFound {
        file: String,
    },
    GameUnreadable {
        file: String,
    },
    CannotSave {
        fault: SaveFault,
    },
    /// The computer does not accept the stones that are marked dead.
    MarksDisputed,
    /// The command has to wait until the game in the room is over.
    RoomIsLive,
    /// The name is empty, is longer than the limit, or has a control character.
    BadPlayerName {
        limit: usize,
    },
    PlayerNameTaken {
        name: String,
    },
    PlayerNotFound,
    LastPlayer,
    TooManyPlayers {
        limit: usize,
    },
    CannotRestore {
        file: String,
        cause: BackupFault,
    },
    CannotOpenHomework {
        file: String,
        cause: HomeworkFault,
    },
    HomeworkNotFound,
    /// The set is empty, or has more items than the limit or than its file can hold.
    BadHomework {
        limit: usize,
    },
    /// There are more games than the limit, or they are too large for the file.
    TooMuchToHandIn {
        limit: usize,
    },
    NobodyHasHomework,
    /// No pupil has a reviewed game with a mistake of a known kind.
    NoClassMistakes,
    SamePupilTwice,
    /// The desk has a PIN, which has to be given first.
    PinNeeded,
    WrongPin,
    BadPin,
    /// A bug, such as a panic. `during` is `command`, or the name of a job.
    Internal {
        during: String,
    },
}

impl SessionError {
    pub(crate) fn internal(during: &str) -> SessionError {
        SessionError::Internal { during: during.to_owned() }
    }
}

/// Refuses unless the condition holds.
pub(crate) fn allow_only_if(condition: bool) -> Result<(), SessionError> {
    condition.then_some(()).ok_or(SessionError::NotAllowedNow)
}

/// Gives the last part of a path, which is how messages name a file.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl From<SaveFault> for SessionError {
    fn from(fault: SaveFault) -> SessionError {
        SessionError::CannotSave { fault }
    }
}

impl From<PlayerError> for SessionError {
    fn from(error: PlayerError) -> SessionError {
        match error {
            PlayerError::BadName { limit } => SessionError::BadPlayerName { limit },
            PlayerError::NameTaken { name } => SessionError::PlayerNameTaken { name },
            PlayerError::NotFound => SessionError::PlayerNotFound,
            PlayerError::LastPlayer => SessionError::LastPlayer,
            PlayerError::TooMany { limit } => SessionError::TooManyPlayers { limit },
        }
    }
}

impl From<SessionError> for Notice {
    fn from(problem: SessionError) -> Notice {
        Notice::Failed { problem }
    }
}

impl From<IllegalMove> for SessionError {
    fn from(reason: IllegalMove) -> SessionError {
        SessionError::IllegalMove { reason }
    }
}

/// News that stays on screen until it is dismissed. `path` is where the file now lies.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Notice {
    /// This many files of the folder held no problem.
    FilesLeftOut {
        count: usize,
    },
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
    /// The players are found again by their folders, without their names.
    PlayersDamaged {
        path: String,
    },
    PlayersTooNew {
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
        problem: SessionError,
    },
    /// The user's engine or network cannot analyse, and the next best does.
    AnalystReplaced {
        problem: SessionError,
    },
    /// The file was opened before, and the copy has the user's changes.
    OpenedOwnCopy {
        file: String,
    },
    /// Another program has changed a game's file, so Dipan's version is saved beside it.
    GameChangedElsewhere,
    /// The import has stopped, since another player has taken over.
    ImportStopped,
    /// The data folder was deleted while the app ran. What the app held is saved again.
    FolderWasDeleted,
    /// A refusal with no command to answer, such as that of a file on the command line.
    Failed {
        problem: SessionError,
    },
}
