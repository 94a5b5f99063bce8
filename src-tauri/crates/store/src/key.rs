use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

/// Identifies something that is stored, on every device. As text it is 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key(pub u64);

impl Key {
    /// Gives the CRC-64/XZ checksum of the content.
    pub fn of(content: impl AsRef<[u8]>) -> Key {
        static CRC: crc::Crc<u64, crc::Table<16>> =
            crc::Crc::<u64, crc::Table<16>>::new(&crc::CRC_64_XZ);
        Key(CRC.checksum(content.as_ref()))
    }

    /// Reads a key only in the exact form in which it is written, so that it can name a file.
    pub fn parse(text: &str) -> Option<Key> {
        u64::from_str_radix(text, 16).ok().map(Key).filter(|key| key.to_string() == text)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Key, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Key)
    }
}
