//! The few ways in which the data folder's files are read and written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;

/// Writes a temporary file, syncs it and renames it, so a reader finds the old text or the new.
pub fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content.as_ref())?;
    file.commit()
}

pub(crate) fn create_parent_folder(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Gives `None` for a missing file.
pub(crate) fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// Deletes a file, or a folder with all that is in it. A missing one is no error.
pub(crate) fn remove_if_there(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

/// A failure is ignored, since the date only decides a game's place in the list.
pub(crate) fn set_modified_time(path: &Path, modified: SystemTime) {
    let file = File::options().write(true).open(path);
    _ = file.and_then(|file| file.set_modified(modified.min(SystemTime::now())));
}

const FILES_PER_SYNC: usize = 20_000;

/// Writes many new files, and syncs them in batches. One by one, that would take minutes
/// for thousands of games.
#[derive(Default)]
pub(crate) struct UnsyncedFiles(Vec<PathBuf>);

impl UnsyncedFiles {
    /// The file appears whole or not at all.
    pub(crate) fn write(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let temporary = path.with_file_name(format!(".{name}.unsync"));
        create_parent_folder(path)?;
        fs::write(&temporary, text)
            .and_then(|()| fs::rename(&temporary, path))
            .inspect_err(|_| _ = fs::remove_file(&temporary))?;
        self.0.push(path.to_owned());
        if self.0.len() >= FILES_PER_SYNC {
            std::mem::take(self).sync()?;
        }
        Ok(())
    }

    /// Many threads wait for the disk at once, which lets the system commit their files together.
    pub(crate) fn sync(self) -> io::Result<()> {
        const THREADS: usize = 16;
        let sync = |path: &PathBuf| match File::options().write(true).open(path) {
            // The user may have deleted the game already.
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            file => file?.sync_all(),
        };
        std::thread::scope(|scope| {
            let shares = self.0.chunks(self.0.len().div_ceil(THREADS).max(1));
            let threads: Vec<_> =
                shares.map(|share| scope.spawn(move || share.iter().try_for_each(sync))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap_or(Ok(())))
        })
    }
}
