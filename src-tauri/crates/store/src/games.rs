//! Reading, moving and erasing saved games. A game that waits to be written is read as it will be,
//! and not as it is on disk.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use dipan_record::{Collection, ReadError};

use crate::disk::{create_parent_folder, read_if_there, remove_if_there};
use crate::game_name::GameName;
use crate::home::has_sgf_extension;
use crate::writer::Change;
use crate::{DataFolder, Home, SaveFault, Shelf};

impl DataFolder {
    /// Gives the file of a listed game, or `None` if `id` is anything but the plain name of one.
    pub fn game_path(&self, shelf: Shelf, id: &str) -> Option<PathBuf> {
        self.home().game_path(shelf, id).filter(|path| self.game_modified_time(path).is_some())
    }

    /// Lists a shelf's games by name, which puts the oldest first.
    pub fn game_paths(&self, home: &Home, shelf: Shelf) -> io::Result<Vec<PathBuf>> {
        let folder = home.shelf_path(shelf);
        // The queue comes first, since a game may leave it for the disk at any moment.
        let waiting = self.writer.pending_game_changes(&folder);
        let mut paths = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => BTreeSet::new(),
            entries => entries?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?,
        };
        paths.retain(|path: &PathBuf| has_sgf_extension(path) && !path.is_dir());
        for (path, change) in waiting {
            match change {
                Change::Replace { .. } => paths.insert(path),
                _ => paths.remove(&path),
            };
        }
        Ok(paths.into_iter().collect())
    }

    /// Tells when a game was last changed, or gives `None` if there is no such game.
    pub fn game_modified_time(&self, path: &Path) -> Option<SystemTime> {
        match self.writer.pending_change_for(path) {
            Some(Change::Replace { modified, .. }) => Some(modified),
            Some(_) => None,
            None => path.metadata().ok().filter(|metadata| metadata.is_file())?.modified().ok(),
        }
    }

    pub fn read_game(&self, path: &Path) -> Result<Collection, ReadError> {
        match self.writer.pending_change_for(path) {
            Some(_) => dipan_record::read(&self.game_bytes(path)?),
            None => dipan_record::read_saved(path),
        }
    }

    pub fn game_bytes(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        match self.writer.pending_change_for(path) {
            Some(Change::Replace { text, .. }) => Ok(text().into_bytes()),
            Some(_) => dipan_record::read_bytes(Err(ErrorKind::NotFound.into())),
            None => dipan_record::read_bytes(File::open(path)),
        }
    }

    /// Call this before reading a game that will be saved again. If the file changes from outside
    /// after that, it is left alone, and the save goes to [a new file](DataFolder::take_forks).
    pub fn watch_game_for_conflicts(&self, path: &Path) {
        let _paused = self.writer.pause();
        if !self.has_pending_write(path)
            && let Ok(Some(content)) = read_if_there(path)
        {
            self.writer.guard().record_checksum(path, &content);
        }
    }

    /// Lists the games that were changed from outside, each with the file that holds Dipan's own
    /// version. No game may be saved until the caller has switched to the new paths.
    pub fn take_forks(&self) -> Vec<(PathBuf, PathBuf)> {
        let forks: Vec<_> = self.writer.guard().take_forks().into_iter().collect();
        for (old, new) in &forks {
            self.writer.redirect(old, new);
            self.indexes.mark_changed(old.clone());
            self.indexes.mark_changed(new.clone());
        }
        forks
    }

    /// Moves a game to the trash or back, and gives its new path. No file is ever replaced.
    pub fn move_game(&self, path: &Path, to: Shelf) -> Result<PathBuf, SaveFault> {
        let mut target = self.home().same_name_on_shelf(to, path);
        if self.game_modified_time(&target).is_some() {
            target.set_file_name(GameName::of_file(path).with_branch(rand::random()).to_string());
        }
        let _paused = self.writer.pause();
        if path.exists() {
            self.write_now(&target, |target| {
                create_parent_folder(target).and_then(|()| fs::rename(path, target))
            })?;
        }
        self.writer.forget(&target);
        self.writer.redirect(path, &target);
        self.writer.guard().note_move(path, &target);
        self.indexes.mark_changed(path.to_owned());
        self.indexes.mark_changed(target.clone());
        Ok(target)
    }

    /// Gives a new file name in the trash.
    pub fn new_trash_path(&self) -> PathBuf {
        self.home().same_name_on_shelf(Shelf::Trash, &self.new_game_path())
    }

    /// Saves a game but keeps its date, and so its place in the list.
    pub fn save_keeping_modified_time(&self, path: PathBuf, text: String) {
        let modified = self.game_modified_time(&path).unwrap_or_else(SystemTime::now);
        self.queue(path, Change::Replace { text: Arc::new(move || text.clone()), modified });
    }

    /// Erases the current player's deleted games for good.
    pub fn erase_trash(&self) -> Result<(), SaveFault> {
        let home = self.home();
        self.forget_last_restore()?;
        self.erase(
            &home,
            &[home.shelf_path(Shelf::Trash), home.index_path(), home.pattern_index_path()],
        )
    }

    /// Erases files or folders of one player, with all that waits or is cached for them.
    pub(crate) fn erase(&self, home: &Home, paths: &[PathBuf]) -> Result<(), SaveFault> {
        let paused = self.writer.pause();
        let erased = paths.iter().try_for_each(|path| {
            self.write_now(path, remove_if_there).map(|()| self.writer.forget(path))
        });
        drop(paused);
        self.indexes.forget(home);
        erased
    }
}
