//! The book's file, which is read where it lies.
//!
//! It begins with the number of entries as a `u64`. A sorted table follows, with one `u64` for each
//! entry: its shape's key in the upper bits, and its offset in the rest of the file below them. The
//! numbers are little-endian, and each entry is in postcard's format.

use std::collections::BTreeMap;

use dipan_rules::{Point, Size};
use serde::{Deserialize, Serialize};

/// With keys of this length, about one unknown shape in 100 million is taken for a known one.
pub(crate) const KEY_BITS: u32 = 43;
const OFFSET_BITS: u32 = u64::BITS - KEY_BITS;

/// What the book knows of one shape, with one side to move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Entry {
    /// The sum over all moves in the area, with those that are too rare to be listed.
    pub games: Games,
    /// How often, in percent, the side to move played elsewhere right after a stone in this corner.
    pub elsewhere_percent: Option<u8>,
    pub moves: Vec<StoredMove>,
    pub mistakes: Vec<StoredMistake>,
}

/// A number of games.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Games {
    /// These were played before [`Games::FIRST_RECENT_YEAR`], or have no date.
    pub earlier: u32,
    pub recent: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StoredMove {
    pub point: StoredPoint,
    pub games: Games,
    /// What it loses beside the best of the common moves, in tenths of a point, if it was judged.
    pub loss_tenths: Option<u8>,
}

/// A move that kyu players make and strong players do not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredMistake {
    /// The mistake, and the moves that punish it.
    pub line: Vec<StoredPoint>,
    pub kyu_games: u32,
    pub loss_tenths: u8,
}

/// A point's column and row in the book's orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StoredPoint(u8, u8);

impl From<Point> for StoredPoint {
    fn from(point: Point) -> StoredPoint {
        StoredPoint(point.x() as u8, point.y() as u8)
    }
}

impl StoredPoint {
    pub(crate) fn on(self, size: Size) -> Option<Point> {
        size.point(self.0.into(), self.1.into())
    }
}

impl Games {
    /// From this year on, players learnt their openings from programs.
    pub const FIRST_RECENT_YEAR: u32 = 2017;

    pub fn total(self) -> u32 {
        self.earlier + self.recent
    }
}

/// Writes the entries by their shapes' keys. It gives `None` if they are too many for the format.
pub fn write(entries: &BTreeMap<u64, Entry>) -> Option<Vec<u8>> {
    let (mut table, mut rest) = ((entries.len() as u64).to_le_bytes().to_vec(), Vec::new());
    for (key, entry) in entries {
        table.extend((key << OFFSET_BITS | rest.len() as u64).to_le_bytes());
        rest = postcard::to_extend(entry, rest).ok()?;
    }
    (rest.len() >> OFFSET_BITS == 0).then(|| [table, rest].concat())
}

pub(crate) fn find(file: &[u8], key: u64) -> Option<Entry> {
    let (count, file) = file.split_first_chunk()?;
    let (table, rest) =
        file.split_at_checked(u64::from_le_bytes(*count) as usize * size_of::<u64>())?;
    let (rows, _) = table.as_chunks();
    let row =
        rows.binary_search_by_key(&key, |&row| u64::from_le_bytes(row) >> OFFSET_BITS).ok()?;
    let offset = u64::from_le_bytes(rows[row]) % (1 << OFFSET_BITS);
    postcard::from_bytes(rest.get(offset as usize..)?).ok()
}
