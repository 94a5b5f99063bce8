//! "My games": the files in `games/`, and the deleted ones in `trash/`.
//!
//! The files are the truth. `library.json` only spares reading those that have not changed, and is
//! rebuilt without a word if it is missing or unusable.

mod listing;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::listing::{Listing, Query, Summary};
use crate::{DataFolder, SaveFault, replace_file};

/// To be raised whenever a summary would come out differently.
const INDEX_FORMAT: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    Games,
    Trash,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Index {
    format: u32,
    shelves: BTreeMap<Shelf, BTreeMap<String, Indexed>>,
}

#[derive(Serialize, Deserialize)]
struct Indexed {
    modified: SystemTime,
    length: u64,
    /// `None` for a file that holds no game.
    summary: Option<Summary>,
}

impl DataFolder {
    /// The latest first. `current` is the file of the game on the board.
    pub fn list(&self, shelf: Shelf, query: &Query, current: Option<&Path>) -> Listing {
        self.flush();
        let mut index = self.index.lock();
        let index = index.get_or_insert_with(|| self.read_index());
        if self.refresh(shelf, index.shelves.entry(shelf).or_default())
            && let Ok(text) = serde_json::to_string(index)
        {
            // Without the index the next list is slower, and nothing worse.
            _ = self.write_now(&self.index_path(), |path| replace_file(path, &text));
        }
        let mut games: Vec<_> = index.shelves[&shelf].iter().collect();
        games.retain(|(_, game)| game.summary.as_ref().is_none_or(|it| !it.is_blank));
        games.sort_by_key(|&(name, game)| std::cmp::Reverse((game.modified, name)));
        games.retain(|(name, game)| match &game.summary {
            Some(summary) => query.finds(&summary.details, summary.size),
            None => query.search.is_empty() || name.contains(&query.search),
        });
        let current = current.and_then(Path::file_name).and_then(|name| name.to_str());
        Listing::new(games, query, current, |(name, game)| (name.clone(), game.summary.clone()))
    }

    /// The file of a listed game. `None` if `id` is anything but the plain name of one.
    pub fn game_path(&self, shelf: Shelf, id: &str) -> Option<PathBuf> {
        let is_plain = Path::new(id).file_name().is_some_and(|name| name == id);
        Some(self.shelf_path(shelf).join(id)).filter(|path| is_plain && is_game(path))
    }

    /// Every file in `games/`, the oldest name first.
    pub fn game_paths(&self) -> Vec<PathBuf> {
        self.flush();
        let mut paths: Vec<_> = games_in(&self.games_path()).collect();
        paths.sort();
        paths
    }

    /// Deletes a game or brings it back. No file is ever replaced.
    pub fn move_game(&self, path: &Path, to: Shelf) -> Result<(), SaveFault> {
        let folder = self.shelf_path(to);
        let mut target = folder.join(path.file_name().unwrap_or_default());
        if target.exists() {
            target.set_file_name(self.new_game_path().file_name().unwrap_or_default());
        }
        self.write_now(&target, |to| {
            fs::create_dir_all(&folder).and_then(|()| fs::rename(path, to))
        })
    }

    /// A name that no file in the trash has.
    pub fn new_trash_path(&self) -> PathBuf {
        self.shelf_path(Shelf::Trash).join(self.new_game_path().file_name().unwrap_or_default())
    }

    /// Keeps the file's date, and so its place in the list.
    pub fn amend_game(&self, path: &Path, text: &str) -> Result<(), SaveFault> {
        self.write_now(path, |path| {
            let modified = path.metadata()?.modified()?;
            replace_file(path, text)?;
            File::options().write(true).open(path)?.set_modified(modified)
        })
    }

    fn write_now(
        &self,
        path: &Path,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), SaveFault> {
        self.lock.acquire()?;
        write(path).map_err(|error| SaveFault::at(path, &error))
    }

    fn read_index(&self) -> Index {
        let bytes = fs::read(self.index_path()).unwrap_or_default();
        let index =
            serde_json::from_slice(&bytes).ok().filter(|it: &Index| it.format == INDEX_FORMAT);
        index.unwrap_or(Index { format: INDEX_FORMAT, ..Index::default() })
    }

    /// Returns whether anything has changed.
    fn refresh(&self, shelf: Shelf, games: &mut BTreeMap<String, Indexed>) -> bool {
        let (mut known, mut has_news) = (std::mem::take(games), false);
        *games = games_in(&self.shelf_path(shelf))
            .filter_map(|path| {
                let (name, facts) = (path.file_name()?.to_str()?.to_owned(), path.metadata().ok()?);
                let (modified, length) = (facts.modified().ok()?, facts.len());
                let old =
                    known.remove(&name).filter(|it| (it.modified, it.length) == (modified, length));
                has_news |= old.is_none();
                let summary =
                    || dipan_record::read_saved(&path).ok().map(|it| Summary::of(&it.first));
                Some((
                    name,
                    old.unwrap_or_else(|| Indexed { modified, length, summary: summary() }),
                ))
            })
            .collect();
        has_news || !known.is_empty()
    }

    fn shelf_path(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Games => self.games_path(),
            Shelf::Trash => self.root.join("trash"),
        }
    }

    fn index_path(&self) -> PathBuf {
        self.root.join("library.json")
    }
}

pub(crate) fn games_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| is_game(path))
}

fn is_game(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf")) && path.is_file()
}
