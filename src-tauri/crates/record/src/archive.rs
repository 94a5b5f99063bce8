//! Reads a file of many games, one game at a time.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::ops::ControlFlow;

use crate::encoding::{self, Detection, TextStream};
use crate::error::Warnings;
use crate::limits::Limits;
use crate::servers::ServerFormat;
use crate::survey::GameScanner;
use crate::syntax::offset_after_game_opening;
use crate::{EncodingGuess, ReadError, Record, TextEncoding, Warning, reader};

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

/// A file whose games are read one at a time, so that it takes only the memory of its largest game.
/// It may be far larger than a [`Collection`](crate::Collection), and an unreadable game does not
/// spoil the others.
pub struct Archive {
    source: Box<dyn Source>,
    length: u64,
    detection: Detection,
}

impl Archive {
    /// Goes through the file once, to find its encoding.
    pub fn open(file: io::Result<File>) -> Result<Archive, ReadError> {
        let file = file?;
        let metadata = file.metadata()?;
        let (mut source, length): (Box<dyn Source>, u64) = if metadata.is_file() {
            (Box::new(file), metadata.len())
        } else {
            // A pipe can be read only once, so it is held in memory like a record that is opened.
            let bytes = Limits::RECORD.read_bytes(Ok(file))?;
            let length = bytes.len() as u64;
            (Box::new(Cursor::new(bytes)), length)
        };
        Limits::ARCHIVE.check_length(length)?;
        let detection = encoding::detect(source.by_ref().take(length))?;
        Ok(Archive { source, length, detection })
    }

    /// Fails if a file of this many bytes is too large to read.
    pub fn check_length(bytes: usize) -> Result<(), ReadError> {
        Limits::ARCHIVE.check_length(bytes as u64)
    }

    /// Returns `None` if the file's encoding is not in doubt.
    pub fn encoding_guess(&self) -> Option<&EncodingGuess> {
        match &self.detection {
            Detection::Sure(_) => None,
            Detection::Guessed(guess) => Some(guess),
        }
    }

    /// Calls `visit` with each game and the progress from 0 to 1, or with one error if the file has
    /// no game. Returns the warnings. Moves are not checked for legality.
    pub fn for_each(
        &mut self,
        chosen: Option<TextEncoding>,
        mut visit: impl FnMut(Result<Record, ReadError>, f32) -> ControlFlow<()>,
    ) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        let encoding =
            chosen.unwrap_or_else(|| self.detection.accept_and_warn_of_guess(&mut warnings));
        if let Err(error) = self.visit_games(encoding, &mut warnings, &mut visit) {
            _ = visit(Err(error), 1.0);
        }
        warnings.0
    }

    /// Fails with what keeps it from reading on. `visit` is not generic, so that debug builds of
    /// other crates use this crate's optimised code.
    fn visit_games(
        &mut self,
        encoding: TextEncoding,
        warnings: &mut Warnings,
        visit: &mut dyn FnMut(Result<Record, ReadError>, f32) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        self.source.rewind()?;
        let mut stream =
            TextStream::new(self.source.by_ref().take(self.length), encoding, warnings)?;
        if stream.is_complete() && stream.text().trim().is_empty() {
            return Err(ReadError::EmptyFile);
        }
        if let Some(format) = ServerFormat::of(stream.text()) {
            Limits::RECORD.check_length(self.length)?;
            stream.discard_and_decode_more(0, usize::MAX, warnings)?;
            let game = format.read(stream.text(), warnings)?;
            game.warn_of_bad_rule_properties(warnings);
            _ = visit(Ok(game), 1.0);
            return Ok(());
        }
        let mut games = GameCursor { stream, survey: GameScanner::new(0, 0), warnings };
        if !games.advance_to_next_game()? {
            return Err(ReadError::NotARecord);
        }
        loop {
            let game = games.read()?;
            let progress = games.stream.bytes_read() as f32 / self.length as f32;
            if visit(game, progress).is_break() {
                return Ok(());
            }
            games.skip_rest_of_game()?;
            if !games.advance_to_next_game()? {
                return Ok(());
            }
        }
    }
}

/// A place among the SGF games of a stream.
struct GameCursor<'a, Source> {
    stream: TextStream<Source>,
    survey: GameScanner,
    warnings: &'a mut Warnings,
}

impl<Source: Read> GameCursor<'_, Source> {
    /// Returns whether there is another game.
    fn advance_to_next_game(&mut self) -> Result<bool, ReadError> {
        loop {
            match offset_after_game_opening(self.stream.text(), self.survey.offset) {
                Some(start) if start <= self.stream.len_before_lookahead() => {
                    self.survey = GameScanner::new(start, 0);
                    return Ok(true);
                }
                _ if self.stream.is_complete() => return Ok(false),
                _ => {
                    self.survey.offset = self.survey.offset.max(self.stream.len_before_lookahead());
                    self.read_more(self.survey.offset)?;
                }
            }
        }
    }

    /// The inner error concerns this game alone.
    fn read(&mut self) -> Result<Result<Record, ReadError>, ReadError> {
        let mut start = self.survey.offset;
        loop {
            let text = self.stream.text();
            if let Err(refusal) = self.survey.advance_checking_limits(
                text,
                self.stream.len_before_lookahead(),
                Limits::SAVE,
            ) {
                return Ok(Err(refusal));
            }
            if self.survey.is_at_end() {
                break;
            }
            self.read_more(start)?;
            start = 0;
        }
        let span = start..self.survey.offset;
        Limits::SAVE.check_length(span.len() as u64)?;
        let (text, lines_before) = (self.stream.text(), self.stream.lines_before());
        let game = reader::read_game(text, span, self.survey.size, lines_before, self.warnings);
        game.warn_of_bad_rule_properties(self.warnings);
        Ok(Ok(game))
    }

    /// Passes over the rest of a game that was refused.
    fn skip_rest_of_game(&mut self) -> Result<(), ReadError> {
        loop {
            self.survey.skip(self.stream.text(), self.stream.len_before_lookahead());
            if self.survey.is_at_end() {
                return Ok(());
            }
            self.read_more(self.survey.offset)?;
        }
    }

    /// Drops the text before `start`, and fails if what is kept is already too much for one game.
    fn read_more(&mut self, start: usize) -> Result<(), ReadError> {
        Limits::SAVE
            .check_length(self.stream.len_before_lookahead().saturating_sub(start) as u64)?;
        // The survey starts its unfinished node again, so the text of a huge node grows in leaps.
        let length = self.stream.text().len();
        let wanted = length - start + 3 * (length - self.survey.offset);
        let most = (length - start).max(Limits::SAVE.bytes() as usize);
        self.stream.discard_and_decode_more(start, wanted.min(most), self.warnings)?;
        self.survey.offset -= start;
        Ok(())
    }
}
