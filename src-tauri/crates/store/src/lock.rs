use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use same_file::Handle;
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
    pub fn at(path: &Path, error: &io::Error) -> SaveFault {
        SaveFault::CannotWrite { path: path.display().to_string(), cause: error.to_string() }
    }
}

/// The right to write a data folder. The system releases it when the process ends, however it ends.
pub(crate) struct FolderLock {
    folder: PathBuf,
    held: Mutex<Option<Handle>>,
    times_taken: AtomicU64,
    /// This is kept outside `held`, so that reading it never waits for the disk.
    epoch: AtomicU64,
    write_hook: OnceLock<WriteHook>,
}

/// This is called before every write, and an error from it fails that write.
pub type WriteHook = Box<dyn Fn() -> io::Result<()> + Send + Sync>;

impl FolderLock {
    pub(crate) fn unheld(folder: PathBuf) -> FolderLock {
        FolderLock {
            folder,
            held: Mutex::new(None),
            times_taken: 0.into(),
            epoch: 0.into(),
            write_hook: OnceLock::new(),
        }
    }

    pub(crate) fn set_write_hook(&self, hook: WriteHook) {
        _ = self.write_hook.set(hook);
    }

    pub(crate) fn run_write_hook(&self) -> io::Result<()> {
        self.write_hook.get().map_or(Ok(()), |hook| hook())
    }

    /// Counts the times that the lock has been taken. It is `None` while the lock is not held.
    pub(crate) fn lock_epoch(&self) -> Option<u64> {
        Some(self.epoch.load(Ordering::Relaxed)).filter(|&epoch| epoch > 0)
    }

    /// Takes the lock unless it is held already. A lock whose file has been deleted keeps nobody
    /// out, and is taken anew.
    pub(crate) fn acquire(&self) -> Result<(), SaveFault> {
        let (mut held, path) = (self.held.lock(), self.folder.join("lock"));
        if held.is_some() && *held == Handle::from_path(&path).ok() {
            return Ok(());
        }
        *held = None;
        self.epoch.store(0, Ordering::Relaxed);
        let fault = |error| SaveFault::at(&self.folder, &error);
        fs::create_dir_all(&self.folder).map_err(fault)?;
        // Windows may refuse to empty a file that another process has locked.
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.map_err(fault)?;
        // On a file system without locks, saving matters more than the guard.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(SaveFault::FolderInUse { path: self.folder.display().to_string() });
        }
        *held = Some(Handle::from_file(file).map_err(fault)?);
        self.epoch.store(self.times_taken.fetch_add(1, Ordering::Relaxed) + 1, Ordering::Relaxed);
        Ok(())
    }
}
