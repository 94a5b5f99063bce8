//! Other people's records. Dipan plays on a copy, and the file itself is only read.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use dipan_record::{Record, TextEncoding};
use dipan_store::{Filter, Listing, Origin, Query};

use super::{Host, Source, autosave};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::session::Input;
use crate::view::{OpenedView, View};

/// The file that the game on the board came from, kept for choosing another game or encoding.
#[derive(Clone)]
pub(super) struct Opened {
    view: OpenedView,
    bytes: Arc<[u8]>,
    named_encoding: Option<TextEncoding>,
    changed_copy: ChangedCopy,
    /// Empty unless there is more than one.
    games: Arc<[Record]>,
}

impl Opened {
    pub(super) fn view(&self) -> OpenedView {
        self.view.clone()
    }
}

/// What the user has chosen for a file that is open already.
#[derive(Clone, Copy, Default)]
struct Choice {
    game: Option<usize>,
    encoding: Option<TextEncoding>,
}

/// What becomes of a copy from an earlier opening, if the user has changed it.
#[derive(Clone, Copy, PartialEq)]
enum ChangedCopy {
    Open,
    /// Whoever pastes a game wants to see that very text.
    LeaveAlone,
}

impl Host {
    /// Opens the file's first game.
    pub fn open(&self, path: &Path) -> Result<View, SessionError> {
        self.open_file(file_name(path), File::open(path))
    }

    /// For systems that hand over an open file and not a path.
    pub fn open_file(&self, name: String, file: io::Result<File>) -> Result<View, SessionError> {
        self.in_turn(|| self.open_copy(name, file))
    }

    /// For a file that no command asked for: the view is emitted, and a refusal is a notice in it.
    pub fn open_unasked(&self, open: impl FnOnce(&Host) -> Result<View, SessionError>) {
        self.emit_after(|| open(self));
    }

    pub(super) fn open_copy(
        &self,
        name: String,
        file: io::Result<File>,
    ) -> Result<View, SessionError> {
        match dipan_record::read_bytes(file) {
            Ok(bytes) => self.open_bytes(name, bytes.into(), None, ChangedCopy::Open),
            Err(cause) => Err(SessionError::CannotOpen { file: name, cause }),
        }
    }

    pub(super) fn import_opened(&self) -> Result<View, SessionError> {
        self.begin_import(vec![Source::games(self.opened()?.games)])
    }

    pub(super) fn open_text(&self, name: String, text: &str) -> Result<View, SessionError> {
        self.open_bytes(name, text.as_bytes().into(), None, ChangedCopy::LeaveAlone)
    }

    /// The example is always shown as it was made, so a copy that the user has changed is left alone.
    pub(super) fn open_demo(&self) -> Result<View, SessionError> {
        let game = Game::demo();
        let text = game.export();
        let is_unchanged =
            |path: &_| autosave::read_whole(path).is_some_and(|copy| copy.export() == text);
        let origin = Origin::of(&text);
        match self.folder().games_from(origin).into_iter().find(|path| is_unchanged(path)) {
            Some(path) => self.put_on_board(game, Some(path), None, Vec::new()),
            None => self.copy_to_board(game, origin, None, Vec::new()),
        }
    }

    pub(super) fn reopen(
        &self,
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    ) -> Result<View, SessionError> {
        let Opened { view, bytes, named_encoding, changed_copy, .. } = self.opened()?;
        // A guess stays a guess, with its warning, until the user names an encoding.
        let choice = Choice { game: game.or(view.chosen), encoding: encoding.or(named_encoding) };
        self.open_bytes(view.file, bytes, Some(choice), changed_copy)
    }

    pub(super) fn list_collection(
        &self,
        query: &Query,
        filter: Filter,
    ) -> Result<Listing, SessionError> {
        let Opened { view, games, .. } = self.opened()?;
        Ok(Listing::of_filtered_collection(&games, query, filter, view.chosen.unwrap_or(0)))
    }

    pub(super) fn game_of_collection(&self, id: &str) -> Option<Game> {
        let record = self.opened().ok()?.games.get(id.parse::<usize>().ok()?)?.clone();
        Some(Game::import(record))
    }

    fn opened(&self) -> Result<Opened, SessionError> {
        self.locked(|inner| inner.opened.clone()).ok_or(SessionError::NotAllowedNow)
    }

    fn open_bytes(
        &self,
        file: String,
        bytes: Arc<[u8]>,
        choice: Option<Choice>,
        changed_copy: ChangedCopy,
    ) -> Result<View, SessionError> {
        let Choice { game: chosen, encoding } = choice.unwrap_or_default();
        let read = dipan_record::read_as(&bytes, encoding);
        let read = read.map_err(|cause| SessionError::CannotOpen { file: file.clone(), cause })?;
        let count = 1 + read.others.len();
        let view = OpenedView { file: file.clone(), games: count, chosen, encoding: read.encoding };
        let first_warnings = read.warnings.clone();
        let games: Vec<_> = read.into_records().collect();
        let record = games.get(chosen.unwrap_or(0)).ok_or(SessionError::NotAllowedNow)?.clone();
        let games = if count > 1 { games.into() } else { Arc::default() };
        let opened = Some(Opened { view, bytes, named_encoding: encoding, changed_copy, games });

        let warnings = if chosen > Some(0) { record.warnings() } else { first_warnings };
        let mut notices = Vec::new();
        if !warnings.is_empty() {
            notices.push(Notice::OpenedWithWarnings { file: file.clone(), warnings });
        }
        if choice.is_some() {
            self.locked(|inner| inner.autosave.discard_if_fresh_copy());
        }
        let game = Game::import(record);
        let text = game.export();
        let origin = Origin::of(&text);
        for path in self.folder().games_from(origin) {
            let Some(copy) = autosave::read_whole(&path) else { continue };
            if copy.export() != text {
                if changed_copy == ChangedCopy::LeaveAlone {
                    continue;
                }
                notices.push(Notice::OpenedOwnCopy { file });
            }
            return self.put_on_board(copy, Some(path), opened, notices);
        }
        self.copy_to_board(game, origin, opened, notices)
    }

    fn copy_to_board(
        &self,
        game: Game,
        origin: Origin,
        opened: Option<Opened>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        self.locked(|inner| {
            inner.autosave.save_copy(&game, origin, self.folder());
            inner.set_opened(opened);
            self.feed(inner, Input::Open(Box::new(game), notices))
        })
    }
}
