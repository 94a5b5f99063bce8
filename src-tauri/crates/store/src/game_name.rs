//! The names of saved games' files, by which a game is recognised on other devices.

use std::fmt;
use std::path::Path;

use dipan_record::Record;

use crate::Key;

// In these patterns, `0` stands for any hexadecimal digit.
const STAMP_PATTERN: &str = "0000-00-00_000000000_0000";
const BRANCH_PATTERN: &str = "-00000000";
const ORIGIN_PATTERN: &str = "_0000000000000000";

/// A checksum of what a game was made from, such as a record. It is the last part of the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(Key);

/// A file's name, taken apart. It holds nothing but hexadecimal digits, `-` and `_`.
#[derive(Clone)]
pub(crate) struct GameName {
    /// The time of the game's creation and a random tag. All versions of a game share it.
    pub(crate) stamp: String,
    /// This tells apart the versions of a game that has gone two ways.
    branch: Option<u32>,
    pub(crate) origin: Option<Origin>,
}

impl Origin {
    pub fn of(source: &str) -> Origin {
        Origin(Key::of(source))
    }

    pub fn of_record(record: &Record) -> Origin {
        Origin::of_fingerprint(record.fingerprint())
    }

    pub(crate) fn of_fingerprint(fingerprint: u64) -> Origin {
        Origin(Key(fingerprint))
    }

    /// Format 1 named a record's copy by the checksum of its exported text.
    pub(crate) fn of_format_1_text(record: &Record) -> Origin {
        let stamp = concat!("AP[Dipan:", env!("CARGO_PKG_VERSION"), "]");
        Origin::of(&record.to_sgf().replacen(stamp, "AP[Dipan:0.1.0]", 1))
    }
}

impl GameName {
    /// Makes a name that no file has. It begins with the time, so that names sort by age.
    pub(crate) fn new(origin: Option<Origin>) -> GameName {
        let now = chrono::Local::now().format("%Y-%m-%d_%H%M%S%3f");
        GameName { stamp: format!("{now}_{:04x}", rand::random::<u16>()), branch: None, origin }
    }

    /// Any name that is not one of Dipan's own gets a stamp from its checksum.
    pub(crate) fn of(name: &str) -> GameName {
        GameName::parse(name).unwrap_or_else(|| {
            let Key(sum) = Key::of(name);
            let stamp = format!("0000-00-00_{:09x}_{:04x}", sum >> 28, sum as u16);
            GameName { stamp, branch: None, origin: None }
        })
    }

    pub(crate) fn of_file(path: &Path) -> GameName {
        GameName::of(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub(crate) fn with_branch(self, branch: u32) -> GameName {
        GameName { branch: Some(branch), ..self }
    }

    fn parse(name: &str) -> Option<GameName> {
        let mut rest = name.strip_suffix(".sgf")?;
        let [stamp, branch, origin] =
            [STAMP_PATTERN, BRANCH_PATTERN, ORIGIN_PATTERN].map(|pattern| {
                let part =
                    rest.get(..pattern.len()).filter(|part| matches_pattern(part, pattern))?;
                rest = &rest[part.len()..];
                Some(part)
            });
        let name = GameName {
            stamp: stamp?.to_owned(),
            branch: branch.and_then(|part| u32::from_str_radix(&part[1..], 16).ok()),
            origin: origin.and_then(|part| Key::parse(&part[1..])).map(Origin),
        };
        rest.is_empty().then_some(name)
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stamp)?;
        if let Some(branch) = self.branch {
            write!(f, "-{branch:08x}")?;
        }
        if let Some(Origin(origin)) = self.origin {
            write!(f, "_{origin}")?;
        }
        f.write_str(".sgf")
    }
}

fn matches_pattern(text: &str, pattern: &str) -> bool {
    text.bytes().zip(pattern.bytes()).all(|(byte, wanted)| match wanted {
        b'0' => matches!(byte, b'0'..=b'9' | b'a'..=b'f'),
        _ => byte == wanted,
    })
}
