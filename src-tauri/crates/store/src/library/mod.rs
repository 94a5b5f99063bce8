//! A player's games: the files in `games/`, and the deleted ones in `trash/`.

mod entry;
mod filter;
mod importer;
mod index;
mod listing;
mod search;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

pub use self::filter::Filter;
pub use self::importer::Importer;
pub(crate) use self::index::Indexes;
use self::index::{Changes, Found, Index, Search};
use self::listing::PAGE;
pub use self::listing::{Listed, Listing, Query, Summary};
use crate::{DataFolder, Home, Player, SaveFault, Shelf, replace_file};

impl DataFolder {
    /// Lists a page of games, the latest first. `current` is the file of the game on the board. Only
    /// the first page looks for what other programs have done to the folder.
    pub fn list(
        &self,
        shelf: Shelf,
        query: &Query,
        filter: Filter,
        current: Option<&Path>,
    ) -> Listing {
        let player = self.players.lock().current().clone();
        let search = Search { player, shelf, words: query.search.clone(), filter };
        let changes = if query.skip == 0 { Changes::All } else { Changes::Own };
        self.search(search, changes, Some(query.skip), |found| Listing {
            total: found.len(),
            games: found.after(query.skip, current).take(PAGE).collect(),
        })
    }

    /// The latest `count` games that a player has played to a result, which leaves out the records
    /// that they opened. The total is that of all their games.
    pub fn latest_results(&self, player: &Player, count: usize, current: Option<&Path>) -> Listing {
        let (player, filter) = (player.clone(), Filter::default());
        let search = Search { player, shelf: Shelf::Games, words: String::new(), filter };
        let is_result = |game: &Listed| game.outcome.is_some() && game.seating.is_some();
        self.search(search, Changes::Own, None, |found| Listing {
            total: found.len(),
            games: found.after(0, current).filter(is_result).take(count).collect(),
        })
    }

    /// The file of a listed game. `None` if `id` is anything but the plain name of one.
    pub fn game_path(&self, shelf: Shelf, id: &str) -> Option<PathBuf> {
        self.home().game_path(shelf, id)
    }

    /// Every file in `games/`, the oldest name first.
    pub fn game_paths(&self) -> Vec<PathBuf> {
        self.flush();
        self.home().game_paths(Shelf::Games)
    }

    /// Deletes a game or brings it back. No file is ever replaced.
    pub fn move_game(&self, path: &Path, to: Shelf) -> Result<(), SaveFault> {
        let home = self.home();
        let mut target = home.path_like(to, path);
        if target.exists() {
            target = home.path_like(to, &self.new_game_path());
        }
        self.write_now(&target, |target| {
            fs::create_dir_all(home.shelf_path(to)).and_then(|()| fs::rename(path, target))
        })?;
        self.indexes.touch(path.to_owned());
        Ok(())
    }

    /// Gives a new file name in the trash.
    pub fn new_trash_path(&self) -> PathBuf {
        self.home().path_like(Shelf::Trash, &self.new_game_path())
    }

    /// Replaces a game's text but keeps the file's date, and so its place in the list.
    pub fn amend_game(&self, path: &Path, text: &str) -> Result<(), SaveFault> {
        self.write_now(path, |path| {
            let modified = path.metadata()?.modified()?;
            replace_file(path, text)?;
            File::options().write(true).open(path)?.set_modified(modified)
        })
    }

    fn search<T>(
        &self,
        search: Search,
        changes: Changes,
        page: Option<usize>,
        answer: impl FnOnce(Found) -> T,
    ) -> T {
        let home = self.home_of(&search.player);
        let folder = home.shelf_path(search.shelf);
        self.with_index(&home, search.shelf, changes, |index| {
            answer(index.search(&search, &folder, page))
        })
    }

    fn with_index<T>(
        &self,
        home: &Home,
        shelf: Shelf,
        changes: Changes,
        work: impl FnOnce(&mut Index) -> T,
    ) -> T {
        // Without the index the next start's search is slower, and nothing worse.
        let save = |bytes| _ = self.write_now(&home.index_path(), |path| replace_file(path, bytes));
        self.indexes.with_index(home, shelf, changes, || self.flush(), save, work)
    }
}
