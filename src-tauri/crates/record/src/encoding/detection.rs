//! Works out a file's encoding, and whether that is only a guess.

use std::io::{self, Read};

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, GB18030, GBK, UTF_8, WINDOWS_1252};
use serde::Serialize;
use ts_rs::TS;

use super::blocks::Blocks;
use super::name::TextEncoding;
use super::{declared, repair};
use crate::Warning;
use crate::error::Warnings;

/// The encoding detector is slow, so it sees only this many bytes.
const SAMPLE_BYTES: usize = 1 << 18;
/// The sample begins this far before the first byte that is not ASCII, so that it has that word.
const LEAD_IN_BYTES: usize = 24;
const PREVIEW_SAMPLE_BYTES: usize = 240;

/// An encoding that the file does not confirm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct EncodingGuess {
    pub encoding: TextEncoding,
    /// The first bytes that depend on the encoding, by which a person can tell the right one.
    pub sample: Vec<u8>,
}

pub(crate) enum Detection {
    Sure(TextEncoding),
    Guessed(EncodingGuess),
}

impl Detection {
    /// Takes the encoding, with a warning if it is a guess.
    pub(crate) fn accept_and_warn_of_guess(&self, warnings: &mut Warnings) -> TextEncoding {
        match *self {
            Detection::Sure(encoding) => encoding,
            Detection::Guessed(EncodingGuess { encoding, .. }) => {
                warnings.add(|| Warning::GuessedEncoding { encoding: encoding.name().to_owned() });
                encoding
            }
        }
    }
}

/// It reads to the end of a file that is UTF-8, since any byte could show that it is not.
pub(crate) fn detect(source: impl Read) -> io::Result<Detection> {
    let mut blocks = Blocks::new(source)?;
    if let Some(encoding) = declared::by_first_bytes(&blocks.bytes) {
        return Ok(Detection::Sure(TextEncoding(encoding)));
    }
    let head = blocks.bytes.clone();
    let mut utf_8 = Utf8Check::default();
    let mut sample = Vec::new();
    loop {
        let used = utf_8.feed(&blocks.bytes, blocks.len_before_lookahead());
        extend_sample(&mut sample, &blocks.bytes[..used]);
        if blocks.is_last || (utf_8.has_failed && sample.len() == SAMPLE_BYTES) {
            break;
        }
        blocks.advance(used)?;
    }
    if utf_8.is_passed() {
        return Ok(Detection::Sure(TextEncoding(UTF_8)));
    }
    Ok(by_sample(&sample, declared::by_property(&head)))
}

fn extend_sample(sample: &mut Vec<u8>, mut bytes: &[u8]) {
    if sample.is_empty() {
        let ascii_length = Encoding::ascii_valid_up_to(bytes);
        if ascii_length == bytes.len() {
            return;
        }
        bytes = &bytes[ascii_length.saturating_sub(LEAD_IN_BYTES)..];
    }
    sample.extend_from_slice(&bytes[..bytes.len().min(SAMPLE_BYTES - sample.len())]);
}

fn by_sample(sample: &[u8], declared: Option<&'static Encoding>) -> Detection {
    let whole_characters = repair::without_cut_characters(sample);
    let mut detector = EncodingDetector::new();
    detector.feed(&whole_characters, sample.len() < SAMPLE_BYTES);
    let guess = detector.guess(None, false);
    // Programs write UTF-8 or SGF's default, Latin-1, into `CA` whatever the text is in.
    let is_plausible = |&candidate: &&'static Encoding| {
        if candidate.is_single_byte() {
            return guess.is_single_byte() && (candidate != WINDOWS_1252 || may_be_latin(sample));
        }
        let text = candidate.decode_without_bom_handling_and_without_replacement(&whole_characters);
        candidate != UTF_8 && text.is_some()
    };
    let declared = declared.filter(is_plausible);
    let encoding = declared.unwrap_or(guess);
    // With little text the detector tends to guess a European encoding, so only an Asian guess
    // casts doubt on `CA`.
    let is_agreed =
        guess.is_single_byte() || encoding == guess || [encoding, guess] == [GB18030, GBK];
    let encoding = TextEncoding(encoding);
    if declared.is_some() && is_agreed {
        return Detection::Sure(encoding);
    }
    let sample = sample[..sample.len().min(PREVIEW_SAMPLE_BYTES)].to_vec();
    Detection::Guessed(EncodingGuess { encoding, sample })
}

/// A word in Latin letters has no three accents in a row, while other scripts have little else.
fn may_be_latin(bytes: &[u8]) -> bool {
    bytes.windows(3).all(|three| three.iter().any(u8::is_ascii))
}

/// Tells whether a file is UTF-8, allowing for names that were cut inside a character.
#[derive(Default)]
struct Utf8Check {
    has_failed: bool,
    has_cut_character: bool,
    /// Characters of three bytes or more hardly come about by chance in another encoding.
    has_wide_character: bool,
}

impl Utf8Check {
    /// Checks the bytes up to `end` at least, and returns how many it has checked.
    fn feed(&mut self, bytes: &[u8], end: usize) -> usize {
        let mut rest = bytes;
        while !self.has_failed && bytes.len() - rest.len() < end {
            let (valid, after) = rest.split_at(Encoding::utf8_valid_up_to(rest));
            if !self.has_wide_character && !valid.is_ascii() {
                self.has_wide_character = valid.iter().any(|&byte| byte >= 0xE0);
            }
            rest = after;
            if bytes.len() - rest.len() >= end {
                break;
            }
            let invalid = rest.utf8_chunks().next().map_or(rest, |chunk| chunk.invalid());
            rest = &rest[invalid.len()..];
            match (invalid, rest) {
                ([0xC2..=0xF4, ..], [] | [b']' | b'\\' | b' ' | b'(' | b'\r' | b'\n', ..]) => {
                    self.has_cut_character = true;
                }
                _ => self.has_failed = true,
            }
        }
        end.max(bytes.len() - rest.len())
    }

    fn is_passed(&self) -> bool {
        !self.has_failed && (self.has_wide_character || !self.has_cut_character)
    }
}
