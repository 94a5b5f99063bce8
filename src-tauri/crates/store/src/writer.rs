//! The one thread that writes the data folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::SaveFault;
use crate::lock::FolderLock;

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Queue {
    /// The newest text of each file that is not on disk yet, in the order of their last changes.
    pending: Vec<(PathBuf, String)>,
    fault: Option<SaveFault>,
    /// Counts calls for a round of writing, and how many of them a finished round has covered.
    requested: u64,
    served: u64,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

pub(crate) struct Writer(Arc<Shared>);

impl Writer {
    pub(crate) fn start(
        lock: Arc<FolderLock>,
        fault: Option<SaveFault>,
        on_fault_change: impl Fn() + Send + 'static,
    ) -> Writer {
        let queue = Mutex::new(Queue { fault, ..Queue::default() });
        let shared = Arc::new(Shared { queue, changed: Condvar::new() });
        let writer = Writer(Arc::clone(&shared));
        // A weak handle lets the folder be opened again as soon as its owner is gone.
        let lock = Arc::downgrade(&lock);
        std::thread::spawn(move || {
            while shared.wait_for_work() {
                let Some(lock) = lock.upgrade() else { return };
                if shared.write_pending(lock) {
                    on_fault_change();
                }
            }
        });
        writer
    }

    pub(crate) fn save(&self, path: PathBuf, text: String) {
        let mut queue = self.0.queue.lock();
        queue.pending.retain(|(waiting, _)| *waiting != path);
        queue.pending.push((path, text));
        queue.requested += 1;
        self.0.changed.notify_all();
    }

    /// Waits until everything saved so far has been written, or tried once more.
    pub(crate) fn flush(&self) {
        let mut queue = self.0.queue.lock();
        queue.requested += 1;
        let wanted = queue.requested;
        self.0.changed.notify_all();
        self.0.changed.wait_while(&mut queue, |queue| queue.served < wanted);
    }

    pub(crate) fn fault(&self) -> Option<SaveFault> {
        self.0.queue.lock().fault.clone()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.0.queue.lock().closed = true;
        self.0.changed.notify_all();
    }
}

impl Shared {
    /// Sleeps without a timer unless a failed write is waiting. False once the writer is dropped.
    fn wait_for_work(&self) -> bool {
        let mut queue = self.queue.lock();
        let is_idle = |queue: &mut Queue| queue.served == queue.requested && !queue.closed;
        if queue.pending.is_empty() {
            self.changed.wait_while(&mut queue, is_idle);
        } else {
            self.changed.wait_while_for(&mut queue, is_idle, RETRY_AFTER);
        }
        !queue.closed
    }

    /// Returns whether the fault has changed.
    fn write_pending(&self, lock: Arc<FolderLock>) -> bool {
        let mut queue = self.queue.lock();
        let (mut files, covered) = (std::mem::take(&mut queue.pending), queue.requested);
        let mut fault = queue.fault.clone().filter(|_| files.is_empty());
        MutexGuard::unlocked(&mut queue, || {
            files.retain(|(path, text)| {
                let write =
                    || create_and_replace(path, text).map_err(|error| SaveFault::at(path, &error));
                lock.acquire().and_then(|()| write()).map_err(|cause| fault = Some(cause)).is_err()
            });
            drop(lock);
        });
        // What failed waits for the next round, unless a newer text has come in the meantime.
        files.retain(|(failed, _)| queue.pending.iter().all(|(newer, _)| newer != failed));
        queue.pending.splice(..0, files);
        queue.served = covered;
        self.changed.notify_all();
        std::mem::replace(&mut queue.fault, fault) != queue.fault
    }
}

fn create_and_replace(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(path, text)
}

/// Writes a temporary file, syncs it and renames it: a reader finds the old text or the new.
pub fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content.as_ref())?;
    file.commit()
}
