//! The one thread that writes the data folder.

use std::fs;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::SaveFault;
use crate::lock::FolderLock;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Makes a file's text on the writer's thread, and only if no newer one has come by then.
pub(crate) type Content = Box<dyn Fn() -> String + Send>;

#[derive(Default)]
struct Queue {
    /// The newest content of each file that is not on disk yet, in the order of their last changes.
    /// `None` removes the file.
    pending: Vec<(PathBuf, Option<Content>)>,
    fault: Option<SaveFault>,
    /// Counts calls for a round of writing, and how many of them a finished round has covered.
    requested: u64,
    served: u64,
    open_batches: usize,
    closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

pub(crate) struct Writer(Arc<Shared>);

/// While this value lives, saves queue up and do not wake the writer.
pub struct Batch<'a>(&'a Shared);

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
        let (mut epoch, lock) = (lock.lock_epoch(), Arc::downgrade(&lock));
        std::thread::spawn(move || {
            while shared.wait_for_work() {
                let Some(lock) = lock.upgrade() else { return };
                if shared.write_pending(lock, &mut epoch) {
                    on_fault_change();
                }
            }
        });
        writer
    }

    pub(crate) fn save(&self, path: PathBuf, content: Option<Content>) {
        let mut queue = self.0.queue.lock();
        queue.pending.retain(|(waiting, _)| *waiting != path);
        queue.pending.push((path, content));
        queue.requested += 1;
        if queue.open_batches == 0 {
            self.0.changed.notify_all();
        }
    }

    pub(crate) fn batch(&self) -> Batch<'_> {
        self.0.queue.lock().open_batches += 1;
        Batch(&self.0)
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

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        let mut queue = self.0.queue.lock();
        queue.open_batches -= 1;
        let has_work = queue.served < queue.requested;
        drop(queue);
        if has_work {
            self.0.changed.notify_all();
        }
    }
}

impl Shared {
    /// Sleeps without a timer unless there is a fault to get over. False once the writer is dropped.
    fn wait_for_work(&self) -> bool {
        let mut queue = self.queue.lock();
        let is_idle = |queue: &mut Queue| queue.served == queue.requested && !queue.closed;
        if queue.fault.is_none() {
            self.changed.wait_while(&mut queue, is_idle);
        } else {
            self.changed.wait_while_for(&mut queue, is_idle, RETRY_AFTER);
        }
        !queue.closed
    }

    /// Returns whether the fault or the lock's epoch has changed.
    fn write_pending(&self, lock: Arc<FolderLock>, epoch: &mut Option<u64>) -> bool {
        let mut queue = self.queue.lock();
        let (mut files, covered) = (std::mem::take(&mut queue.pending), queue.requested);
        let (mut fault, old_epoch) = (None, *epoch);
        MutexGuard::unlocked(&mut queue, || {
            fault = lock.acquire().err();
            if fault.is_none() {
                files.retain(|(path, content)| {
                    let written = write(path, content.as_ref());
                    written.map_err(|error| fault = Some(SaveFault::at(path, &error))).is_err()
                });
            }
            *epoch = lock.lock_epoch();
            drop(lock);
        });
        // What failed waits for the next round, unless a newer text has come in the meantime.
        files.retain(|(failed, _)| queue.pending.iter().all(|(newer, _)| newer != failed));
        queue.pending.splice(..0, files);
        queue.served = covered;
        self.changed.notify_all();
        std::mem::replace(&mut queue.fault, fault) != queue.fault || *epoch != old_epoch
    }
}

fn write(path: &Path, content: Option<&Content>) -> io::Result<()> {
    let Some(content) = content else {
        return if path.exists() { fs::remove_file(path) } else { Ok(()) };
    };
    let text = catch_unwind(AssertUnwindSafe(content));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(path, text.map_err(|_| io::Error::other("internal error"))?)
}

/// Writes a temporary file, syncs it and renames it: a reader finds the old text or the new.
pub fn replace_file(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content.as_ref())?;
    file.commit()
}
