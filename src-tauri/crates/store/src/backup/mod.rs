//! One file for players with their progress and games: lines of JSON, compressed with gzip, whose
//! checksum shows any damage. A heading comes first, and each player is followed by their facts and games.
//! The books of problems and the sets of homework come last.

mod game_files;
mod journal;
mod reader;
mod writer;

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::game_files::GameFiles;
pub use self::journal::RestoreJournal;
pub(crate) use self::reader::GZIP_MAGIC;
pub use self::reader::{Backup, BackupEntry};
pub use self::writer::BackupWriter;
use crate::game_name::GameName;
use crate::{Fact, FileFault, Player, Shelf, StoredHomework};

const FORMAT: u64 = 2;

const MOST_FILE_BYTES: usize = 256 << 20;
const MOST_UNPACKED_BYTES: usize = 1 << 30;
const MOST_LINE_BYTES: usize = 64 << 20;
/// A long text is written in parts of this size, so that no line nears the limit.
const PART_BYTES: usize = 4 << 20;
const MOST_SGF_TEXT_BYTES: usize = 64 << 20;
/// Only format 1 has a player's progress as one text.
const MOST_FORMAT_1_PROGRESS_BYTES: usize = 8 << 20;
/// This includes the players who have been removed.
const MOST_PLAYERS: usize = 2000;
const MOST_GAMES: usize = 500_000;
const MOST_BOOKS: usize = 1000;
/// One game may have at most this many versions, since each is compared with all the others.
const MOST_VERSIONS_PER_GAME: usize = 100;

/// Why a backup is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BackupFault {
    #[error("the file cannot be read")]
    Unreadable,
    #[error("the file is not a backup")]
    Foreign,
    #[error("the backup is damaged")]
    Damaged,
    #[error("the backup is from a newer version")]
    TooNew,
    #[error("the backup is too large")]
    TooLarge,
}

impl From<FileFault> for BackupFault {
    fn from(fault: FileFault) -> BackupFault {
        match fault {
            FileFault::Damaged => BackupFault::Damaged,
            FileFault::NewerFormat => BackupFault::TooNew,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BackupGame {
    pub shelf: Shelf,
    /// The name of the game's file, by which it is recognised later. It is never used as a path.
    pub name: String,
    pub modified: SystemTime,
    pub sgf: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BackupBook {
    /// Format 1 gives books no id, so they are recognised only by their text.
    #[serde(default)]
    pub id: Option<String>,
    pub name: String,
    #[serde(default)]
    pub edits: u32,
    pub sgf: String,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    dipan_backup: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// In format 1, `progress` is the text of `progress.json`.
    Player {
        player: Player,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        progress: Option<String>,
    },
    Fact(Fact),
    /// This text comes before the `sgf` of the next game or book.
    Part(String),
    Game(BackupGame),
    Book(BackupBook),
    Homework(StoredHomework),
}

/// How much has been read or written. Both keep to the same limits, so what is written can be read.
#[derive(Default)]
struct BackupSizeCounter {
    bytes: usize,
    players: usize,
    games: usize,
    books: usize,
    /// The number of versions of each game of the player who came last.
    versions: BTreeMap<String, usize>,
}

impl BackupSizeCounter {
    fn add(&mut self, line: &Line, length: usize) -> Result<(), BackupFault> {
        self.bytes += length;
        let fits = match line {
            Line::Player { player, progress } => {
                self.players += 1;
                self.versions.clear();
                self.players <= MOST_PLAYERS
                    && progress
                        .as_ref()
                        .is_none_or(|text| text.len() <= MOST_FORMAT_1_PROGRESS_BYTES)
                    && player.is_within_alias_limit()
            }
            Line::Fact(_) | Line::Part(_) | Line::Homework(_) => true,
            Line::Book(_) => {
                self.books += 1;
                self.books <= MOST_BOOKS
            }
            Line::Game(game) => {
                let versions = self.versions.entry(GameName::of(&game.name).stamp).or_default();
                *versions += 1;
                self.games += 1;
                self.games <= MOST_GAMES && *versions <= MOST_VERSIONS_PER_GAME
            }
        };
        let fits = fits && length <= MOST_LINE_BYTES && self.bytes <= MOST_UNPACKED_BYTES;
        fits.then_some(()).ok_or(BackupFault::TooLarge)
    }
}
