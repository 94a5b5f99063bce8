//! Finds the files that may be other versions of a backup's game, and names its file if it is new.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::BackupGame;
use crate::game_name::GameName;
use crate::{DataFolder, Home, Key, Origin, SaveFault, Shelf};

/// One player's files, by the game that each is a version of.
pub struct GameFiles {
    home: Home,
    by_stamp: HashMap<String, Vec<PathBuf>>,
    /// These are only the files from before, so that a backup's games never stand in for each other.
    by_origin: HashMap<Origin, Vec<PathBuf>>,
    names: HashSet<String>,
}

impl GameFiles {
    pub fn of(folder: &DataFolder, home: Home) -> Result<GameFiles, SaveFault> {
        let (by_stamp, by_origin, names) = Default::default();
        let mut files = GameFiles { home, by_stamp, by_origin, names };
        for shelf in Shelf::BOTH {
            let paths = folder.game_paths(&files.home, shelf);
            for path in
                paths.map_err(|error| SaveFault::at(&files.home.shelf_path(shelf), &error))?
            {
                files.add_path(&path);
                if let Some(origin) = GameName::of_file(&path).origin {
                    files.by_origin.entry(origin).or_default().push(path);
                }
            }
        }
        Ok(files)
    }

    /// Lists the files that began as the same save, and then the other copies of the same record.
    pub fn versions_of(&self, game: &BackupGame) -> Vec<PathBuf> {
        let name = GameName::of(&game.name);
        let mut paths = self.by_stamp.get(&name.stamp).cloned().unwrap_or_default();
        let copies =
            name.origin.and_then(|origin| self.by_origin.get(&origin)).into_iter().flatten();
        paths.extend(copies.filter(|path| GameName::of_file(path).stamp != name.stamp).cloned());
        paths
    }

    /// Gives a path that no file has. It follows from the game, so two players' copies agree.
    pub fn new_path(&mut self, game: &BackupGame) -> PathBuf {
        let (mut name, mut branch) = (GameName::of(&game.name), Key::of(&game.sgf).0 as u32);
        while self.names.contains(&name.to_string()) {
            name = name.with_branch(branch);
            branch = branch.wrapping_add(1);
        }
        let path = self.home.shelf_path(game.shelf).join(name.to_string());
        self.add_path(&path);
        path
    }

    fn add_path(&mut self, path: &Path) {
        self.names.insert(path.file_name().unwrap_or_default().to_string_lossy().to_lowercase());
        self.by_stamp.entry(GameName::of_file(path).stamp).or_default().push(path.to_owned());
    }
}
