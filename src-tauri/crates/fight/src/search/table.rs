//! Remembers what is known of each position.

use rustc_hash::FxHashMap;

use super::bits::Bits;

/// The table forgets its cheapest entries when it has this many, which fill about 60 MB.
const MAX_ENTRIES: usize = 900_000;

/// Estimates of the work that is left to prove that the side to move wins, or that it loses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Costs {
    pub(crate) win: f32,
    pub(crate) loss: f32,
}

impl Costs {
    pub(crate) const WON: Costs = Costs { win: 0.0, loss: f32::INFINITY };
    pub(crate) const LOST: Costs = Costs { win: f32::INFINITY, loss: 0.0 };

    /// Whether the side to move wins, once that is proved.
    pub(crate) fn is_win(self) -> Option<bool> {
        (self.win == 0.0 || self.loss == 0.0).then_some(self.win == 0.0)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Entry<const WORDS: usize> {
    pub(crate) costs: Costs,
    /// The number of positions in the proof, or searched so far if there is no proof yet.
    pub(crate) work: u32,
    /// The proof might fail if the ko threats were different.
    pub(crate) depends_on_ko: bool,
    /// Some line of the proof ends with stones that have only reached the open or a friend.
    pub(crate) relies_on_escape: bool,
    pub(crate) zone: Bits<WORDS>,
}

#[derive(Default)]
pub(crate) struct Table<const WORDS: usize>(FxHashMap<u64, Entry<WORDS>>);

impl<const WORDS: usize> Table<WORDS> {
    #[inline]
    pub(crate) fn get(&self, key: u64, threats: i8) -> Option<&Entry<WORDS>> {
        self.0.get(&key).or_else(|| self.0.get(&key_with_threats(key, threats)))
    }

    pub(crate) fn put(&mut self, key: u64, threats: i8, entry: Entry<WORDS>) {
        if entry.costs.is_win().is_some() && !entry.depends_on_ko {
            self.0.remove(&key_with_threats(key, threats));
            self.0.insert(key, entry);
        } else {
            self.0.insert(key_with_threats(key, threats), entry);
        }
        if self.0.len() >= MAX_ENTRIES {
            let mut least_work = 2;
            while self.0.len() > MAX_ENTRIES / 2 {
                self.0.retain(|_, entry| entry.work >= least_work);
                least_work *= 2;
            }
        }
    }
}

/// A proof without a ko holds for any threats, and is stored under the plain key.
pub(crate) fn key_with_threats(key: u64, threats: i8) -> u64 {
    key ^ (threats as u8 as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
