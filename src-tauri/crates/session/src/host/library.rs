//! Commands about whole games: which one is on the board, and what becomes of the others.

use std::fs::File;
use std::path::{Path, PathBuf};

use dipan_record::TextEncoding;
use dipan_store::{Filter, Shelf};
use serde::Deserialize;
use ts_rs::TS;

use super::Host;
use super::autosave::{self, Loaded, SaveFile};
use super::opening::Opened;
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::session::Input;
use crate::view::View;

/// An `id` is one that a [list](Host::list) gave.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileCommand {
    /// `name` stands for the file in messages.
    OpenText {
        name: String,
        text: String,
    },
    /// Opens the last file again. What is not given stays as it was.
    Reopen {
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    },
    Resume {
        id: String,
    },
    Rename {
        id: String,
        name: String,
    },
    Delete {
        id: String,
    },
    Restore {
        id: String,
    },
    /// Begins to review all the saved games that this search and filter list.
    ReviewListed {
        search: String,
        filter: Filter,
    },
    /// Stops that. Once it has stopped, this takes it out of the view.
    DismissBatch,
    /// Imports all the games of the collection that was opened last.
    ImportOpened,
    /// Stops the import. Once it has stopped, this takes it out of the view.
    DismissImport,
    /// A book's `id` is one that the syllabus gave.
    OpenBook {
        id: String,
    },
    RenameBook {
        id: String,
        name: String,
    },
    RemoveBook {
        id: String,
    },
    /// Adds the problem that is being studied to a book, or without an id to a new one of that name.
    AddToBook {
        id: Option<String>,
        name: String,
    },
}

impl Host {
    /// Reads and writes files before it returns.
    pub fn file_command(&self, command: FileCommand) -> Result<View, SessionError> {
        self.in_turn(|| match command {
            FileCommand::OpenText { name, text } => self.open_text(name, &text),
            FileCommand::Reopen { game, encoding } => self.reopen(game, encoding),
            FileCommand::Resume { id } => self.resume(self.path_of(Shelf::Games, id)?),
            FileCommand::Rename { id, name } => self.rename(id, name),
            FileCommand::Delete { id } => self.delete(self.path_of(Shelf::Games, id)?),
            FileCommand::ReviewListed { search, filter } => self.review_listed(search, filter),
            FileCommand::DismissBatch => self.dismiss_batch(),
            FileCommand::ImportOpened => self.import_opened(),
            FileCommand::DismissImport => self.dismiss_import(),
            FileCommand::OpenBook { id } => self.open_book(id),
            FileCommand::RenameBook { id, name } => self.rename_book(id, &name),
            FileCommand::RemoveBook { id } => self.remove_book(id),
            FileCommand::AddToBook { id, name } => self.add_to_book(id, &name),
            FileCommand::Restore { id } => {
                self.folder().move_game(&self.path_of(Shelf::Trash, id)?, Shelf::Games)?;
                self.step(Input::Notices(Vec::new()))
            }
        })
    }

    pub(super) fn path_of(&self, shelf: Shelf, id: String) -> Result<PathBuf, SessionError> {
        self.folder().flush();
        self.folder().game_path(shelf, &id).ok_or(SessionError::GameNotFound { file: id })
    }

    pub(super) fn resume_latest(&self) {
        if let Some(path) = self.folder().latest_game() {
            _ = self.load(path);
        }
    }

    /// Puts a game on the board that has that file, or gets a new one when it is next saved.
    pub(super) fn put_on_board(
        &self,
        game: Game,
        path: Option<PathBuf>,
        opened: Option<Opened>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        let file = path.map(|path| SaveFile::holding(&game, path, None));
        self.put_with_file(game, file, opened, notices)
    }

    fn put_with_file(
        &self,
        game: Game,
        file: Option<SaveFile>,
        opened: Option<Opened>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        // While the folder is another's, so are its files.
        let file = file.filter(|_| self.folder().tenure().is_some());
        self.locked(|inner| {
            inner.autosave.switch_to(file, self.folder());
            inner.set_opened(opened);
            self.feed(inner, Input::Open(Box::new(game), notices))
        })
    }

    pub(super) fn current_path(&self) -> Option<PathBuf> {
        self.locked(|inner| inner.autosave.path().map(Path::to_owned))
    }

    fn resume(&self, path: PathBuf) -> Result<View, SessionError> {
        if self.current_path().as_ref() != Some(&path) {
            if autosave::read_foreign(&path).is_some() {
                return self.open_copy(file_name(&path), File::open(&path));
            }
            self.load(path)?;
        }
        self.step(Input::Attend)
    }

    fn load(&self, path: PathBuf) -> Result<View, SessionError> {
        let Loaded { game, file, notices } = autosave::load(path, self.folder());
        let Some(game) = game else { return self.step(Input::Notices(notices)) };
        let is_recovered = file.is_none();
        let view = self.put_with_file(game, file, None, notices);
        if is_recovered { self.step(Input::SaveAgain) } else { view }
    }

    fn rename(&self, id: String, name: String) -> Result<View, SessionError> {
        let path = self.path_of(Shelf::Games, id.clone())?;
        if self.current_path().as_ref() == Some(&path) {
            return self.step(Input::Rename(name));
        }
        let game = autosave::read_whole(&path);
        let game = game.ok_or(SessionError::GameUnreadable { file: id })?;
        let (mut game, file) = autosave::with_partner(game, path, self.folder());
        game.rename(name);
        let text = game.save();
        file.paths().try_for_each(|path| self.folder().amend_game(&path, &text))?;
        self.step(Input::Notices(Vec::new()))
    }

    fn delete(&self, path: PathBuf) -> Result<View, SessionError> {
        self.folder().move_game(&path, Shelf::Trash)?;
        if self.current_path().as_ref() != Some(&path) {
            return self.step(Input::Notices(Vec::new()));
        }
        let view = self.put_on_board(
            Game::new(&self.game().setup().idle(), self.now().date_naive())?,
            None,
            None,
            Vec::new(),
        );
        // The computer's move may have been saved since the file was moved.
        self.folder().remove(path);
        view
    }
}
