//! A file of any number of games, gone through one game at a time.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;

use crate::problem::Warnings;
use crate::reader::{LIMITS_OF_A_COPY, Limits, Reader};
use crate::{ReadError, Record, Warning, encoding, servers};

/// The limit on nodes is for each game.
const LIMITS: Limits = Limits { mebibytes: 1024, nodes: LIMITS_OF_A_COPY.nodes };

/// Only one of its games is in memory at a time, so it may be far larger than a
/// [`Collection`](crate::Collection), and a game that cannot be read does not spoil the others.
pub struct Archive(Vec<u8>);

impl Archive {
    pub fn read(file: io::Result<File>) -> Result<Archive, ReadError> {
        let bytes = LIMITS.bytes_of(file)?;
        Archive::check_length(bytes.len()).map(|()| Archive(bytes))
    }

    /// Whether a file of so many bytes can be read.
    pub fn check_length(bytes: usize) -> Result<(), ReadError> {
        LIMITS.check_length(bytes as u64)
    }

    /// `visit` also hears how much of the file is done, from 0 to 1. A file with no game gives it
    /// one error. Returns what was guessed or passed over; the moves are not checked.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(Result<Record, ReadError>, f32) -> ControlFlow<()>,
    ) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        let (text, _) = encoding::decode(&self.0, None, &mut warnings);
        if let Some(game) = servers::read(&text, &mut warnings) {
            _ = visit(game.inspect(|it| it.check_info(&mut warnings)), 1.0);
            return warnings.0;
        }
        let mut reader = Reader::new(&text, LIMITS, &mut warnings);
        let none =
            if text.trim().is_empty() { ReadError::EmptyFile } else { ReadError::NotARecord };
        let mut next = reader.next_game().transpose().or(Some(Err(none)));
        while let Some(game) = next {
            reader.tokens.leave_game();
            reader.nodes = 0;
            let game = game.inspect(|it| it.check_info(reader.warnings));
            let goes_on = visit(game, reader.tokens.progress()).is_continue();
            next = goes_on.then(|| reader.next_game().transpose()).flatten();
        }
        warnings.0
    }
}
