use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;

use crate::home::{CURRENT_GAME, paths_in};
use crate::library::Indexes;
use crate::lock::FolderLock;
use crate::writer::{Batch, Writer};
use crate::{Home, Players, SaveFault, Shelf};

/// A checksum of what a game was made from, such as a record's text. It is the last part of the
/// save's file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(u64);

impl Origin {
    pub fn of(source: &str) -> Origin {
        // Records name the version that wrote them, and a copy must be found after an update too.
        let stamp = concat!("AP[Dipan:", env!("CARGO_PKG_VERSION"), "]");
        Origin(checksum(&source.replacen(stamp, "AP[Dipan:0.1.0]", 1)))
    }

    pub(crate) fn in_name(name: &str) -> Option<Origin> {
        let (_, digits) = name.strip_suffix(".sgf")?.rsplit_once('_')?;
        u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).map(Origin)
    }

    fn name_ending(self) -> String {
        format!("_{:016x}.sgf", self.0)
    }
}

/// Where games and settings live. Opening never fails: a folder that cannot be written shows up
/// as a [`fault`](DataFolder::fault), and writes wait until it can. Games and progress are
/// those of the current one of its [`players`](DataFolder::players).
pub struct DataFolder {
    pub(crate) root: PathBuf,
    pub(crate) lock: Arc<FolderLock>,
    writer: Writer,
    pub(crate) players: Mutex<Players>,
    pub(crate) indexes: Indexes,
}

impl DataFolder {
    /// `on_fault_change` is called from the writer's thread, and also when the
    /// [`lock_epoch`](DataFolder::lock_epoch) changes.
    pub fn open(root: PathBuf, on_fault_change: impl Fn() + Send + 'static) -> DataFolder {
        let lock = Arc::new(FolderLock::new(root.clone()));
        let fault = lock.acquire().err();
        let is_writable = fault.is_none();
        let writer = Writer::start(Arc::clone(&lock), fault, on_fault_change);
        let (players, indexes) = Default::default();
        let folder = DataFolder { root, lock, writer, players, indexes };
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

    pub fn progress_path(&self) -> PathBuf {
        self.home().progress_path()
    }

    pub fn games_path(&self) -> PathBuf {
        self.home().shelf_path(Shelf::Games)
    }

    /// The game that was [on the board](DataFolder::note_current_game) last, or else the one that
    /// was changed last.
    pub fn latest_game(&self) -> Option<PathBuf> {
        self.home().latest_game()
    }

    pub fn note_current_game(&self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.save(self.home().0.join(CURRENT_GAME), name);
    }

    /// A name that no file has: the time, so that names sort by age, and a random tag, since a
    /// game that waits to be written has no file to show that its name is taken.
    pub fn new_game_path(&self) -> PathBuf {
        self.games_path().join(format!("{}.sgf", unique_stamp()))
    }

    /// Gives a new file name that ends in the origin, so that
    /// [`games_from`](DataFolder::games_from) finds it.
    pub fn new_game_path_from(&self, origin: Origin) -> PathBuf {
        self.games_path().join(format!("{}{}", unique_stamp(), origin.name_ending()))
    }

    /// Lists the games that were made from that origin, the newest first.
    pub fn games_from(&self, origin: Origin) -> Vec<PathBuf> {
        self.flush();
        let entries = fs::read_dir(self.games_path()).into_iter().flatten().flatten();
        let ending = origin.name_ending();
        let named = entries.filter(|entry| entry.file_name().to_string_lossy().ends_with(&ending));
        let mut paths: Vec<_> = named.map(|entry| entry.path()).collect();
        paths.sort_by(|one, other| other.cmp(one));
        paths
    }

    /// Hands the file to the background writer, which keeps only the newest text of each.
    pub fn save(&self, path: PathBuf, text: String) {
        self.save_with(path, move || text.clone());
    }

    /// Saves a text that is slow to make. The writer's thread makes it, and only if no newer one
    /// has come.
    pub fn save_with(&self, path: PathBuf, text: impl Fn() -> String + Send + 'static) {
        self.writer.save(path.clone(), Some(Box::new(text)));
        self.indexes.touch(path);
    }

    /// Holds the writer back until the batch is dropped, so that it cannot take the core from a
    /// thread that holds a lock.
    pub fn batch(&self) -> Batch<'_> {
        self.writer.batch()
    }

    /// Deletes a file through the writer, so that no waiting save brings it back.
    pub fn remove(&self, path: PathBuf) {
        self.writer.save(path.clone(), None);
        self.indexes.touch(path);
    }

    /// Waits until everything saved so far is on disk, or has failed once more.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Tells why saving fails, for as long as it does.
    pub fn fault(&self) -> Option<SaveFault> {
        self.writer.fault()
    }

    /// Moves a file into `set-aside/`, where nothing overwrites it, and returns its new path.
    pub fn set_aside(&self, path: &Path) -> Result<PathBuf, SaveFault> {
        self.lock.acquire()?;
        let shelf = self.root.join("set-aside");
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let target = shelf.join(format!("{}_{name}", unique_stamp()));
        fs::create_dir_all(&shelf)
            .and_then(|()| fs::rename(path, &target))
            .map_err(|error| SaveFault::at(&target, &error))?;
        self.indexes.touch(path.to_owned());
        Ok(target)
    }

    /// Writes at once on the caller's thread, without waiting for the queued saves.
    pub(crate) fn write_now(
        &self,
        path: &Path,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), SaveFault> {
        self.lock.acquire()?;
        let written = write(path).map_err(|error| SaveFault::at(path, &error));
        self.indexes.touch(path.to_owned());
        written
    }

    /// A process that is killed while it writes `NAME` leaves a `.NAME.XXXXXX` behind.
    fn remove_unfinished_writes(&self) {
        let homes = self.other_homes().chain([Home(self.root.clone())]);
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
            if tag.len() == 6 && [".sgf", ".json", CURRENT_GAME].into_iter().any(is_ours) {
                // A failure is harmless, since nothing reads such a file.
                _ = fs::remove_file(&path);
            }
        }
    }
}

pub(crate) fn checksum(text: &str) -> u64 {
    const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    CRC.checksum(text.as_bytes())
}

fn unique_stamp() -> String {
    let now = chrono::Local::now().format("%Y-%m-%d_%H%M%S%3f");
    format!("{now}_{:04x}", rand::random::<u16>())
}
