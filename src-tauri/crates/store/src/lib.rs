//! The data folder: its players, their games and progress, and the settings, written so that a
//! crash loses nothing. Start with [`DataFolder`].

mod backup;
mod books;
mod engine;
mod folder;
mod history;
mod home;
mod json;
mod judged;
mod library;
mod lock;
mod log;
mod networks;
mod players;
mod progress;
pub mod save_format;
mod settings;
mod writer;

pub use backup::{Backup, BackupEntry, BackupFault, BackupGame, BackupWriter, GameFiles};
pub use books::Book;
pub use folder::{DataFolder, Origin};
pub use history::{RatedGame, Standing, local_day};
pub use home::{Home, Shelf};
pub use json::FileFault;
pub use judged::{JudgedGame, ReviewedGame};
pub use library::{Filter, Importer, Listed, Listing, Query, Summary};
pub use lock::SaveFault;
pub use players::{Player, PlayerError, PlayerId, Players, RestoredPlayer};
pub use progress::{DailyPractice, KeptMistake, Progress, Repetition};
pub use settings::{Settings, StoredSettings};
pub use writer::{Batch, replace_file};
