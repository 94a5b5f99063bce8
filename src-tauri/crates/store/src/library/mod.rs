//! A player's games: the files in `games/`, and the deleted ones in `trash/`.

mod entry;
mod filter;
mod importer;
mod index;
mod listing;
mod search;

use std::path::{Path, PathBuf};

use dipan_record::Record;
use dipan_rules::Color;

use self::entry::{Content, Entry, origins_of};
pub use self::filter::Filter;
pub use self::importer::Importer;
pub(crate) use self::index::Indexes;
use self::index::{ChangeScope, Found, Index, Search, file_name_of};
use self::listing::GAMES_PER_PAGE;
pub use self::listing::{Listed, Listing, Query, Summary};
pub(crate) use self::search::folded;
use crate::{DataFolder, Home, Origin, Player, SaveFault, Shelf, replace_file};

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
        let changes = if query.skip == 0 { ChangeScope::All } else { ChangeScope::Own };
        self.search(search, changes, Some(query.skip), |found| Listing {
            total: found.len(),
            games: found.listed_from(query.skip, current).take(GAMES_PER_PAGE).collect(),
        })
    }

    /// The latest `count` games that a player has played to a result, which leaves out the records
    /// that they opened. The total is that of all their games.
    pub fn latest_results(&self, player: &Player, count: usize, current: Option<&Path>) -> Listing {
        let (player, filter) = (player.clone(), Filter::default());
        let search = Search { player, shelf: Shelf::Games, words: String::new(), filter };
        let is_result = |game: &Listed| game.outcome.is_some() && game.seating.is_some();
        self.search(search, ChangeScope::Own, None, |found| Listing {
            total: found.len(),
            games: found.listed_from(0, current).filter(is_result).take(count).collect(),
        })
    }

    /// Gives the id of each of a player's latest reviewed games, with the side that they had.
    pub fn latest_reviewed(&self, player: &Player, count: usize) -> Vec<(String, Color)> {
        let search = Search {
            player: player.clone(),
            shelf: Shelf::Games,
            words: String::new(),
            filter: Filter::default(),
        };
        self.search(search, ChangeScope::Own, None, |found| {
            let reviewed = found
                .listed_from(0, None)
                .filter(|game| game.summary.as_ref().is_some_and(|it| it.is_reviewed));
            reviewed.filter_map(|game| Some((game.id, game.own_color?))).take(count).collect()
        })
    }

    /// Describes one of the current player's games, which has just been read, as a list would.
    pub fn listed(&self, path: &Path, record: &Record, current: Option<&Path>) -> Option<Listed> {
        let entry = Entry {
            modified: self.game_modified_time(path)?,
            length: 0,
            content: Content::of(record),
        };
        Some(entry.listed(
            &file_name_of(path)?,
            current == Some(path),
            self.players.lock().current(),
        ))
    }

    pub fn save_pattern_index(&self, home: &Home, bytes: &[u8]) -> Result<(), SaveFault> {
        self.write_now(&home.pattern_index_path(), |path| replace_file(path, bytes))
    }

    /// Lists the current player's games that are the record, or began as a copy of it. Those in
    /// the trash come last.
    pub fn copies_of(&self, record: &Record) -> Vec<(Shelf, PathBuf)> {
        let (home, mut copies) = (self.home(), Vec::new());
        let origins = [Origin::of_record(record), Origin::of_format_1_text(record)];
        for shelf in Shelf::BOTH {
            let folder = home.shelf_path(shelf);
            self.with_index(&home, shelf, ChangeScope::Own, |index| {
                index.read_if_few(shelf, &folder);
                let is_copy = |(name, entry): &(&String, &Entry)| {
                    origins_of(name, entry).any(|origin| origins.contains(&origin))
                };
                let found = index.games(shelf).iter().rev().filter(is_copy);
                copies.extend(found.map(|(name, _)| (shelf, folder.join(name))));
            });
        }
        copies
    }

    fn search<T>(
        &self,
        search: Search,
        changes: ChangeScope,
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
        changes: ChangeScope,
        work: impl FnOnce(&mut Index) -> T,
    ) -> T {
        // Without the index the next start's search is slower, and nothing worse.
        let save = |bytes| _ = self.write_now(&home.index_path(), |path| replace_file(path, bytes));
        let flush = || {
            self.flush();
            self.writer.pending_game_changes(&home.shelf_path(shelf))
        };
        self.indexes.with_index(home, shelf, changes, flush, save, work)
    }
}
