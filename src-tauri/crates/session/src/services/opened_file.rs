//! Other people's records. Dipan plays on a copy, and the file itself is only read.

use std::path::PathBuf;
use std::sync::Arc;

use dipan_record::{Record, TextEncoding};
use dipan_store::{DataFolder, Origin, Shelf};

use super::saves;
use super::user_files::UserFile;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::view::OpenedView;

/// A record file, which is kept so that the user can choose another of its games or encodings.
#[derive(Clone)]
pub(crate) struct OpenedFile {
    name: String,
    bytes: Arc<[u8]>,
    /// Whoever pastes a game wants to see that very text, and not a copy that they have changed.
    is_pasted: bool,
    chosen_game: Option<usize>,
    chosen_encoding: Option<TextEncoding>,
}

/// What reading an [`OpenedFile`] has found.
#[derive(Clone)]
pub(crate) struct OpenedFileContents {
    pub(crate) file: OpenedFile,
    pub(crate) view: OpenedView,
    /// It is empty unless the file has several games.
    pub(crate) collection: Arc<[Record]>,
}

/// The game that is to go on the board.
pub(crate) enum OwnCopy {
    /// The record has been opened before, and this is the copy that was saved then.
    Saved(Game, PathBuf),
    New(Game, Origin),
}

impl OpenedFile {
    pub(crate) fn load(file: UserFile) -> Result<OpenedFile, SessionError> {
        let name = file.name();
        match dipan_record::read_bytes(file.open()) {
            Ok(bytes) => Ok(OpenedFile::new(name, bytes.into(), false)),
            Err(cause) => Err(SessionError::CannotOpen { file: name, cause }),
        }
    }

    pub(crate) fn pasted(name: String, text: &str) -> OpenedFile {
        OpenedFile::new(name, text.as_bytes().into(), true)
    }

    fn new(name: String, bytes: Arc<[u8]>, is_pasted: bool) -> OpenedFile {
        OpenedFile { name, bytes, is_pasted, chosen_game: None, chosen_encoding: None }
    }

    /// A choice that is not given stays as it was.
    pub(crate) fn with_choices(
        self,
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    ) -> OpenedFile {
        let chosen_game = game.or(self.chosen_game);
        OpenedFile { chosen_game, chosen_encoding: encoding.or(self.chosen_encoding), ..self }
    }

    pub(crate) fn read(
        self,
        folder: &DataFolder,
        notices: &mut Vec<Notice>,
    ) -> Result<(OwnCopy, OpenedFileContents), SessionError> {
        let name = || self.name.clone();
        let read = dipan_record::read_as(&self.bytes, self.chosen_encoding);
        let read = read.map_err(|cause| SessionError::CannotOpen { file: name(), cause })?;
        let encoding = read.encoding;
        let first_warnings = read.warnings.clone();
        let games: Vec<_> = read.into_records().collect();
        let chosen = self.chosen_game;
        let record = games.get(chosen.unwrap_or(0)).ok_or(SessionError::NotAllowedNow)?.clone();

        let warnings = if chosen > Some(0) { record.warnings() } else { first_warnings };
        if !warnings.is_empty() {
            notices.push(Notice::OpenedWithWarnings { file: name(), warnings });
        }
        let game = if self.is_pasted {
            Game::import(record)
        } else {
            Game::import_from(&self.name, record)
        };
        let (copy, is_changed) = find_or_restore_copy(folder, game, !self.is_pasted);
        if is_changed {
            notices.push(Notice::OpenedOwnCopy { file: name() });
        }
        let view = OpenedView { file: name(), games: games.len(), chosen, encoding };
        let collection = if games.len() > 1 { games.into() } else { Arc::default() };
        Ok((copy, OpenedFileContents { file: self, view, collection }))
    }
}

/// The demonstration is always shown as it was made, even if the user has changed an earlier copy.
pub(crate) fn demo(folder: &DataFolder) -> OwnCopy {
    match find_or_restore_copy(folder, Game::demo(), false).0 {
        OwnCopy::Saved(_, path) => OwnCopy::Saved(Game::demo(), path),
        new => new,
    }
}

/// A copy that is in the trash comes back. Also returns whether the user has changed the copy that was found.
fn find_or_restore_copy(folder: &DataFolder, game: Game, accepts_changes: bool) -> (OwnCopy, bool) {
    let record = game.exported_record();
    for (shelf, path) in folder.copies_of(&record) {
        let Some(copy) = saves::read_and_watch_for_conflicts(folder, &path) else { continue };
        let is_changed = copy.exported_record().fingerprint() != record.fingerprint();
        // A copy that has lost some of the moves must not hide the original.
        if is_changed && !(accepts_changes && copy.record().contains_main_line_of(game.record())) {
            continue;
        }
        let listed = match shelf {
            Shelf::Games => Ok(path),
            Shelf::Trash => folder.move_game(&path, Shelf::Games),
        };
        if let Ok(path) = listed {
            return (OwnCopy::Saved(copy, path), is_changed);
        }
    }
    (OwnCopy::New(game, Origin::of_record(&record)), false)
}
