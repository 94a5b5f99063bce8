//! Reads a file of many games, one game at a time.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;

use crate::error::Warnings;
use crate::reader::{Limits, Reader, SAVED_FILE_LIMITS};
use crate::{ReadError, Record, Warning, encoding, servers};

/// The node limit applies to each game separately.
const LIMITS: Limits = Limits { mebibytes: 1024, nodes: SAVED_FILE_LIMITS.nodes };

/// A file whose games are parsed one at a time. It may be far larger than a
/// [`Collection`](crate::Collection), and an unreadable game does not spoil the others.
pub struct Archive(Vec<u8>);

impl Archive {
    pub fn read(file: io::Result<File>) -> Result<Archive, ReadError> {
        let bytes = LIMITS.read_bytes(file)?;
        Archive::check_length(bytes.len()).map(|()| Archive(bytes))
    }

    /// Fails if a file of this many bytes is too large to read.
    pub fn check_length(bytes: usize) -> Result<(), ReadError> {
        LIMITS.check_length(bytes as u64)
    }

    /// Calls `visit` with each game and the progress from 0 to 1, or with one error if the file has
    /// no game. Returns the warnings. Moves are not checked for legality.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(Result<Record, ReadError>, f32) -> ControlFlow<()>,
    ) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        let (text, _) = encoding::decode(&self.0, None, &mut warnings);
        if let Some(game) = servers::read(&text, &mut warnings) {
            _ = visit(game.inspect(|record| record.check_info(&mut warnings)), 1.0);
            return warnings.0;
        }
        let mut reader = Reader::new(&text, LIMITS, &mut warnings);
        let no_game_error =
            if text.trim().is_empty() { ReadError::EmptyFile } else { ReadError::NotARecord };
        let mut next = reader.next_game().transpose().or(Some(Err(no_game_error)));
        while let Some(game) = next {
            reader.tokens.leave_game();
            reader.nodes = 0;
            let game = game.inspect(|record| record.check_info(reader.warnings));
            let continues = visit(game, reader.tokens.progress()).is_continue();
            next = continues.then(|| reader.next_game().transpose()).flatten();
        }
        warnings.0
    }
}
