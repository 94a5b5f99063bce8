//! Reads a whole file into memory, within the limits on size.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::encoding;
use crate::error::Warnings;
use crate::limits::Limits;
use crate::servers::ServerFormat;
use crate::survey::GameScanner;
use crate::syntax::offset_after_game_opening;
use crate::{IllegalNode, ReadError, Record, TextEncoding, Warning, reader};

/// The games of one file.
#[derive(Debug)]
pub struct Collection {
    pub first: Record,
    pub others: Vec<Record>,
    /// The warnings for the whole file. Only the first game is checked for illegal moves.
    pub warnings: Vec<Warning>,
    pub encoding: TextEncoding,
}

impl Collection {
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        std::iter::once(&self.first).chain(&self.others)
    }

    pub fn into_records(self) -> impl Iterator<Item = Record> {
        std::iter::once(self.first).chain(self.others)
    }

    pub fn to_sgf(&self) -> String {
        self.records().map(Record::to_sgf).collect()
    }
}

pub fn read_file(path: &Path) -> Result<Collection, ReadError> {
    read(&read_bytes(File::open(path))?)
}

/// Like [`read_file`], with the higher limits for files that Dipan has saved.
pub fn read_saved(path: &Path) -> Result<Collection, ReadError> {
    read_within(&Limits::SAVE.read_bytes(File::open(path))?, None, Limits::SAVE)
}

/// The content of a file that has just been opened, unless it is over the limit.
pub fn read_bytes(file: io::Result<File>) -> Result<Vec<u8>, ReadError> {
    Limits::RECORD.read_bytes(file)
}

/// Reads the games in the bytes of an SGF, GIB, NGF or UGF file.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_as(bytes, None)
}

/// Like [`read`], in the given encoding. With `None` the encoding is detected.
pub fn read_as(bytes: &[u8], encoding: Option<TextEncoding>) -> Result<Collection, ReadError> {
    read_within(bytes, encoding, Limits::RECORD)
}

fn read_within(
    bytes: &[u8],
    encoding: Option<TextEncoding>,
    limits: Limits,
) -> Result<Collection, ReadError> {
    limits.check_length(bytes.len() as u64)?;
    let mut warnings = Warnings::default();
    let encoding = match encoding {
        Some(chosen) => chosen,
        None => encoding::detect(bytes)?.accept_and_warn_of_guess(&mut warnings),
    };
    let text = &encoding::decode(bytes, encoding, &mut warnings)?;
    if text.trim().is_empty() {
        return Err(ReadError::EmptyFile);
    }
    let (first, others) = match ServerFormat::of(text) {
        Some(format) => (format.read(text, &mut warnings)?, Vec::new()),
        None => read_sgf(text, limits, &mut warnings)?,
    };
    first.check(&mut warnings);
    Ok(Collection { first, others, warnings: warnings.0, encoding })
}

impl Record {
    /// The warnings about this game's komi, handicap, rules and illegal moves.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        self.check(&mut warnings);
        warnings.0
    }

    fn check(&self, warnings: &mut Warnings) {
        self.warn_of_bad_rule_properties(warnings);
        for IllegalNode { id, number, reason } in self.illegal_moves() {
            warnings.add(|| match self.main_line().any(|main| main == id) {
                true => Warning::IllegalRecordedMove { number, reason },
                false => Warning::IllegalVariationMove { number, reason },
            });
        }
    }
}

fn read_sgf(
    text: &str,
    limits: Limits,
    warnings: &mut Warnings,
) -> Result<(Record, Vec<Record>), ReadError> {
    let mut spans = Vec::new();
    let mut survey = GameScanner::new(0, 0);
    while let Some(start) = offset_after_game_opening(text, survey.offset) {
        survey = GameScanner::new(start, survey.nodes);
        survey.advance_checking_limits(text, text.len(), limits)?;
        spans.push((start..survey.offset, survey.size));
    }
    let mut games =
        spans.into_iter().map(|(span, size)| reader::read_game(text, span, size, 0, warnings));
    let first = games.next().ok_or(ReadError::NotARecord)?;
    Ok((first, games.collect()))
}
