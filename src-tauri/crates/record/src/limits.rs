//! How much a file may hold.

use std::fs::File;
use std::io::{self, Read};

use crate::ReadError;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) mebibytes: usize,
    pub(crate) nodes: usize,
}

impl Limits {
    pub(crate) const RECORD: Limits = Limits { mebibytes: 64, nodes: 2_000_000 };
    /// Saved games get higher limits, since a record grows by conversion to UTF-8 and by play.
    pub(crate) const SAVE: Limits =
        Limits { mebibytes: 4 * Limits::RECORD.mebibytes, nodes: 2 * Limits::RECORD.nodes };
    /// Only the games of an archive are limited in nodes, each as a save is.
    pub(crate) const ARCHIVE: Limits = Limits { mebibytes: 1024, nodes: usize::MAX };

    pub(crate) fn read_bytes(self, file: io::Result<File>) -> Result<Vec<u8>, ReadError> {
        let (file, mut bytes) = (file?, Vec::new());
        // A pipe or a device has no length, and is read up to the limit.
        self.check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
        file.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        self.check_length(bytes.len() as u64).map(|()| bytes)
    }

    pub(crate) fn check_length(self, bytes: u64) -> Result<(), ReadError> {
        if bytes > self.bytes() {
            Err(ReadError::FileTooLarge { mebibytes: self.mebibytes })
        } else {
            Ok(())
        }
    }

    pub(crate) fn bytes(self) -> u64 {
        (self.mebibytes as u64) << 20
    }
}
