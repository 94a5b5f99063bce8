use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::SaveFault;
use crate::library::{Index, games_in};
use crate::lock::FolderLock;
use crate::writer::Writer;

/// Where games and settings live. Opening never fails: a folder that cannot be written shows up
/// as a [`fault`](DataFolder::fault), and writes wait until it can.
pub struct DataFolder {
    pub(crate) root: PathBuf,
    pub(crate) lock: Arc<FolderLock>,
    owned_from_start: bool,
    writer: Writer,
    /// Read when it is first needed.
    pub(crate) index: Mutex<Option<Index>>,
}

impl DataFolder {
    /// `on_fault_change` is called from the writer's thread.
    pub fn open(root: PathBuf, on_fault_change: impl Fn() + Send + 'static) -> DataFolder {
        let lock = Arc::new(FolderLock::new(root.clone()));
        let fault = lock.acquire().err();
        let owned_from_start = fault.is_none();
        let writer = Writer::start(Arc::clone(&lock), fault, on_fault_change);
        let folder = DataFolder { root, lock, owned_from_start, writer, index: Mutex::default() };
        if owned_from_start {
            folder.remove_unfinished_writes();
        }
        folder
    }

    /// False if the folder was locked or unwritable at the start. Files read then may have been
    /// changed by someone else since, and must not be replaced.
    pub fn is_owned(&self) -> bool {
        self.owned_from_start
    }

    pub fn settings_path(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    pub fn progress_path(&self) -> PathBuf {
        self.root.join("progress.json")
    }

    pub fn games_path(&self) -> PathBuf {
        self.root.join("games")
    }

    /// The game that was changed last.
    pub fn latest_game(&self) -> Option<PathBuf> {
        let games = games_in(&self.games_path());
        let dated = games.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path)));
        dated.max().map(|(_, path)| path)
    }

    /// A name that no file has: the time, so that names sort by age, and a random tag, since a
    /// game that waits to be written has no file to show that its name is taken.
    pub fn new_game_path(&self) -> PathBuf {
        self.games_path().join(format!("{}.sgf", unique_stamp()))
    }

    /// Hands the file to the background writer, which keeps only the newest text of each.
    pub fn save(&self, path: PathBuf, text: String) {
        self.writer.save(path, text);
    }

    /// Waits until everything saved so far is on disk, or has failed once more.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Set for as long as something cannot be written.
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
        Ok(target)
    }

    /// A process that is killed while it writes `NAME` leaves a `.NAME.XXXXXX` behind.
    fn remove_unfinished_writes(&self) {
        for path in files_in(&self.root).chain(files_in(&self.games_path())) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some((target, tag)) = name.strip_prefix('.').and_then(|it| it.rsplit_once('.'))
            else {
                continue;
            };
            if tag.len() == 6
                && (target.to_lowercase().ends_with(".sgf") || target.ends_with(".json"))
            {
                // Left in place, it would do no harm.
                _ = fs::remove_file(&path);
            }
        }
    }
}

pub(crate) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.is_file())
}

fn unique_stamp() -> String {
    let now = chrono::Local::now().format("%Y-%m-%d_%H%M%S%3f");
    format!("{now}_{:04x}", rand::random::<u16>())
}
