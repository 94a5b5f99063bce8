//! Keeps the game on the board in a file of the data folder, and reads such files.

use std::path::{Path, PathBuf};

use dipan_lan::Room;
use dipan_record::Warning;
use dipan_store::{DataFolder, Origin};

use crate::game::{Game, LoadError};

#[derive(Default)]
pub(super) struct Autosave {
    /// `None` until the game is next saved.
    file: Option<SaveFile>,
}

pub(super) struct SaveFile {
    path: PathBuf,
    /// Such a file goes when the next game comes, so that empty games do not pile up.
    is_empty: bool,
    /// It holds a record just as it was opened a moment ago.
    is_fresh_copy: bool,
}

impl SaveFile {
    pub(super) fn holding(game: &Game, path: PathBuf) -> SaveFile {
        let is_empty = game.record().is_blank() && !game.room().is_some_and(Room::has_met);
        SaveFile { path, is_empty, is_fresh_copy: false }
    }
}

impl Autosave {
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// For another game on the board.
    pub(super) fn switch_to(&mut self, file: Option<SaveFile>, folder: &DataFolder) {
        if let Some(file) = &file {
            folder.note_current_game(&file.path);
        }
        let old = std::mem::replace(&mut self.file, file);
        if let Some(old) = old.filter(|old| old.is_empty && Some(&*old.path) != self.path()) {
            folder.remove(old.path);
        }
    }

    pub(super) fn save(&mut self, game: Game, folder: &DataFolder) {
        let known = self.file.take().map(|file| file.path);
        let is_new = known.is_none();
        let path = known.unwrap_or_else(|| match game.room().filter(|it| it.bind().is_none()) {
            Some(joined) => folder.new_game_path_from(Origin::of(joined.code())),
            None => folder.new_game_path(),
        });
        self.file = Some(SaveFile::holding(&game, path.clone()));
        folder.save_with(path.clone(), move || game.save());
        if is_new {
            folder.note_current_game(&path);
        }
    }

    /// For a record that has just been opened for the first time.
    pub(super) fn save_copy(&mut self, game: Game, origin: Origin, folder: &DataFolder) {
        let path = folder.new_game_path_from(origin);
        let file = SaveFile { is_fresh_copy: true, ..SaveFile::holding(&game, path.clone()) };
        folder.save_with(path, move || game.save());
        self.switch_to(Some(file), folder);
    }

    /// The user is choosing another game or encoding of the same file.
    pub(super) fn discard_if_fresh_copy(&mut self) {
        if let Some(file) = &mut self.file {
            file.is_empty |= file.is_fresh_copy;
        }
    }
}

/// The saved game, unless writing it again would lose something.
pub(super) fn read_whole(path: &Path) -> Option<Game> {
    let (loaded, is_whole) = read(path);
    loaded.ok().filter(|_| is_whole)
}

/// The game, and whether that is all of the file.
pub(super) fn read(path: &Path) -> (Result<Game, LoadError>, bool) {
    let Ok(file) = dipan_record::read_saved(path) else { return (Err(LoadError::Damaged), false) };
    let is_whole = file.others.is_empty() && !file.warnings.iter().any(is_damage);
    (Game::load(file.first), is_whole)
}

/// Returns where the file lies now. One that cannot be moved stays, and is never written to.
pub(super) fn set_aside(folder: &DataFolder, path: &Path) -> String {
    folder.set_aside(path).as_deref().unwrap_or(path).display().to_string()
}

/// What a file that Dipan wrote never has. Odd values and illegal moves, in contrast, are copied
/// faithfully from the records that users open.
fn is_damage(warning: &Warning) -> bool {
    matches!(
        warning,
        Warning::CutOff { .. }
            | Warning::StrayBracket { .. }
            | Warning::StrayText { .. }
            | Warning::DamagedText { .. }
            | Warning::GuessedEncoding { .. }
    )
}
