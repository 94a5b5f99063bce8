//! `library.json`, which spares reading the games that have not changed. The files are the truth,
//! and an index that is missing or unusable is rebuilt without a word.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::{Filter, Listed, Query, Seating, Shelf, Summary};
use crate::home::{has_games_name, paths_in};
use crate::{DataFolder, Home, Player, local_day, replace_file};

/// To be raised whenever an entry would come out differently.
const FORMAT: u32 = 3;
/// Reading so many games again at the next start is quicker than writing a large index now.
const MOST_UNSAVED: usize = 100;

#[derive(Default)]
pub(crate) struct Indexes {
    /// Each is read when it is first needed.
    by_home: Mutex<BTreeMap<Home, Index>>,
    /// The games that this app has written since their index last looked.
    touched: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index {
    format: u32,
    shelves: BTreeMap<Shelf, BTreeMap<String, Indexed>>,
    #[serde(skip)]
    scanned: BTreeSet<Shelf>,
    /// How many entries have changed since the file was written.
    #[serde(skip)]
    unsaved: usize,
    /// The last search and the names that it found, for its further pages.
    #[serde(skip)]
    found: Option<(Search, Vec<String>)>,
}

#[derive(Serialize, Deserialize)]
struct Indexed {
    modified: SystemTime,
    length: u64,
    /// `None` for a file that holds no game.
    summary: Option<Summary>,
    seating: Option<Seating>,
}

#[derive(PartialEq)]
pub(super) struct Search {
    pub(super) player: Player,
    pub(super) shelf: Shelf,
    pub(super) words: String,
    pub(super) filter: Filter,
}

/// Which changes a list has to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Changes {
    /// Other programs' too, which takes a look at every file.
    All,
    Own,
}

/// The games that a search has found, the latest first.
pub(super) struct Found<'a> {
    names: &'a [String],
    games: &'a BTreeMap<String, Indexed>,
    player: &'a Player,
}

impl Indexes {
    pub(crate) fn touch(&self, path: PathBuf) {
        if has_games_name(&path) {
            self.touched.lock().insert(path);
        }
    }
}

impl DataFolder {
    pub(super) fn search<T>(
        &self,
        search: Search,
        changes: Changes,
        answer: impl FnOnce(Found) -> T,
    ) -> T {
        let (home, shelf) = (self.home_of(&search.player), search.shelf);
        let folder = home.shelf_path(shelf);
        let mut indexes = self.indexes.by_home.lock();
        let is_here = |path: &PathBuf| path.parent() == Some(&folder);
        let touched: Vec<_> = self.indexes.touched.lock().extract_if(.., is_here).collect();
        let index = indexes.entry(home.clone()).or_insert_with(|| Index::read(&home.index_path()));
        let must_scan = index.scanned.insert(shelf) || changes == Changes::All;
        if must_scan || !touched.is_empty() {
            self.flush();
        }
        index.reread(shelf, &touched);
        if must_scan
            && (index.scan(shelf, &folder) || index.unsaved > MOST_UNSAVED)
            && let Ok(text) = serde_json::to_string(index)
        {
            index.unsaved = 0;
            // Without the index the next start's list is slower, and nothing worse.
            _ = self.write_now(&home.index_path(), |path| replace_file(path, &text));
        }
        answer(index.find(search))
    }
}

impl Index {
    fn read(path: &Path) -> Index {
        let bytes = fs::read(path).unwrap_or_default();
        let index = serde_json::from_slice(&bytes).ok().filter(|it: &Index| it.format == FORMAT);
        index.unwrap_or(Index { format: FORMAT, ..Index::default() })
    }

    fn reread(&mut self, shelf: Shelf, paths: &[PathBuf]) {
        let games = self.shelves.entry(shelf).or_default();
        for (name, path) in paths.iter().filter_map(|path| Some((name_of(path)?, path))) {
            self.found = None;
            self.unsaved += 1;
            games.remove(&name);
            games.extend(Indexed::read(path).map(|game| (name, game)));
        }
    }

    /// Returns whether anything has changed.
    fn scan(&mut self, shelf: Shelf, folder: &Path) -> bool {
        let games = self.shelves.entry(shelf).or_default();
        let (mut known, mut has_news) = (std::mem::take(games), false);
        for path in paths_in(folder).filter(|path| has_games_name(path)) {
            let Some(name) = name_of(&path) else { continue };
            let unchanged = known.remove(&name).filter(|game| game.is_current(&path));
            has_news |= unchanged.is_none();
            games.extend(unchanged.or_else(|| Indexed::read(&path)).map(|game| (name, game)));
        }
        has_news |= !known.is_empty();
        self.found.take_if(|_| has_news);
        has_news
    }

    fn find(&mut self, search: Search) -> Found<'_> {
        let games = &*self.shelves.entry(search.shelf).or_default();
        self.found.take_if(|(last, _)| *last != search);
        let (search, names) = self.found.get_or_insert_with(|| {
            let query = Query { search: search.words.clone(), skip: 0 };
            let mut found: Vec<_> = games.iter().collect();
            found.retain(|(name, game)| game.is_found(name, &query, &search));
            found.sort_by_key(|&(name, game)| Reverse((game.modified, name)));
            (search, found.into_iter().map(|(name, _)| name.clone()).collect())
        });
        Found { names, games, player: &search.player }
    }
}

impl Indexed {
    fn read(path: &Path) -> Option<Indexed> {
        let facts = path.metadata().ok().filter(|it| it.is_file())?;
        let record = dipan_record::read_saved(path).ok().map(|file| file.first);
        Some(Indexed {
            modified: facts.modified().ok()?,
            length: facts.len(),
            summary: record.as_ref().map(Summary::of),
            seating: record.as_ref().and_then(Seating::of),
        })
    }

    fn is_current(&self, path: &Path) -> bool {
        path.metadata()
            .is_ok_and(|it| (it.modified().ok(), it.len()) == (Some(self.modified), self.length))
    }

    fn is_found(&self, name: &str, query: &Query, search: &Search) -> bool {
        let Some(Summary { details, size, is_blank, .. }) = &self.summary else {
            return search.filter == Filter::default() && name.contains(&query.search);
        };
        let seating = self.seating.as_ref();
        let own_color = seating.and_then(|it| it.color_of(&search.player));
        !is_blank
            && search.filter.admits(details, *size, seating, own_color)
            && query.finds(details, *size)
    }
}

impl Found<'_> {
    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn after(
        &self,
        skip: usize,
        current: Option<&Path>,
    ) -> impl Iterator<Item = Listed> {
        let current = current.and_then(name_of);
        self.names.iter().skip(skip).filter_map(move |name| {
            let game = self.games.get(name)?;
            let age = game.modified.duration_since(SystemTime::UNIX_EPOCH).ok();
            Some(Listed {
                own_color: game.seating.as_ref().and_then(|it| it.color_of(self.player)),
                day: age.and_then(|it| it.as_millis().try_into().ok()).map(local_day),
                seating: game.seating.clone(),
                ..Listed::new(name.clone(), current.as_ref() == Some(name), game.summary.clone())
            })
        })
    }
}

fn name_of(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned())
}
