//! The two files in which homework travels. Each is one JSON object, compressed with gzip, whose
//! checksum shows any damage.

use std::fs::File;
use std::io::{self, Read, Write};

use dipan_rules::Color;
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::Homework;
use crate::backup::GZIP_MAGIC;
use crate::players::fits_as_name;
use crate::{Fact, Key};

const FORMAT: u64 = 1;
const MOST_FILE_BYTES: u64 = 8 << 20;
const MOST_UNPACKED_BYTES: u64 = 32 << 20;

pub enum HomeworkFile {
    Set(Homework),
    Answers(Answers),
}

/// What a pupil hands in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answers {
    /// The id of the set.
    pub set: Key,
    /// The pupil's id and name on their own device.
    pub pupil: Key,
    pub name: String,
    pub facts: Vec<Fact>,
    pub games: Vec<HandedInGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandedInGame {
    /// The pupil's side, if that is known.
    pub color: Option<Color>,
    pub sgf: String,
}

/// Why a file of homework or of answers is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HomeworkFault {
    Unreadable,
    Foreign,
    Damaged,
    TooNew,
    TooLarge,
    /// A set was wanted, and the file holds answers.
    IsAnswers,
    /// Answers were wanted, and the file holds a set.
    IsSet,
    /// The answers are to a set that this device does not have.
    UnknownSet,
}

/// The format's number stands under the name of the file's kind.
#[derive(Deserialize)]
struct Heading {
    dipan_homework: Option<u64>,
    dipan_answers: Option<u64>,
}

impl HomeworkFile {
    pub const SET_EXTENSION: &str = "dipanset";
    pub const ANSWERS_EXTENSION: &str = "dipananswers";
    pub const MOST_GAMES: usize = 50;
    const MOST_FACTS: usize = 20_000;

    pub fn read(file: io::Result<File>) -> Result<HomeworkFile, HomeworkFault> {
        let mut packed = Vec::new();
        let read = file.and_then(|file| file.take(MOST_FILE_BYTES + 1).read_to_end(&mut packed));
        read.map_err(|_| HomeworkFault::Unreadable)?;
        HomeworkFile::from_bytes(&packed)
    }

    pub fn from_bytes(packed: &[u8]) -> Result<HomeworkFile, HomeworkFault> {
        use HomeworkFault::*;
        if !packed.starts_with(&GZIP_MAGIC) {
            return Err(Foreign);
        } else if packed.len() as u64 > MOST_FILE_BYTES {
            return Err(TooLarge);
        }
        let mut text = Vec::new();
        MultiGzDecoder::new(packed)
            .take(MOST_UNPACKED_BYTES + 1)
            .read_to_end(&mut text)
            .map_err(|_| Damaged)?;
        if text.len() as u64 > MOST_UNPACKED_BYTES {
            return Err(TooLarge);
        }
        let Heading { dipan_homework, dipan_answers } =
            serde_json::from_slice(&text).map_err(|_| Foreign)?;
        let file = match dipan_homework.xor(dipan_answers).ok_or(Foreign)? {
            format if format > FORMAT => return Err(TooNew),
            _ if dipan_homework.is_some() => serde_json::from_slice(&text).map(HomeworkFile::Set),
            _ => serde_json::from_slice(&text).map(HomeworkFile::Answers),
        };
        let file = file.map_err(|_| Damaged)?;
        file.check().map(|()| file)
    }

    /// It is refused unless it could be read again.
    pub fn to_bytes(&self) -> Result<Vec<u8>, HomeworkFault> {
        let (kind, mut object) = match self {
            HomeworkFile::Set(set) => ("dipan_homework", json!(set)),
            HomeworkFile::Answers(answers) => ("dipan_answers", json!(answers)),
        };
        object[kind] = FORMAT.into();
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        let bytes = packed
            .write_all(object.to_string().as_bytes())
            .and_then(|()| packed.finish())
            .unwrap_or_default();
        HomeworkFile::from_bytes(&bytes).map(|_| bytes)
    }

    fn check(&self) -> Result<(), HomeworkFault> {
        let (fits, is_sound) = match self {
            HomeworkFile::Set(set) => {
                (set.items.len() <= Homework::MOST_ITEMS, set.is_within_limits())
            }
            HomeworkFile::Answers(Answers { name, facts, games, .. }) => (
                facts.len() <= HomeworkFile::MOST_FACTS && games.len() <= HomeworkFile::MOST_GAMES,
                fits_as_name(name) && facts.iter().all(Fact::survives_json_round_trip),
            ),
        };
        fits.then_some(()).ok_or(HomeworkFault::TooLarge)?;
        is_sound.then_some(()).ok_or(HomeworkFault::Damaged)
    }
}
