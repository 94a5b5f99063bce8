//! Changes which game or book is on the board, and what becomes of its file.

use std::path::PathBuf;
use std::sync::Arc;

use dipan_learn::ExerciseQueue;
use dipan_net::Network;
use dipan_record::TextEncoding;
use dipan_store::{Filter, Listing, Query, Shelf};
use dipan_territory::MapShapes;

use super::lock::Host;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::services::books::BookDraft;
use crate::services::library::{self, GameList, List};
use crate::services::opened_file::{OpenedFile, OpenedFileContents, OwnCopy};
use crate::services::saves::{self, LoadedSave, SaveFile};
use crate::services::user_files::UserFile;
use crate::session::Input;
use crate::view::View;

impl Host {
    /// Opens a record, or takes in a set of homework.
    pub(super) fn open_users_file(&self, file: UserFile) -> Result<View, SessionError> {
        if file.is_homework() {
            self.receive_homework(file)
        } else {
            self.open_file(OpenedFile::load(file)?)
        }
    }

    pub(super) fn open_file(&self, file: OpenedFile) -> Result<View, SessionError> {
        let mut notices = Vec::new();
        let (copy, contents) = file.read(self.folder(), &mut notices)?;
        self.open_copy(copy, Some(contents), notices)
    }

    pub(super) fn reopen_file(
        &self,
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    ) -> Result<View, SessionError> {
        let mut notices = Vec::new();
        let file = self.opened_file_contents()?.file.with_choices(game, encoding);
        let (copy, contents) = file.read(self.folder(), &mut notices)?;
        self.with_state(|state| state.autosave.mark_fresh_copy_for_deletion());
        self.open_copy(copy, Some(contents), notices)
    }

    pub(super) fn open_copy(
        &self,
        copy: OwnCopy,
        opened: Option<OpenedFileContents>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        match copy {
            OwnCopy::Saved(game, path) => {
                let file = SaveFile::for_game(&game, path, Vec::new());
                self.put_on_board(game, Some(file), opened, notices)
            }
            OwnCopy::New(game, origin) => self.with_state(|state| {
                state.autosave.save_opened_copy(&game, origin, self.folder());
                state.set_opened(opened);
                self.dispatch(state, Input::Open(Box::new(game), notices)).map(|()| state.view())
            }),
        }
    }

    /// Without a path, the game gets a new file when it is next saved.
    pub(super) fn open_game(
        &self,
        game: Game,
        path: Option<PathBuf>,
    ) -> Result<View, SessionError> {
        let file = path.map(|path| SaveFile::for_game(&game, path, Vec::new()));
        self.put_on_board(game, file, None, Vec::new())
    }

    pub(super) fn resume(&self, path: PathBuf) -> Result<View, SessionError> {
        if self.current_game_path().as_ref() != Some(&path) {
            if saves::read_if_not_rewritable(self.folder(), &path).is_some() {
                return self.open_file(OpenedFile::load(UserFile::Path(path))?);
            }
            self.load(path)?;
        }
        self.apply_input(Input::ReturnToGame)
    }

    pub(super) fn load(&self, path: PathBuf) -> Result<(), SessionError> {
        let LoadedSave { game, file, notices } = saves::load(path, self.folder());
        let Some(game) = game else {
            self.notify(notices);
            return Ok(());
        };
        let is_recovered = file.is_none();
        self.put_on_board(game, file, None, notices)?;
        if is_recovered {
            self.apply_input(Input::SaveAgain)?;
        }
        Ok(())
    }

    pub(super) fn rename(&self, path: PathBuf, name: String) -> Result<View, SessionError> {
        if self.current_game_path().as_ref() == Some(&path) {
            return self.apply_input(Input::Rename(name));
        }
        library::change_saved_game(self.folder(), path, |game| game.rename(name).is_some())?;
        self.apply_input(Input::Refresh)
    }

    pub(super) fn delete(&self, path: PathBuf) -> Result<View, SessionError> {
        self.folder().move_game(&path, Shelf::Trash)?;
        if self.current_game_path().as_ref() != Some(&path) {
            return self.apply_input(Input::Refresh);
        }
        let empty =
            Game::new(&self.game().setup().without_computer_or_clock(), self.now().date_naive())?;
        let view = self.open_game(empty, None);
        // The computer's move may have been saved since the file was moved.
        self.folder().watch_game_for_conflicts(&path);
        self.folder().remove(path);
        view
    }

    /// A book that cannot be saved can still be worked through.
    pub(super) fn open_new_book(
        &self,
        read: impl FnOnce(&mut Vec<Notice>) -> Result<BookDraft, SessionError>,
    ) -> Result<View, SessionError> {
        let mut notices = Vec::new();
        let mut draft = read(&mut notices)?;
        if self.with_state(|state| state.session.is_room_game_under_way()) {
            return Err(SessionError::RoomIsLive);
        }
        match draft.save(self.folder()) {
            Ok(book) => draft.name = book.name,
            Err(error) => notices.push(error.into()),
        }
        self.open_book(draft, None, notices)
    }

    /// Puts one of the book's problems on the board, or else its first unsolved one.
    pub(super) fn open_book(
        &self,
        book: BookDraft,
        index: Option<usize>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        let queue = self
            .with_pupil(|pupil| ExerciseQueue::of_book(book.name, book.exercises, pupil))
            .starting_at(index);
        self.apply_input(Input::Problems(queue, notices))
    }

    pub(super) fn list(
        &self,
        list: List,
        query: &Query,
        filter: Filter,
    ) -> Result<GameList, SessionError> {
        let listing = match list {
            List::Games => {
                self.folder().list(Shelf::Games, query, filter, self.current_game_path().as_deref())
            }
            List::Trash => self.folder().list(Shelf::Trash, query, filter, None),
            List::Collection => {
                let OpenedFileContents { collection, view, .. } = self.opened_file_contents()?;
                Listing::of_collection(&collection, query, filter, view.chosen.unwrap_or(0))
            }
        };
        Ok(listing.into())
    }

    pub(super) fn thumbnail(&self, list: List, id: &str) -> Option<MapShapes> {
        let saved = |shelf| {
            saves::read(self.folder(), &library::path_of(self.folder(), shelf, id).ok()?).0.ok()
        };
        let game = match list {
            List::Games => saved(Shelf::Games)?,
            List::Trash => saved(Shelf::Trash)?,
            List::Collection => Game::import(
                self.opened_file_contents()
                    .ok()?
                    .collection
                    .get(id.parse::<usize>().ok()?)?
                    .clone(),
            ),
        };
        library::thumbnail(&game, self.map_network().as_deref(), self.settings().fair_game)
    }

    /// Gives the network that draws maps, or `None` if the user prefers the distance map.
    pub(super) fn map_network(&self) -> Option<Arc<Network>> {
        self.settings().reading_map.then(|| self.opponents().built_in_network())
    }

    pub(super) fn opened_file_contents(&self) -> Result<OpenedFileContents, SessionError> {
        self.with_state(|state| state.opened.clone()).ok_or(SessionError::NotAllowedNow)
    }

    fn put_on_board(
        &self,
        game: Game,
        file: Option<SaveFile>,
        opened: Option<OpenedFileContents>,
        notices: Vec<Notice>,
    ) -> Result<View, SessionError> {
        // If another running copy holds the folder's lock, its files must not be changed.
        let file = file.filter(|_| self.folder().lock_epoch().is_some());
        self.with_state(|state| {
            state.autosave.switch_to(file, self.folder());
            state.set_opened(opened);
            self.dispatch(state, Input::Open(Box::new(game), notices)).map(|()| state.view())
        })
    }
}
