//! One file for players with their progress and games: lines of JSON, compressed with gzip, whose
//! checksum shows any damage. A heading comes first, and each player is followed by their games.
//! The books of problems come last.

mod game_files;
mod reader;
mod writer;

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::game_files::GameFiles;
pub use self::reader::{Backup, BackupEntry};
pub use self::writer::BackupWriter;
use crate::{FileFault, Player, Shelf};

const FORMAT: u64 = 1;

const MOST_FILE_BYTES: usize = 256 << 20;
const MOST_UNPACKED_BYTES: usize = 1 << 30;
const MOST_LINE_BYTES: usize = 64 << 20;
const MOST_PROGRESS_BYTES: usize = 8 << 20;
/// This includes the players who have been removed.
const MOST_PLAYERS: usize = 2000;
const MOST_GAMES: usize = 500_000;
const MOST_BOOKS: usize = 1000;
/// One game may have at most this many versions, since each is compared with all the others.
const MOST_VERSIONS: usize = 100;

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

#[derive(Serialize, Deserialize)]
struct Heading {
    dipan_backup: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// `progress` is the text of `progress.json`.
    Player {
        player: Player,
        progress: String,
    },
    Game(BackupGame),
    Book {
        name: String,
        sgf: String,
    },
}

/// How much has been read or written. Both keep to the same limits, so what is written can be read.
#[derive(Default)]
struct Tally {
    bytes: usize,
    players: usize,
    games: usize,
    books: usize,
    /// The number of versions of each game of the player who came last.
    versions: BTreeMap<String, usize>,
}

impl Tally {
    fn add(&mut self, line: &Line, length: usize) -> Result<(), BackupFault> {
        self.bytes += length;
        let fits = match line {
            Line::Player { player, progress } => {
                self.players += 1;
                self.versions.clear();
                self.players <= MOST_PLAYERS
                    && progress.len() <= MOST_PROGRESS_BYTES
                    && player.has_few_aliases()
            }
            Line::Book { .. } => {
                self.books += 1;
                self.books <= MOST_BOOKS
            }
            Line::Game(game) => {
                let versions = self.versions.entry(game_files::stamp_of(game)).or_default();
                *versions += 1;
                self.games += 1;
                self.games <= MOST_GAMES && *versions <= MOST_VERSIONS
            }
        };
        let fits = fits && length <= MOST_LINE_BYTES && self.bytes <= MOST_UNPACKED_BYTES;
        fits.then_some(()).ok_or(BackupFault::TooLarge)
    }
}
