//! Keeps Dipan from overwriting a game that another program, such as a sync tool, has changed.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use crate::Key;
use crate::disk::read_if_there;
use crate::game_name::GameName;

#[derive(Default)]
pub(crate) struct OverwriteGuard {
    /// The checksum of each file as Dipan last opened or wrote it.
    known: Mutex<HashMap<PathBuf, Key>>,
    /// The files that were changed from outside, each with the path that Dipan's version has moved to.
    forks: Mutex<HashMap<PathBuf, PathBuf>>,
}

impl OverwriteGuard {
    pub(crate) fn record_checksum(&self, path: &Path, content: &[u8]) {
        self.known.lock().insert(path.to_owned(), Key::of(content));
    }

    pub(crate) fn note_move(&self, from: &Path, to: &Path) {
        let mut known = self.known.lock();
        if let Some(checksum) = known.remove(from) {
            known.insert(to.to_owned(), checksum);
        }
    }

    /// Whether the file is missing, or is as Dipan last saw it.
    pub(crate) fn may_replace(&self, path: &Path) -> io::Result<bool> {
        let on_disk = read_if_there(path)?.map(Key::of);
        Ok(on_disk.is_none() || on_disk == self.known.lock().get(path).copied())
    }

    /// Gives the path to write a game to, which is a new one if its file may not be replaced.
    pub(crate) fn target(&self, path: &Path) -> io::Result<PathBuf> {
        let mut target = self.forks.lock().get(path).cloned().unwrap_or_else(|| path.to_owned());
        if !self.may_replace(&target)? {
            target.set_file_name(GameName::of_file(path).with_branch(rand::random()).to_string());
            self.forks.lock().insert(path.to_owned(), target.clone());
        }
        Ok(target)
    }

    pub(crate) fn has_forks(&self) -> bool {
        !self.forks.lock().is_empty()
    }

    pub(crate) fn take_forks(&self) -> HashMap<PathBuf, PathBuf> {
        std::mem::take(&mut self.forks.lock())
    }
}
