//! The one thread that writes the data folder.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::SaveFault;
use crate::disk::{create_parent_folder, remove_if_there, replace_file, set_modified_time};
use crate::game_guard::OverwriteGuard;
use crate::home::has_sgf_extension;
use crate::lock::FolderLock;
use crate::progress::FactLog;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What is to happen to one file.
#[derive(Clone)]
pub(crate) enum Change {
    /// The text is made on the writer's thread, and only if no newer one has come by then.
    Replace {
        text: Arc<dyn Fn() -> String + Send + Sync>,
        modified: SystemTime,
    },
    Remove,
    WriteFacts(Arc<FactLog>),
}

#[derive(Clone)]
struct PendingWrite {
    path: PathBuf,
    change: Change,
    /// This tells the change from a later one to the same file.
    number: u64,
}

#[derive(Default)]
struct Queue {
    /// The newest change to each file, oldest first. It stays here until it is on disk.
    waiting: Vec<PendingWrite>,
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
    /// This is held during a round of writing.
    round: Mutex<()>,
    guard: OverwriteGuard,
}

pub(crate) struct Writer(Arc<Shared>);

/// While this value lives, saves queue up and do not wake the writer.
pub struct Batch<'a>(&'a Shared);

impl Writer {
    pub(crate) fn start(
        lock: Arc<FolderLock>,
        fault: Option<SaveFault>,
        on_change: impl Fn() + Send + 'static,
    ) -> Writer {
        let queue = Mutex::new(Queue { fault, ..Queue::default() });
        let shared = Arc::new(Shared { queue, ..Shared::default() });
        let writer = Writer(Arc::clone(&shared));
        // A weak handle lets the folder be opened again as soon as its owner is gone.
        let (mut epoch, lock) = (lock.lock_epoch(), Arc::downgrade(&lock));
        std::thread::spawn(move || {
            while shared.wait_for_work() {
                let Some(lock) = lock.upgrade() else { return };
                if shared.write_pending(lock, &mut epoch) {
                    on_change();
                }
            }
        });
        writer
    }

    pub(crate) fn guard(&self) -> &OverwriteGuard {
        &self.0.guard
    }

    /// Gives the change that waits for a file, if there is one.
    pub(crate) fn pending_change_for(&self, path: &Path) -> Option<Change> {
        let queue = self.0.queue.lock();
        queue.waiting.iter().find(|file| file.path == path).map(|file| file.change.clone())
    }

    /// Lists the changes that wait for the games in a folder.
    pub(crate) fn pending_game_changes(&self, folder: &Path) -> Vec<(PathBuf, Change)> {
        let queue = self.0.queue.lock();
        let is_here = |file: &&PendingWrite| {
            file.path.parent() == Some(folder) && has_sgf_extension(&file.path)
        };
        queue
            .waiting
            .iter()
            .filter(is_here)
            .map(|file| (file.path.clone(), file.change.clone()))
            .collect()
    }

    /// Has whatever waits for one file go to another.
    pub(crate) fn redirect(&self, from: &Path, to: &Path) {
        for file in self.0.queue.lock().waiting.iter_mut().filter(|file| file.path == from) {
            file.path = to.to_owned();
        }
    }

    /// Drops the changes that wait for that file, or for any file in that folder.
    pub(crate) fn forget(&self, path: &Path) {
        self.0.queue.lock().waiting.retain(|file| !file.path.starts_with(path));
    }

    /// Waits for the current round of writing to end, and holds back the next.
    pub(crate) fn pause(&self) -> MutexGuard<'_, ()> {
        self.0.round.lock()
    }

    pub(crate) fn queue(&self, path: PathBuf, change: Change) {
        let mut queue = self.0.queue.lock();
        queue.requested += 1;
        let number = queue.requested;
        queue.waiting.retain(|file| file.path != path);
        queue.waiting.push(PendingWrite { path, change, number });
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

    /// Returns whether there is anything to tell: another fault or lock epoch, or an outside change.
    fn write_pending(&self, lock: Arc<FolderLock>, epoch: &mut Option<u64>) -> bool {
        let round = self.round.lock();
        let queue = self.queue.lock();
        let (files, covered) = (queue.waiting.clone(), queue.requested);
        drop(queue);
        let mut fault = lock.acquire().err();
        let mut has_news = false;
        let mut files = if fault.is_none() { files } else { Vec::new() };
        // The facts go first, so that no crash leaves a finished game without its result.
        files.sort_by_key(|file| !matches!(file.change, Change::WriteFacts(_)));
        for PendingWrite { path, change, number } in files {
            match lock.run_write_hook().and_then(|()| self.write(&path, &change)) {
                Ok(()) => self.queue.lock().waiting.retain(|file| file.number != number),
                Err(error) => fault = Some(SaveFault::at(&path, &error)),
            }
            has_news |= matches!(change, Change::WriteFacts(log) if log.has_news());
        }
        has_news |= std::mem::replace(epoch, lock.lock_epoch()) != *epoch || self.guard.has_forks();
        drop((lock, round));

        let mut queue = self.queue.lock();
        queue.served = covered;
        self.changed.notify_all();
        std::mem::replace(&mut queue.fault, fault) != queue.fault || has_news
    }

    fn write(&self, path: &Path, change: &Change) -> io::Result<()> {
        let is_game = has_sgf_extension(path);
        match change {
            Change::Remove if is_game && !self.guard.may_replace(path)? => Ok(()),
            Change::Remove => remove_if_there(path),
            Change::WriteFacts(log) => create_parent_folder(path).and_then(|()| log.write()),
            Change::Replace { text, modified } => {
                let text = catch_unwind(AssertUnwindSafe(&**text));
                let text = text.map_err(|_| io::Error::other("internal error"))?;
                create_parent_folder(path)?;
                if !is_game {
                    return replace_file(path, text);
                }
                let target = self.guard.target(path)?;
                replace_file(&target, &text)?;
                self.guard.record_checksum(&target, text.as_bytes());
                set_modified_time(&target, *modified);
                Ok(())
            }
        }
    }
}
