//! Where one player's files lie.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub(crate) const CURRENT_GAME_FILE: &str = "current-game.txt";

/// The data folder itself for the first player, and a folder in `players/` for each of the others.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Home(pub(crate) PathBuf);

/// The folder that a saved game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Games,
    Trash,
}

impl Shelf {
    pub const BOTH: [Shelf; 2] = [Shelf::Games, Shelf::Trash];
}

impl Home {
    pub fn progress_path(&self) -> PathBuf {
        self.0.join("progress.jsonl")
    }

    /// Gives the path of the progress in format 1, which is removed once it has been migrated.
    pub(crate) fn format_1_progress_path(&self) -> PathBuf {
        self.0.join("progress.json")
    }

    /// Lists all that is this player's. The first player's home holds the device's files too.
    pub(crate) fn own_paths(&self) -> [PathBuf; 7] {
        let [games, trash] = Shelf::BOTH.map(|shelf| self.shelf_path(shelf));
        let current_game = self.0.join(CURRENT_GAME_FILE);
        [
            games,
            trash,
            current_game,
            self.index_path(),
            self.pattern_index_path(),
            self.format_1_progress_path(),
            self.progress_path(),
        ]
    }

    /// Gives the path that a game with the same file name has on that shelf.
    pub fn same_name_on_shelf(&self, shelf: Shelf, path: &Path) -> PathBuf {
        self.shelf_path(shelf).join(path.file_name().unwrap_or_default())
    }

    /// The game that was on the board last, or else the one that was changed last. A date in the
    /// future says nothing.
    pub fn latest_game(&self) -> Option<PathBuf> {
        let noted = fs::read_to_string(self.0.join(CURRENT_GAME_FILE)).ok();
        let noted = noted.and_then(|name| self.game_path(Shelf::Games, name.trim()));
        noted.filter(|path| path.is_file()).or_else(|| {
            let dated = games_in(&self.shelf_path(Shelf::Games)).filter_map(|path| {
                let modified = path.metadata().ok()?.modified().ok()?;
                Some((modified.elapsed().is_ok(), modified, path))
            });
            dated.max().map(|(.., path)| path)
        })
    }

    pub(crate) fn game_path(&self, shelf: Shelf, id: &str) -> Option<PathBuf> {
        let is_plain = Path::new(id).file_name().is_some_and(|name| name == id);
        Some(self.shelf_path(shelf).join(id)).filter(|path| is_plain && has_sgf_extension(path))
    }

    pub(crate) fn shelf_path(&self, shelf: Shelf) -> PathBuf {
        self.0.join(match shelf {
            Shelf::Games => "games",
            Shelf::Trash => "trash",
        })
    }

    /// Gives the path of the index that the search by pattern keeps.
    pub fn pattern_index_path(&self) -> PathBuf {
        self.0.join("patterns.index")
    }

    pub(crate) fn index_path(&self) -> PathBuf {
        self.0.join("library.json")
    }
}

pub(crate) fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(crate) fn has_sgf_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sgf"))
}

fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    paths_in(folder).filter(|path| has_sgf_extension(path) && path.is_file())
}
