//! Keeps the game on the board in its file.

use std::path::{Path, PathBuf};

use dipan_store::{DataFolder, Home, Origin, Shelf};

use super::saves::{PartnerFile, SaveFile};
use crate::game::Game;

#[derive(Default)]
pub(crate) struct Autosave {
    /// A new game has no file until it is first saved.
    file: Option<SaveFile>,
}

impl Autosave {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Switches to another game's file, and deletes the last one if nothing was played in it.
    pub(crate) fn switch_to(&mut self, file: Option<SaveFile>, folder: &DataFolder) {
        if let Some(file) = &file {
            folder.note_current_game(&file.path);
        }
        let old = std::mem::replace(&mut self.file, file);
        if let Some(old) = old.filter(|old| old.is_empty && Some(&*old.path) != self.path()) {
            old.paths().for_each(|path| folder.remove(path));
        }
    }

    pub(crate) fn save(&mut self, game: Game, folder: &DataFolder) {
        let is_new = self.file.is_none();
        let new_path = || match game.room().filter(|room| room.listening_address().is_none()) {
            Some(joined) => folder.new_game_path_from(Origin::of(joined.code())),
            None => folder.new_game_path(),
        };
        let file = match self.file.take() {
            Some(known) => SaveFile::for_game(&game, known.path, known.partners),
            None => SaveFile::for_game(&game, new_path(), Vec::new()),
        };
        save_to_all_copies(&file, &game, folder);
        if is_new {
            folder.note_current_game(&file.path);
        }
        self.file = Some(file);
    }

    /// Saves a copy of a record that has been opened for the first time.
    pub(crate) fn save_opened_copy(&mut self, game: &Game, origin: Origin, folder: &DataFolder) {
        let path = folder.new_game_path_from(origin);
        let file = SaveFile { is_fresh_copy: true, ..SaveFile::for_game(game, path, Vec::new()) };
        save_to_all_copies(&file, game, folder);
        self.switch_to(Some(file), folder);
    }

    /// Saves a new game for the current player, and for the others who take part.
    pub(crate) fn save_with_partners(
        &mut self,
        game: &Game,
        others: Vec<Home>,
        folder: &DataFolder,
    ) {
        let path = folder.new_game_path();
        let partner =
            |home: Home| PartnerFile { path: home.same_name_on_shelf(Shelf::Games, &path), home };
        let partners = others.into_iter().map(partner).collect();
        let file = SaveFile::for_game(game, path, partners);
        save_to_all_copies(&file, game, folder);
        self.switch_to(Some(file), folder);
    }

    /// Puts an earlier state of the game on the board in the trash of all who share it.
    pub(crate) fn trash(&self, game: &Game, folder: &DataFolder) {
        let path = folder.new_trash_path();
        for partner in self.file.iter().flat_map(|file| &file.partners) {
            write(game, partner.home.same_name_on_shelf(Shelf::Trash, &path), folder);
        }
        write(game, path, folder);
    }

    /// Something else has changed the file `old`, and the game goes on in `new`.
    pub(crate) fn follow_fork(&mut self, old: &Path, new: PathBuf, folder: &DataFolder) {
        let Some(file) = &mut self.file else { return };
        if file.path == old {
            folder.note_current_game(&new);
            file.path = new;
        } else if let Some(partner) = file.partners.iter_mut().find(|partner| partner.path == old) {
            partner.path = new;
        }
    }

    /// Has an untouched copy deleted at the next switch, since the user is choosing another game or
    /// encoding of the same file.
    pub(crate) fn mark_fresh_copy_for_deletion(&mut self) {
        if let Some(file) = &mut self.file {
            file.is_empty |= file.is_fresh_copy;
        }
    }
}

fn write(game: &Game, path: PathBuf, folder: &DataFolder) {
    let game = game.clone();
    folder.save_lazily(path, move || game.to_save_text());
}

fn save_to_all_copies(file: &SaveFile, game: &Game, folder: &DataFolder) {
    file.paths().for_each(|path| write(game, path, folder));
}
