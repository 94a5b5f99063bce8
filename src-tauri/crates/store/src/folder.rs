use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;
use std::{fs, io};

use parking_lot::Mutex;

use crate::game_name::GameName;
use crate::home::{CURRENT_GAME_FILE, paths_in};
use crate::library::Indexes;
use crate::lock::{FolderLock, WriteHook};
use crate::progress::FactLog;
use crate::writer::{Batch, Change, Writer};
use crate::{Home, Origin, Players, SaveFault, Shelf};

pub(crate) const SET_ASIDE_FOLDER: &str = "set-aside";

/// Where games and settings live. Opening never fails: a folder that cannot be written shows up
/// as a [`fault`](DataFolder::fault), and writes wait until it can. Games and progress are
/// those of the current one of its [`players`](DataFolder::players).
pub struct DataFolder {
    pub(crate) root: PathBuf,
    pub(crate) lock: Arc<FolderLock>,
    pub(crate) writer: Writer,
    pub(crate) players: Mutex<Players>,
    pub(crate) indexes: Indexes,
    pub(crate) fact_logs: Mutex<BTreeMap<Home, Arc<FactLog>>>,
}

impl DataFolder {
    /// `on_change` is called from the writer's thread when the fault or the
    /// [`lock_epoch`](DataFolder::lock_epoch) changes, and when a write finds that something else has
    /// changed a file. It must not [`flush`](DataFolder::flush).
    pub fn open(root: PathBuf, on_change: impl Fn() + Send + 'static) -> DataFolder {
        let lock = Arc::new(FolderLock::unheld(root.clone()));
        let fault = lock.acquire().err();
        let is_writable = fault.is_none();
        let writer = Writer::start(Arc::clone(&lock), fault, on_change);
        let (players, indexes, fact_logs) = Default::default();
        let folder = DataFolder { root, lock, writer, players, indexes, fact_logs };
        if is_writable {
            folder.remove_unfinished_writes();
        }
        folder
    }

    /// `None` while the folder is locked by another or cannot be written. The number changes each
    /// time the folder is regained, after which its files may be other than they were, or gone.
    pub fn lock_epoch(&self) -> Option<u64> {
        self.lock.lock_epoch()
    }

    pub fn settings_path(&self) -> PathBuf {
        self.root.join(crate::settings::StoredSettings::FILE)
    }

    /// Lets a test stand in for a disk that is full, or for a process that dies between two writes.
    pub fn set_write_hook(&self, hook: WriteHook) {
        self.lock.set_write_hook(hook);
    }

    pub fn games_folder_path(&self) -> PathBuf {
        self.home().shelf_path(Shelf::Games)
    }

    /// The game that was [on the board](DataFolder::note_current_game) last, or else the one that
    /// was changed last.
    pub fn latest_game(&self) -> Option<PathBuf> {
        self.home().latest_game()
    }

    pub fn note_current_game(&self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.save(self.home().0.join(CURRENT_GAME_FILE), name);
    }

    /// A name that no file has: the time, so that names sort by age, and a random tag, since a
    /// game that waits to be written has no file to show that its name is taken.
    pub fn new_game_path(&self) -> PathBuf {
        self.games_folder_path().join(GameName::new(None).to_string())
    }

    /// Gives a new file name that ends in the origin, so that
    /// [`games_with_origin`](DataFolder::games_with_origin) finds it.
    pub fn new_game_path_from(&self, origin: Origin) -> PathBuf {
        self.games_folder_path().join(GameName::new(Some(origin)).to_string())
    }

    /// Lists the games that were made from that origin, the newest first.
    pub fn games_with_origin(&self, origin: Origin) -> Vec<PathBuf> {
        let mut paths = self.game_paths(&self.home(), Shelf::Games).unwrap_or_default();
        paths.retain(|path| GameName::of_file(path).origin == Some(origin));
        paths.reverse();
        paths
    }

