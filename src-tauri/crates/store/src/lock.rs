use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

/// Why something could not be saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SaveFault {
    #[error("another Dipan is using {path}")]
    FolderInUse { path: String },
    #[error("cannot write {path}: {cause}")]
    CannotWrite { path: String, cause: String },
}

impl SaveFault {
    pub(crate) fn at(path: &Path, error: &io::Error) -> SaveFault {
        SaveFault::CannotWrite { path: path.display().to_string(), cause: error.to_string() }
    }
}

/// The right to write a data folder. The system releases it when the process ends, however it ends.
pub(crate) struct FolderLock {
    folder: PathBuf,
    held: Mutex<Option<File>>,
}

impl FolderLock {
    pub(crate) fn new(folder: PathBuf) -> FolderLock {
        FolderLock { folder, held: Mutex::new(None) }
    }

    /// Takes the lock unless it is held already.
    pub(crate) fn acquire(&self) -> Result<(), SaveFault> {
        let mut held = self.held.lock();
        if held.is_some() {
            return Ok(());
        }
        let fault = |error| SaveFault::at(&self.folder, &error);
        fs::create_dir_all(&self.folder).map_err(fault)?;
        let file = File::create(self.folder.join("lock")).map_err(fault)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                return Err(SaveFault::FolderInUse { path: self.folder.display().to_string() });
            }
            // On a file system without locks, saving matters more than the guard.
            Err(TryLockError::Error(_)) | Ok(()) => *held = Some(file),
        }
        Ok(())
    }
}
