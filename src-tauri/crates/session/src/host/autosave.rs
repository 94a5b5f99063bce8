//! Keeps the game on the board in a file of the data folder, and reads such files. A game between
//! two of the device's players has a file in the home of each.

use std::path::{Path, PathBuf};

use dipan_lan::Room;
use dipan_record::{Collection, Warning};
use dipan_store::save_format::is_save;
use dipan_store::{DataFolder, FileFault, Home, Origin, Shelf};

use crate::error::Notice;
use crate::game::Game;

#[derive(Default)]
pub(super) struct Autosave {
    /// `None` until the game is next saved.
    file: Option<SaveFile>,
}

pub(super) struct SaveFile {
    path: PathBuf,
    /// Where the other player keeps their copy.
    partner: Option<Home>,
    /// Such a file goes when the next game comes, so that empty games do not pile up.
    is_empty: bool,
    /// It holds a record just as it was opened a moment ago.
    is_fresh_copy: bool,
}

/// What could be made of a save. A game without a file is what was left of a damaged one.
#[derive(Default)]
pub(super) struct Loaded {
    pub(super) game: Option<Game>,
    pub(super) file: Option<SaveFile>,
    pub(super) notices: Vec<Notice>,
}

impl SaveFile {
    pub(super) fn holding(game: &Game, path: PathBuf, partner: Option<Home>) -> SaveFile {
        let is_empty = game.record().is_blank() && !game.room().is_some_and(Room::has_met);
        SaveFile { path, partner, is_empty, is_fresh_copy: false }
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let copy = self.partner.as_ref().map(|home| home.namesake(Shelf::Games, &self.path));
        std::iter::once(self.path.clone()).chain(copy)
    }

    fn write(&self, game: &Game, folder: &DataFolder) {
        self.paths().for_each(|path| write(game, path, folder));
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
            old.paths().for_each(|path| folder.remove(path));
        }
    }

    pub(super) fn save(&mut self, game: Game, folder: &DataFolder) {
        let is_new = self.file.is_none();
        let new_path = || match game.room().filter(|it| it.bind().is_none()) {
            Some(joined) => folder.new_game_path_from(Origin::of(joined.code())),
            None => folder.new_game_path(),
        };
        let file = match self.file.take() {
            Some(known) => SaveFile::holding(&game, known.path, known.partner),
            None => SaveFile::holding(&game, new_path(), None),
        };
        file.write(&game, folder);
        if is_new {
            folder.note_current_game(&file.path);
        }
        self.file = Some(file);
    }

    /// For a record that has just been opened for the first time.
    pub(super) fn save_copy(&mut self, game: &Game, origin: Origin, folder: &DataFolder) {
        let path = folder.new_game_path_from(origin);
        let file = SaveFile { is_fresh_copy: true, ..SaveFile::holding(game, path, None) };
        file.write(game, folder);
        self.switch_to(Some(file), folder);
    }

    /// For a new game against another of the device's players.
    pub(super) fn save_shared(&mut self, game: &Game, partner: Home, folder: &DataFolder) {
        let file = SaveFile::holding(game, folder.new_game_path(), Some(partner));
        file.write(game, folder);
        self.switch_to(Some(file), folder);
    }

    /// Puts an earlier state of the game on the board in the trash of all who share it.
    pub(super) fn trash(&self, game: &Game, folder: &DataFolder) {
        let path = folder.new_trash_path();
        if let Some(partner) = self.file.as_ref().and_then(|file| file.partner.as_ref()) {
            write(game, partner.namesake(Shelf::Trash, &path), folder);
        }
        write(game, path, folder);
    }

    /// The user is choosing another game or encoding of the same file.
    pub(super) fn discard_if_fresh_copy(&mut self) {
        if let Some(file) = &mut self.file {
            file.is_empty |= file.is_fresh_copy;
        }
    }
}

fn write(game: &Game, path: PathBuf, folder: &DataFolder) {
    let game = game.clone();
    folder.save_with(path, move || game.save());
}

/// A file that cannot be used whole is set aside, unless it is [another's](read_foreign).
pub(super) fn load(path: PathBuf, folder: &DataFolder) -> Loaded {
    let loaded = match read(&path) {
        (_, false) if read_foreign(&path).is_some() => return Loaded::default(),
        (Ok(game), true) => {
            let (game, file) = with_partner(game, path, folder);
            return Loaded { game: Some(game), file: Some(file), notices: Vec::new() };
        }
        (loaded, _) => loaded,
    };
    let path = set_aside(folder, &path);
    let notice = match loaded {
        Ok(_) => Notice::SaveRecovered { path },
        Err(FileFault::Damaged) => Notice::SaveDamaged { path },
        Err(FileFault::NewerFormat) => Notice::SaveTooNew { path },
    };
    Loaded { game: loaded.ok(), file: None, notices: vec![notice] }
}

/// Finds the other player's copy, and gives whichever of the two has gone further. A copy that has
/// been deleted, or has gone another way, is no longer kept in step.
pub(super) fn with_partner(game: Game, path: PathBuf, folder: &DataFolder) -> (Game, SaveFile) {
    let players = folder.players();
    let sharing = players.all().iter().filter(|player| game.is_shared_with(player));
    let shared = sharing.map(|player| folder.home_of(player)).find_map(|home| {
        let copy = Some(home.namesake(Shelf::Games, &path)).filter(|copy| *copy != path)?;
        let copy = read_whole(&copy)?;
        let further = if game.includes(&copy) {
            game.clone()
        } else {
            Some(copy).filter(|it| it.includes(&game))?
        };
        Some((further, Some(home)))
    });
    let (game, partner) = shared.unwrap_or((game, None));
    let file = SaveFile::holding(&game, path, partner);
    (game, file)
}

/// The saved game, unless writing it again would lose something.
pub(super) fn read_whole(path: &Path) -> Option<Game> {
    let (loaded, is_whole) = read(path);
    loaded.ok().filter(|_| is_whole)
}

/// A file that someone has copied among the saves, and that a save could not replace without loss:
/// a collection, or a text whose encoding is a guess. It is only ever read.
pub(super) fn read_foreign(path: &Path) -> Option<Collection> {
    let file = dipan_record::read_saved(path).ok().filter(|file| !is_save(&file.first))?;
    let is_cut_off = file.warnings.iter().any(|it| matches!(it, Warning::CutOff { .. }));
    (!file.others.is_empty() || (!is_whole(&file) && !is_cut_off)).then_some(file)
}

/// The game, and whether that is all of the file.
pub(super) fn read(path: &Path) -> (Result<Game, FileFault>, bool) {
    dipan_record::read_saved(path).map_or((Err(FileFault::Damaged), false), game_in)
}

/// The same for a file that has been read.
pub(super) fn game_in(file: Collection) -> (Result<Game, FileFault>, bool) {
    let is_whole = is_whole(&file);
    (Game::load(file.first), is_whole)
}

fn is_whole(file: &Collection) -> bool {
    file.others.is_empty() && !file.warnings.iter().any(is_damage)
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
