//! Reads bytes a block at a time, so that a file of any size takes little memory.

use std::io::{self, Read};

const BLOCK_BYTES: usize = 1 << 20;
/// What a byte means can depend on what follows it, but is taken not to beyond this distance.
pub(super) const LOOKAHEAD_BYTES: usize = 1 << 14;

pub(super) struct Blocks<Source> {
    source: Source,
    pub(super) bytes: Vec<u8>,
    pub(super) is_last: bool,
    /// The number of bytes that have been taken from the source.
    pub(super) total: u64,
}

impl<Source: Read> Blocks<Source> {
    pub(super) fn new(source: Source) -> io::Result<Self> {
        let mut blocks = Blocks { source, bytes: Vec::new(), is_last: false, total: 0 };
        blocks.advance(0)?;
        // Some tools put a UTF-8 byte order mark before text in any encoding, so it is ignored.
        let mark = "\u{feff}".as_bytes();
        if blocks.bytes.starts_with(mark) {
            blocks.bytes.drain(..mark.len());
        }
        Ok(blocks)
    }

    /// The length of the part that has enough after it to be interpreted.
    pub(super) fn len_before_lookahead(&self) -> usize {
        self.bytes.len() - if self.is_last { 0 } else { LOOKAHEAD_BYTES }
    }

    /// Drops the `used` bytes, and puts the next block after the rest.
    pub(super) fn advance(&mut self, used: usize) -> io::Result<()> {
        self.bytes.drain(..used);
        let count = self.source.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut self.bytes)?;
        self.is_last = count < BLOCK_BYTES;
        self.total += count as u64;
        Ok(())
    }
}
