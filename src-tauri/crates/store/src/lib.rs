//! The data folder: its players, their games and progress, and the settings, written so that a
//! crash loses nothing. Start with [`DataFolder`].

mod backup;
mod books;
mod day;
mod disk;
mod engine;
mod facts;
mod folder;
mod game_guard;
mod game_name;
mod games;
mod home;
mod homework;
mod json;
mod key;
mod library;
mod lock;
mod log;
mod networks;
mod pin;
mod players;
mod progress;
pub mod save_format;
mod settings;
mod writer;

pub use backup::{
    Backup, BackupBook, BackupEntry, BackupFault, BackupGame, BackupWriter, GameFiles,
    RestoreJournal,
};
pub use books::Book;
pub use day::{day_as_text, day_of};
pub use disk::replace_file;
pub use folder::DataFolder;
pub use game_name::Origin;
pub use home::{Home, Shelf};
pub use homework::{
    Answers, HandedInGame, Homework, HomeworkFault, HomeworkFile, HomeworkItem, StoredHomework,
};
pub use json::FileFault;
pub use key::Key;
pub use library::{Filter, Importer, Listed, Listing, Query, Summary};
pub use lock::{SaveFault, WriteHook};
pub use players::{Player, PlayerError, Players};
pub use progress::{
    Attempt, AttemptRanks, ClubEvent, ClubResult, DailyPractice, ExerciseKind, Fact, FactKind,
    Format1Daily, GameResult, HomeworkAnswer, HomeworkPart, HomeworkProgress, KeptMistake,
    PlayedLike, Progress, RatingStep, Repetition, ReviewedGame, SetAsideFile, SolverRating,
    Standing,
};
pub use settings::{Settings, StoredSettings};
pub use writer::Batch;
