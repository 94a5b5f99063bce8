//! Reads saved games. A game of the device's players has a file in the home of each, and of a
//! teacher who started it or gave it to them.

use std::path::{Path, PathBuf};

use dipan_lan::Room;
use dipan_record::{Collection, Warning};
use dipan_store::save_format::is_save;
use dipan_store::{DataFolder, FileFault, Home, Shelf};

use crate::error::Notice;
use crate::game::Game;
use crate::game::versions::MergeOutcome;

pub(crate) struct SaveFile {
    pub(super) path: PathBuf,
    pub(super) partners: Vec<PartnerFile>,
    /// Such a file goes when the next game comes, so that empty games do not pile up.
    pub(super) is_empty: bool,
    /// It holds a record just as it was opened a moment ago.
    pub(super) is_fresh_copy: bool,
}

/// Another player's copy of the game.
pub(crate) struct PartnerFile {
    pub(super) home: Home,
    pub(super) path: PathBuf,
}

/// What could be made of a save. A game without a file is what was left of a damaged one.
#[derive(Default)]
pub(crate) struct LoadedSave {
    pub(crate) game: Option<Game>,
    pub(crate) file: Option<SaveFile>,
    pub(crate) notices: Vec<Notice>,
}

impl SaveFile {
    pub(crate) fn for_game(game: &Game, path: PathBuf, partners: Vec<PartnerFile>) -> SaveFile {
        let is_empty =
            game.record().is_blank() && !game.room().is_some_and(Room::has_connected_before);
        SaveFile { path, partners, is_empty, is_fresh_copy: false }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let copies = self.partners.iter().map(|partner| partner.path.clone());
        std::iter::once(self.path.clone()).chain(copies)
    }
}

/// A file that cannot be used whole is set aside, unless it is [another's](read_if_not_rewritable).
pub(crate) fn load(path: PathBuf, folder: &DataFolder) -> LoadedSave {
    folder.watch_game_for_conflicts(&path);
    let loaded = match read(folder, &path) {
        (_, false) if read_if_not_rewritable(folder, &path).is_some() => {
            return LoadedSave::default();
        }
        (Ok(game), true) => {
            let (game, file) = merge_with_partners_copies(game, path, folder);
            return LoadedSave { game: Some(game), file: Some(file), notices: Vec::new() };
        }
        (loaded, _) => loaded,
    };
    let path = set_aside(folder, &path);
    let notice = match loaded {
        Ok(_) => Notice::SaveRecovered { path },
        Err(FileFault::Damaged) => Notice::SaveDamaged { path },
        Err(FileFault::NewerFormat) => Notice::SaveTooNew { path },
    };
    LoadedSave { game: loaded.ok(), file: None, notices: vec![notice] }
}

/// Finds the other players' copies, and merges them in. A copy that has been deleted, or has gone
/// another way, is no longer kept in step.
pub(crate) fn merge_with_partners_copies(
    mut game: Game,
    path: PathBuf,
    folder: &DataFolder,
) -> (Game, SaveFile) {
    let players = folder.players();
    let sharing = players.all().iter().filter(|player| game.color_of(player).is_some());
    let mut partners = Vec::new();
    for home in sharing.map(|player| folder.home_of(player)).collect::<Vec<_>>() {
        let copy = home.same_name_on_shelf(Shelf::Games, &path);
        let theirs = (copy != path).then(|| read_and_watch_for_conflicts(folder, &copy)).flatten();
        match theirs.map(|theirs| game.merge(&theirs)) {
            Some(MergeOutcome::Unchanged) => {}
            Some(MergeOutcome::Changed(merged)) => game = *merged,
            Some(MergeOutcome::Diverged) | None => continue,
        }
        partners.push(PartnerFile { home, path: copy });
    }
    let file = SaveFile::for_game(&game, path, partners);
    (game, file)
}

/// Reads a whole game that is going to be saved again.
pub(crate) fn read_and_watch_for_conflicts(folder: &DataFolder, path: &Path) -> Option<Game> {
    folder.watch_game_for_conflicts(path);
    read_if_lossless(folder, path)
}

/// Reads a saved game, unless the file holds something that saving it again would lose.
pub(crate) fn read_if_lossless(folder: &DataFolder, path: &Path) -> Option<Game> {
    let (loaded, is_whole) = read(folder, path);
    loaded.ok().filter(|_| is_whole)
}

/// A file that someone has copied among the saves, and that a save could not replace without loss:
/// a collection, or a text whose encoding is a guess. It is only ever read.
pub(crate) fn read_if_not_rewritable(folder: &DataFolder, path: &Path) -> Option<Collection> {
    let file = folder.read_game(path).ok().filter(|file| !is_save(&file.first))?;
    let is_cut_off = file.warnings.iter().any(|warning| matches!(warning, Warning::CutOff { .. }));
    (!file.others.is_empty() || (!is_whole(&file) && !is_cut_off)).then_some(file)
}

/// Reads a saved game, and tells whether the game is all that the file holds.
pub(crate) fn read(folder: &DataFolder, path: &Path) -> (Result<Game, FileFault>, bool) {
    folder.read_game(path).map_or((Err(FileFault::Damaged), false), load_game_from_collection)
}

/// Loads the game in a parsed file, and tells whether the game is all that the file holds.
pub(crate) fn load_game_from_collection(file: Collection) -> (Result<Game, FileFault>, bool) {
    let is_whole = is_whole(&file);
    (Game::load(file.first), is_whole)
}

fn is_whole(file: &Collection) -> bool {
    file.others.is_empty() && !file.warnings.iter().any(is_damage)
}

/// Returns where the file lies now. One that cannot be moved stays, and is never written to.
pub(crate) fn set_aside(folder: &DataFolder, path: &Path) -> String {
    folder.set_aside(path).as_deref().unwrap_or(path).display().to_string()
}

/// Whether a warning shows that a save is damaged. Odd values and illegal moves do not, since saves
/// copy them from the records that users open.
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
