//! The copy of a user's network, for systems that lend a chosen file only for a moment.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::home::paths_in;
use crate::{DataFolder, SaveFault};

const NETWORKS_FOLDER: &str = "networks";
const MOST_FILE_NAME_CHARS: usize = 80;

impl DataFolder {
    /// Has `fill` write a copy, which takes the place of the last one unless `fill` fails. Gives its
    /// path within the folder, since a phone may move the folder when the app is updated.
    pub fn store_network_copy<E: From<SaveFault>>(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        self.lock.acquire()?;
        let kept = Path::new(NETWORKS_FOLDER).join(safe_name(name));
        let (shelf, path) = (self.root.join(NETWORKS_FOLDER), self.root.join(&kept));
        let fault = |error| SaveFault::at(&path, &error);
        fs::create_dir_all(&shelf).map_err(fault)?;
        let mut copy = AtomicWriteFile::open(&path).map_err(fault)?;
        fill(&mut copy)?;
        copy.commit().map_err(fault)?;
        for older in paths_in(&shelf).filter(|other| *other != path) {
            // A failure is harmless, since the file would only take up space.
            _ = fs::remove_file(older);
        }
        Ok(kept)
    }

    /// Where the network is that the settings name, be it a kept copy or the user's own file.
    pub fn locate_network(&self, named: PathBuf) -> PathBuf {
        if named.starts_with(NETWORKS_FOLDER) { self.root.join(named) } else { named }
    }
}

/// Removes every character that has a meaning in a path.
fn safe_name(name: &str) -> String {
    let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || "-_.".contains(*letter);
    let plain: String = name.chars().filter(is_plain).take(MOST_FILE_NAME_CHARS).collect();
    match plain.trim_matches('.') {
        "" => "network".to_owned(),
        name => name.to_owned(),
    }
}
