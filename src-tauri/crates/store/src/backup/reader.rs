use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use super::{
    BackupBook, BackupFault, BackupGame, BackupSizeCounter, FORMAT, Heading, Line, MOST_FILE_BYTES,
    MOST_LINE_BYTES, MOST_SGF_TEXT_BYTES,
};
use crate::players::fits_as_name;
use crate::progress::facts_from_format_1_progress;
use crate::{Fact, Player, StoredHomework};

pub(crate) const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const MOST_HEADING_BYTES: usize = 4096;

/// A backup as it is packed. It is unpacked a line at a time, as often as it is gone through.
pub struct Backup(Vec<u8>);

pub enum BackupEntry {
    Player(Player),
    /// These facts belong to the player who came last.
    Facts(Vec<Fact>),
    /// This game belongs to the player who came last.
    Game(BackupGame),
    Book(BackupBook),
    Homework(StoredHomework),
}

impl Backup {
    pub fn read(file: io::Result<File>) -> Result<Backup, BackupFault> {
        let unreadable = |_| BackupFault::Unreadable;
        let (file, mut bytes) = (file.map_err(unreadable)?, Vec::new());
        (&file).take(GZIP_MAGIC.len() as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes != GZIP_MAGIC {
            return Err(BackupFault::Foreign);
        }
        if file.metadata().is_ok_and(|metadata| metadata.len() > MOST_FILE_BYTES as u64) {
            return Err(BackupFault::TooLarge);
        }
        // A pipe has no length, and is read up to the limit.
        file.take(MOST_FILE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        (bytes.len() <= MOST_FILE_BYTES).then_some(Backup(bytes)).ok_or(BackupFault::TooLarge)
    }

    /// Damage may show only after the last entry, so go through once before acting on any.
    pub fn for_each<E: From<BackupFault>>(
        &self,
        mut visit: impl FnMut(BackupEntry) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut unpacked = BufReader::new(MultiGzDecoder::new(&self.0[..]));
        check_heading(&read_raw_line(&mut unpacked, MOST_HEADING_BYTES)?)?;
        let mut tally = BackupSizeCounter::default();
        let mut parts = String::new();
        while let Some(line) = parse_next_line(&mut unpacked, &mut tally)? {
            let has_player = tally.players > 0;
            match line {
                Line::Player { player, progress } if fits_as_name(&player.name) => {
                    let facts = progress
                        .map(|totals| facts_from_format_1_progress(totals.as_bytes()))
                        .transpose();
                    let facts = facts.map_err(BackupFault::from)?;
                    visit(BackupEntry::Player(player))?;
                    visit(BackupEntry::Facts(facts.unwrap_or_default()))?;
                }
                Line::Fact(fact) if has_player && fact.survives_json_round_trip() => {
                    visit(BackupEntry::Facts(vec![fact]))?
                }
                Line::Part(part) if parts.len() + part.len() <= MOST_SGF_TEXT_BYTES => {
                    parts += &part
                }
                Line::Part(_) => return Err(BackupFault::TooLarge.into()),
                Line::Game(game) if has_player => {
                    let sgf = std::mem::take(&mut parts) + &game.sgf;
                    visit(BackupEntry::Game(BackupGame { sgf, ..game }))?;
                }
                Line::Book(book) => {
                    let sgf = std::mem::take(&mut parts) + &book.sgf;
                    visit(BackupEntry::Book(BackupBook { sgf, ..book }))?;
                }
                Line::Homework(stored) if stored.set.is_within_limits() => {
                    visit(BackupEntry::Homework(stored))?
                }
                _ => return Err(BackupFault::Damaged.into()),
            }
        }
        if tally.players == 0 { Err(BackupFault::Damaged.into()) } else { Ok(()) }
    }
}

fn check_heading(line: &[u8]) -> Result<(), BackupFault> {
    let heading: Heading = serde_json::from_slice(line).map_err(|_| BackupFault::Foreign)?;
    (heading.dipan_backup <= FORMAT).then_some(()).ok_or(BackupFault::TooNew)
}

fn parse_next_line(
    unpacked: &mut impl BufRead,
    tally: &mut BackupSizeCounter,
) -> Result<Option<Line>, BackupFault> {
    let text = read_raw_line(unpacked, MOST_LINE_BYTES)?;
    match text.len() {
        0 => return Ok(None),
        length if length > MOST_LINE_BYTES => return Err(BackupFault::TooLarge),
        _ => {}
    }
    let line = serde_json::from_slice(&text).map_err(|_| BackupFault::Damaged)?;
    tally.add(&line, text.len())?;
    Ok(Some(line))
}

/// Reads a line, or at most one byte more than `limit`. At the end of the file it is empty.
fn read_raw_line(unpacked: &mut impl BufRead, limit: usize) -> Result<Vec<u8>, BackupFault> {
    let mut line = Vec::new();
    let read = unpacked.take(limit as u64 + 1).read_until(b'\n', &mut line);
    read.map(|_| line).map_err(|_| BackupFault::Damaged)
}
