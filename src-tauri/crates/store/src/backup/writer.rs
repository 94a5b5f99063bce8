use std::io::Write;
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::{
    BackupBook, BackupFault, BackupGame, BackupSizeCounter, FORMAT, Heading, Line, MOST_FILE_BYTES,
    MOST_SGF_TEXT_BYTES, PART_BYTES,
};
use crate::{Fact, Player, StoredHomework};

/// Makes a backup in memory. All that can go wrong is that it grows too large to be restored.
pub struct BackupWriter {
    packed: GzEncoder<Vec<u8>>,
    tally: BackupSizeCounter,
}

impl Default for BackupWriter {
    fn default() -> BackupWriter {
        let packed = GzEncoder::new(Vec::new(), Compression::default());
        let mut writer = BackupWriter { packed, tally: BackupSizeCounter::default() };
        writer.write(&Heading { dipan_backup: FORMAT });
        writer
    }
}

impl BackupWriter {
    /// Adds a player. The facts and games that are added next belong to them.
    pub fn add_player(&mut self, player: &Player) -> Result<(), BackupFault> {
        self.add(Line::Player { player: player.clone(), progress: None })
    }

    pub fn add_fact(&mut self, fact: &Fact) -> Result<(), BackupFault> {
        self.add(Line::Fact(fact.clone()))
    }

    pub fn add_game(&mut self, mut game: BackupGame) -> Result<(), BackupFault> {
        // An earlier date cannot be written.
        game.modified = game.modified.max(SystemTime::UNIX_EPOCH);
        game.sgf = self.write_leading_parts(&game.sgf)?;
        self.add(Line::Game(game))
    }

    pub fn add_book(&mut self, mut book: BackupBook) -> Result<(), BackupFault> {
        book.sgf = self.write_leading_parts(&book.sgf)?;
        self.add(Line::Book(book))
    }

    pub fn add_homework(&mut self, stored: StoredHomework) -> Result<(), BackupFault> {
        self.add(Line::Homework(stored))
    }

    pub fn finish(self) -> Result<Vec<u8>, BackupFault> {
        self.packed
            .finish()
            .ok()
            .filter(|bytes| bytes.len() <= MOST_FILE_BYTES)
            .ok_or(BackupFault::TooLarge)
    }

    /// Writes all but the end of a long text as parts, and returns that end.
    fn write_leading_parts(&mut self, mut text: &str) -> Result<String, BackupFault> {
        if text.len() > MOST_SGF_TEXT_BYTES {
            return Err(BackupFault::TooLarge);
        }
        while text.len() > PART_BYTES {
            let (part, rest) = text.split_at(text.floor_char_boundary(PART_BYTES));
            self.add(Line::Part(part.to_owned()))?;
            text = rest;
        }
        Ok(text.to_owned())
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
