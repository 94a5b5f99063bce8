//! `library.json`, which spares reading the games that have not changed. The files are the truth,
//! and an index that is missing or unusable is rebuilt without a word.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::entry::{Content, Entry};
use super::listing::GAMES_PER_PAGE;
use super::search::SearchWords;
use super::{Filter, Listed};
use crate::home::{has_sgf_extension, paths_in};
use crate::writer::Change;
use crate::{Home, Player, Shelf};

/// This must be raised whenever the same file would give a different entry.
const FORMAT: u32 = 7;
/// Reading so many games again at the next start is quicker than writing a large index now.
const MOST_UNSAVED_ENTRIES: usize = 100;
/// With more unread games than this, a plain list reads only those on its page.
const MOST_GAMES_READ_AT_ONCE: usize = 500;

#[derive(Default)]
pub(crate) struct Indexes {
    /// Each player's index is read when it is first needed.
    by_home: Mutex<BTreeMap<Home, Index>>,
    /// The games that this app has written since their index last looked.
    touched: Mutex<BTreeSet<PathBuf>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index {
    /// This is 0 until the index has been written to its file.
    format: u32,
    shelves: BTreeMap<Shelf, BTreeMap<String, Entry>>,
    #[serde(skip)]
    scanned: BTreeSet<Shelf>,
    /// How many games have been read since the file was written.
    #[serde(skip)]
    unsaved: usize,
    /// The last search and the names that it found, for its further pages.
    #[serde(skip)]
    found: Option<(Search, Vec<String>)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct Search {
    pub(super) player: Player,
    pub(super) shelf: Shelf,
    pub(super) words: String,
    pub(super) filter: Filter,
}

/// Which changes a list has to show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ChangeScope {
    /// Show other programs' changes too, which takes a look at every file.
    All,
    Own,
}

/// The games that a search has found, the latest first.
pub(super) struct Found<'a> {
    names: &'a [String],
    games: &'a BTreeMap<String, Entry>,
    player: &'a Player,
}

impl Indexes {
    pub(crate) fn mark_changed(&self, path: PathBuf) {
        if has_sgf_extension(&path) {
            self.touched.lock().insert(path);
        }
    }

    pub(crate) fn forget(&self, home: &Home) {
        self.by_home.lock().remove(home);
    }

    /// Runs `work` on a player's index, after bringing the shelf's names and dates up to date.
    /// `flush` must try all waiting writes and list those that failed, and `save` stores the index's bytes.
    pub(super) fn with_index<T>(
        &self,
        home: &Home,
        shelf: Shelf,
        changes: ChangeScope,
        flush: impl FnOnce() -> Vec<(PathBuf, Change)>,
        save: impl FnOnce(Vec<u8>),
        work: impl FnOnce(&mut Index) -> T,
    ) -> T {
        let folder = home.shelf_path(shelf);
        let mut indexes = self.by_home.lock();
        let is_here = |path: &PathBuf| path.parent() == Some(&folder);
        let touched: Vec<_> = self.touched.lock().extract_if(.., is_here).collect();
        let index = indexes.entry(home.clone()).or_insert_with(|| Index::load(&home.index_path()));
        let must_scan = index.scanned.insert(shelf) || changes == ChangeScope::All;
        let unwritten = if must_scan || !touched.is_empty() { flush() } else { Vec::new() };
        index.reset_entries(shelf, &touched);
        if must_scan {
            index.scan(shelf, &folder);
        }
        for (path, change) in unwritten {
            index.apply_pending_change(shelf, &path, &change);
            // The next list must look again, since the game may be on disk by then.
            self.mark_changed(path);
        }
        let result = work(index);
        let most_unsaved = if index.format == FORMAT { MOST_UNSAVED_ENTRIES } else { 0 };
        if must_scan && index.unsaved > most_unsaved {
            index.format = FORMAT;
            index.unsaved = 0;
            save(serde_json::to_vec(index).unwrap_or_default());
        }
        result
    }

    /// Adds a file that has just been written, so that it need not be read again.
    pub(super) fn add(&self, home: &Home, path: &Path, content: Content) {
        if let (Some(index), Some(name), Some(entry)) =
            (self.by_home.lock().get_mut(home), file_name_of(path), Entry::unread(path))
        {
            index.games(Shelf::Games).insert(name, Entry { content, ..entry });
            index.found = None;
            index.unsaved += 1;
        }
    }
}

