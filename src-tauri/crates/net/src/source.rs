//! Reads a network file as words and lists of floats. The file may be gzipped, and its floats may
//! be text or binary.

use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

use flate2::bufread::GzDecoder;
use serde::Serialize;
use ts_rs::TS;

/// A phone does not refuse memory but ends the app that takes too much, so its limit is lower.
const MAX_MEBIBYTES: u32 =
    if cfg!(any(target_os = "android", target_os = "ios")) { 256 } else { 1024 };
pub(crate) const MAX_BYTES: u64 = (MAX_MEBIBYTES as u64) << 20;
const MAX_WORD_BYTES: usize = 256;
const BINARY_MARK: &[u8; 5] = b"@BIN@";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum LoadError {
    #[error("cannot be read: {cause}")]
    Unreadable { cause: String },
    #[error("not a KataGo network")]
    Foreign,
    #[error("the network is truncated")]
    Truncated,
    #[error("the network is damaged: {detail}")]
    Damaged { detail: String },
    #[error("the network's version {version} is too old; Dipan runs 8 to 17")]
    TooOld { version: u32 },
    #[error("the network's version {version} is too new; Dipan runs 8 to 17")]
    TooNew { version: u32 },
    #[error("the network uses what Dipan does not have: {feature}")]
    Unsupported { feature: String },
    #[error("the network is too large: over the limit of {mebibytes} MiB unpacked")]
    TooLarge { mebibytes: u32 },
    #[error("the network is too large for the memory that is available")]
    OutOfMemory,
}

impl LoadError {
    pub(crate) const TOO_LARGE: LoadError = LoadError::TooLarge { mebibytes: MAX_MEBIBYTES };

    pub(crate) fn damaged(detail: impl Into<String>) -> LoadError {
        LoadError::Damaged { detail: detail.into() }
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> LoadError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => LoadError::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                LoadError::damaged(error.to_string())
            }
            _ => LoadError::Unreadable { cause: error.to_string() },
        }
    }
}

pub(crate) struct TokenReader<'a> {
    bytes: BufReader<io::Take<Box<dyn Read + 'a>>>,
    word: Vec<u8>,
    floats_left: u64,
}

impl<'a> TokenReader<'a> {
    pub(crate) fn new(file: impl Read + 'a) -> Result<TokenReader<'a>, LoadError> {
        let mut file = BufReader::new(file);
        let is_gzip = file.fill_buf()?.starts_with(&[0x1f, 0x8b]);
        let plain: Box<dyn Read> =
            if is_gzip { Box::new(GzDecoder::new(file)) } else { Box::new(file) };
        let bytes = BufReader::with_capacity(1 << 16, plain.take(MAX_BYTES));
        Ok(TokenReader { bytes, word: Vec::new(), floats_left: MAX_BYTES / 4 })
    }

    pub(crate) fn word(&mut self) -> Result<&str, LoadError> {
        self.skip_space()?;
        self.word.clear();
        while let Some(&byte) =
            self.bytes.fill_buf()?.first().filter(|byte| !byte.is_ascii_whitespace())
        {
            if self.word.len() == MAX_WORD_BYTES {
                return Err(LoadError::damaged("a word is too long"));
            }
            self.word.push(byte);
            self.bytes.consume(1);
        }
        // In a complete file every word is followed by a line break.
        if self.bytes.fill_buf()?.is_empty() {
            return Err(if self.is_at_limit() {
                LoadError::TOO_LARGE
            } else {
                LoadError::Truncated
            });
        }
        str::from_utf8(&self.word).map_err(|_| LoadError::damaged("a word is not text"))
    }

    pub(crate) fn number<T: FromStr>(&mut self) -> Result<T, LoadError> {
        let word = self.word()?;
        word.parse().map_err(|_| LoadError::damaged(format!("{word:.20?} is not a fitting number")))
    }

    /// Reads `count` floats. Memory grows as they arrive, so a small file cannot claim a lot of it.
    pub(crate) fn floats(&mut self, count: u64) -> Result<Vec<f32>, LoadError> {
        const CHUNK: usize = 4096;
        self.floats_left = self.floats_left.checked_sub(count).ok_or(LoadError::TOO_LARGE)?;
        let is_binary = self.skip_space()? == BINARY_MARK[0];
        let mut raw = [0; 4 * CHUNK];
        if is_binary {
            self.read_exact(&mut raw[..BINARY_MARK.len()])?;
            if !raw.starts_with(BINARY_MARK) {
                return Err(LoadError::damaged("weights lack their mark"));
            }
        }
        let mut floats = Vec::new();
        while (floats.len() as u64) < count {
            let batch = CHUNK.min(count as usize - floats.len());
            floats.try_reserve(batch).map_err(|_| LoadError::OutOfMemory)?;
            if is_binary {
                self.read_exact(&mut raw[..4 * batch])?;
                floats.extend(
                    raw[..4 * batch].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)),
                );
            } else {
                (0..batch).try_for_each(|_| self.number().map(|float| floats.push(float)))?;
            }
        }
        if floats.iter().all(|float| float.is_finite()) {
            Ok(floats)
        } else {
            Err(LoadError::damaged("a weight is not finite"))
        }
    }

    /// Reads to the end, where gzip keeps its checksum.
    pub(crate) fn finish(mut self) -> Result<(), LoadError> {
        io::copy(&mut self.bytes, &mut io::sink())?;
        if self.is_at_limit() { Err(LoadError::TOO_LARGE) } else { Ok(()) }
    }

    fn read_exact(&mut self, buffer: &mut [u8]) -> Result<(), LoadError> {
        let result = self.bytes.read_exact(buffer);
        result.map_err(|error| if self.is_at_limit() { LoadError::TOO_LARGE } else { error.into() })
    }

    /// Skips whitespace, and returns the next byte without consuming it.
    fn skip_space(&mut self) -> Result<u8, LoadError> {
        loop {
            let buffer = self.bytes.fill_buf()?;
            let spaces = buffer.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            let next = buffer.get(spaces).copied();
            self.bytes.consume(spaces);
            match next {
                Some(byte) => return Ok(byte),
                None if spaces > 0 => {}
                None if self.is_at_limit() => return Err(LoadError::TOO_LARGE),
                None => return Err(LoadError::Truncated),
            }
        }
    }

    fn is_at_limit(&self) -> bool {
        self.bytes.get_ref().limit() == 0
    }
}
