//! Files whose text encoding is only a guess. An import leaves them out until the user has chosen
//! one, since a game that is saved in the wrong encoding cannot be mended.

use std::path::PathBuf;
use std::sync::Arc;

use dipan_record::{Archive, EncodingGuess};
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

/// The user is asked about no more files than this at a time.
const MOST_FILES_LISTED: usize = 100;

/// Clones share the files.
#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct UndecidedFiles {
    count: usize,
    /// The first of the files.
    listed: Vec<FileGuess>,
    #[serde(skip)]
    files: Arc<Mutex<Vec<(String, UndecidedFileSource)>>>,
}

#[derive(Clone, Serialize, TS)]
struct FileGuess {
    file: String,
    guess: EncodingGuess,
}

pub(super) enum UndecidedFileSource {
    /// A folder can have more files than the system lets a program keep open.
    Path(PathBuf),
    /// A file that a phone has lent cannot be opened again.
    Open(Archive),
}

impl UndecidedFiles {
    pub(super) fn add(&mut self, name: String, file: UndecidedFileSource, guess: EncodingGuess) {
        self.count += 1;
        if self.listed.len() < MOST_FILES_LISTED {
            self.listed.push(FileGuess { file: name.clone(), guess });
        }
        self.files.lock().push((name, file));
    }

    /// Takes out all the files, each with its name for messages.
    pub(super) fn take(self) -> Vec<(String, UndecidedFileSource)> {
        std::mem::take(&mut self.files.lock())
    }
}