    /// Whether that player has a game that was made from the origin, be it in the trash.
    pub fn has_game_from(&self, home: &Home, origin: Origin) -> bool {
        let mut paths = Shelf::BOTH
            .into_iter()
            .flat_map(|shelf| self.game_paths(home, shelf).unwrap_or_default());
        paths.any(|path| GameName::of_file(&path).origin == Some(origin))
    }

    /// Hands the file to the background writer, which keeps only the newest text of each.
    pub fn save(&self, path: PathBuf, text: String) {
        self.save_lazily(path, move || text.clone());
    }

    /// Saves a text that is slow to make. The writer's thread makes it, and only if no newer one
    /// has come.
    pub fn save_lazily(&self, path: PathBuf, text: impl Fn() -> String + Send + Sync + 'static) {
        self.queue(path, Change::Replace { text: Arc::new(text), modified: SystemTime::now() });
    }

    /// Holds the writer back until the batch is dropped, so that it cannot take a CPU core from a
    /// thread that holds a lock.
    pub fn batch(&self) -> Batch<'_> {
        self.writer.batch()
    }

    /// Deletes a file through the writer, so that no waiting save brings it back.
    pub fn remove(&self, path: PathBuf) {
        self.queue(path, Change::Remove);
    }

    /// Whether a change to the file has yet to reach the disk.
    pub fn has_pending_write(&self, path: &Path) -> bool {
        self.writer.pending_change_for(path).is_some()
    }

    pub(crate) fn queue(&self, path: PathBuf, change: Change) {
        self.writer.queue(path.clone(), change);
        self.indexes.mark_changed(path);
    }

    /// Waits until everything saved so far is on disk, or has failed once more.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Fails unless everything saved so far is on disk.
    pub fn flush_or_fault(&self) -> Result<(), SaveFault> {
        self.flush();
        self.fault().map_or(Ok(()), Err)
    }

    /// Tells why saving fails, for as long as it does.
    pub fn fault(&self) -> Option<SaveFault> {
        self.writer.fault()
    }

    /// Moves a file into `set-aside/`, where nothing overwrites it, and returns its new path.
    pub fn set_aside(&self, path: &Path) -> Result<PathBuf, SaveFault> {
        self.lock.acquire()?;
        let shelf = self.root.join(SET_ASIDE_FOLDER);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let target = shelf.join(format!("{}_{name}", GameName::new(None).stamp));
        fs::create_dir_all(&shelf)
            .and_then(|()| fs::rename(path, &target))
            .map_err(|error| SaveFault::at(&target, &error))?;
        self.indexes.mark_changed(path.to_owned());
        Ok(target)
    }

    /// Writes at once on the caller's thread, without waiting for the queued saves.
    pub(crate) fn write_now(
        &self,
        path: &Path,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), SaveFault> {
        self.lock.acquire()?;
        let written = self.lock.run_write_hook().and_then(|()| write(path));
        let written = written.map_err(|error| SaveFault::at(path, &error));
        self.indexes.mark_changed(path.to_owned());
        written
    }

    /// A process that is killed while it writes `NAME` leaves a `.NAME.XXXXXX` behind.
    fn remove_unfinished_writes(&self) {
        let homes = self.homes_in_players_folder().chain([Home(self.root.clone())]);
        let folders = homes.flat_map(|home| {
            [home.shelf_path(Shelf::Games), home.shelf_path(Shelf::Trash), home.0]
        });
        for path in folders.flat_map(|folder| paths_in(&folder)) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((target, tag)) = name.strip_prefix('.').and_then(|rest| rest.rsplit_once('.'))
            else {
                continue;
            };
            let is_ours = |ending| target.to_lowercase().ends_with(ending);
            if tag.len() == 6
                && [".sgf", ".json", ".jsonl", ".index", CURRENT_GAME_FILE].into_iter().any(is_ours)
            {
                // A failure is harmless, since nothing reads such a file.
                _ = fs::remove_file(&path);
            }
        }
    }
}