impl Index {
    /// `page` is where the one page that is wanted begins. With `None`, any game may be wanted.
    pub(super) fn search(
        &mut self,
        search: &Search,
        folder: &Path,
        page: Option<usize>,
    ) -> Found<'_> {
        let is_plain = search.words.is_empty() && search.filter == Filter::default();
        let unread = self.games(search.shelf).values().filter(|entry| entry.is_unread()).count();
        match page.filter(|_| is_plain && unread > MOST_GAMES_READ_AT_ONCE) {
            Some(first) => self.read_page(search, folder, first),
            None => self.read_all(search.shelf, folder),
        }
        self.find(search)
    }

    pub(super) fn games(&mut self, shelf: Shelf) -> &mut BTreeMap<String, Entry> {
        self.shelves.entry(shelf).or_default()
    }

    pub(super) fn read_all(&mut self, shelf: Shelf, folder: &Path) {
        let mut unread: Vec<_> =
            self.games(shelf).iter_mut().filter(|entry| entry.1.is_unread()).collect();
        let count = unread.len();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for share in unread.chunks_mut(count.div_ceil(cores).max(GAMES_PER_PAGE)) {
                scope.spawn(move || {
                    for (name, entry) in share {
                        entry.content = Content::read(&folder.join(name));
                    }
                });
            }
        });
        self.unsaved += count;
        self.found.take_if(|_| count > 0);
    }

    /// Reads all the games, unless so many are unread that it would hold the user up.
    pub(super) fn read_if_few(&mut self, shelf: Shelf, folder: &Path) {
        if self.games(shelf).values().filter(|entry| entry.is_unread()).count()
            <= MOST_GAMES_READ_AT_ONCE
        {
            self.read_all(shelf, folder);
        }
    }

    fn apply_pending_change(&mut self, shelf: Shelf, path: &Path, change: &Change) {
        let Some(name) = file_name_of(path) else { return };
        self.found = None;
        match change {
            Change::Replace { text, modified } => {
                self.games(shelf).insert(name, Entry::of_pending_write(&text(), *modified))
            }
            _ => self.games(shelf).remove(&name),
        };
    }

    fn load(path: &Path) -> Index {
        let bytes = fs::read(path).unwrap_or_default();
        let index =
            serde_json::from_slice(&bytes).ok().filter(|index: &Index| index.format == FORMAT);
        index.unwrap_or_default()
    }

    /// Forgets what was known of these files, since their dates may be too coarse to show a change.
    fn reset_entries(&mut self, shelf: Shelf, paths: &[PathBuf]) {
        for (name, path) in paths.iter().filter_map(|path| Some((file_name_of(path)?, path))) {
            self.found = None;
            self.games(shelf).remove(&name);
            self.games(shelf).extend(Entry::unread(path).map(|entry| (name, entry)));
        }
    }

    fn scan(&mut self, shelf: Shelf, folder: &Path) {
        let games = self.games(shelf);
        let (mut known, mut has_news) = (std::mem::take(games), false);
        for path in paths_in(folder).filter(|path| has_sgf_extension(path)) {
            let Some((name, now)) = file_name_of(&path).zip(Entry::unread(&path)) else { continue };
            let unchanged =
                known.remove(&name).filter(|entry| entry.has_same_date_and_length(&now));
            has_news |= unchanged.is_none();
            games.insert(name, unchanged.unwrap_or(now));
        }
        self.found.take_if(|_| has_news || !known.is_empty());
    }

    /// A game that turns out to be blank leaves the list, and others move up.
    fn read_page(&mut self, search: &Search, folder: &Path, first: usize) {
        for length in std::iter::successors(Some(GAMES_PER_PAGE), |entry| entry.checked_mul(2)) {
            let names: Vec<_> =
                self.find(search).names.iter().skip(first).take(length).cloned().collect();
            let (mut read, mut has_blanks) = (0, false);
            for name in names {
                let games = self.games(search.shelf);
                let Some(entry) = games.get_mut(&name).filter(|length| length.is_unread()) else {
                    continue;
                };
                entry.content = Content::read(&folder.join(name));
                has_blanks |= entry.game().is_some_and(|game| game.summary.is_blank);
                read += 1;
            }
            self.unsaved += read;
            if self.found.take_if(|_| has_blanks).is_none() {
                return;
            }
        }
    }

    fn find(&mut self, search: &Search) -> Found<'_> {
        let games = &*self.shelves.entry(search.shelf).or_default();
        self.found.take_if(|(last, _)| last != search);
        let (search, names) = self.found.get_or_insert_with(|| {
            let words = SearchWords::of(&search.words);
            let mut found: Vec<_> = games.iter().collect();
            found.retain(|(name, entry)| search.matches(name, entry, &words));
            found.sort_by_key(|&(name, entry)| Reverse((entry.modified, name)));
            (search.clone(), found.into_iter().map(|(name, _)| name.clone()).collect())
        });
        Found { names, games, player: &search.player }
    }
}

impl Search {
    fn matches(&self, name: &str, entry: &Entry, words: &SearchWords) -> bool {
        let Some(game) = entry.game() else {
            return self.filter == Filter::default() && name.contains(&self.words);
        };
        let (summary, seating) = (&game.summary, game.seating.as_ref());
        let own_color = seating.and_then(|entry| entry.color_of(&self.player));
        let file = summary.source_file.as_deref().unwrap_or_default();
        let is_left_out = summary.is_blank || summary.is_problem && self.filter.wants_unfinished();
        !is_left_out
            && self.filter.admits(&summary.details, summary.size, seating, own_color)
            && words.match_game(&summary.details, summary.size, file)
    }
}

impl Found<'_> {
    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn listed_from(
        &self,
        skip: usize,
        current: Option<&Path>,
    ) -> impl Iterator<Item = Listed> {
        let current = current.and_then(file_name_of);
        self.names.iter().skip(skip).filter_map(move |name| {
            Some(self.games.get(name)?.listed(name, current.as_ref() == Some(name), self.player))
        })
    }
}

pub(super) fn file_name_of(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned())
}
