use std::io::Write;
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::{BackupFault, BackupGame, FORMAT, Heading, Line, MOST_FILE_BYTES, Tally};
use crate::{Player, Progress};

/// Makes a backup in memory. All that can go wrong is that it grows too large to be restored.
pub struct BackupWriter {
    packed: GzEncoder<Vec<u8>>,
    tally: Tally,
}

impl Default for BackupWriter {
    fn default() -> BackupWriter {
        let packed = GzEncoder::new(Vec::new(), Compression::default());
        let mut writer = BackupWriter { packed, tally: Tally::default() };
        writer.write(&Heading { dipan_backup: FORMAT });
        writer
    }
}

impl BackupWriter {
    /// Adds a player. The games that are added next belong to them.
    pub fn add_player(&mut self, player: &Player, progress: &Progress) -> Result<(), BackupFault> {
        self.add(Line::Player { player: player.clone(), progress: progress.to_json() })
    }

    pub fn add_game(&mut self, mut game: BackupGame) -> Result<(), BackupFault> {
        // An earlier date cannot be written.
        game.modified = game.modified.max(SystemTime::UNIX_EPOCH);
        self.add(Line::Game(game))
    }

    pub fn add_book(&mut self, name: String, sgf: String) -> Result<(), BackupFault> {
        self.add(Line::Book { name, sgf })
    }

    pub fn finish(self) -> Result<Vec<u8>, BackupFault> {
        self.packed
            .finish()
            .ok()
            .filter(|bytes| bytes.len() <= MOST_FILE_BYTES)
            .ok_or(BackupFault::TooLarge)
    }

    fn add(&mut self, line: Line) -> Result<(), BackupFault> {
        let length = self.write(&line);
        self.tally.add(&line, length)
    }

    /// Returns the line's length. Neither these types nor writing to memory can fail.
    fn write(&mut self, line: &impl Serialize) -> usize {
        let text = serde_json::to_string(line).unwrap_or_default() + "\n";
        _ = self.packed.write_all(text.as_bytes());
        text.len()
    }
}
