//! Reads saved games. A game between two of the device's players has a file in the home of each.

use std::path::{Path, PathBuf};

use dipan_lan::Room;
use dipan_record::{Collection, Warning};
use dipan_store::save_format::is_save;
use dipan_store::{DataFolder, FileFault, Home, Shelf};

use crate::error::Notice;
use crate::game::Game;
use crate::game::versions::Merge;

pub(crate) struct SaveFile {
    pub(super) path: PathBuf,
    pub(super) partner: Option<PartnerFile>,
    /// Such a file goes when the next game comes, so that empty games do not pile up.
    pub(super) is_empty: bool,
    /// It holds a record just as it was opened a moment ago.
    pub(super) is_fresh_copy: bool,
}

/// The other player's copy of a game between two of the device's players.
pub(crate) struct PartnerFile {
    pub(super) home: Home,
    pub(super) path: PathBuf,
}

/// What could be made of a save. A game without a file is what was left of a damaged one.
#[derive(Default)]
pub(crate) struct Loaded {
    pub(crate) game: Option<Game>,
    pub(crate) file: Option<SaveFile>,
    pub(crate) notices: Vec<Notice>,
}

impl SaveFile {
    pub(crate) fn holding(game: &Game, path: PathBuf, partner: Option<PartnerFile>) -> SaveFile {
        let is_empty = game.record().is_blank() && !game.room().is_some_and(Room::has_met);
        SaveFile { path, partner, is_empty, is_fresh_copy: false }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let copy = self.partner.as_ref().map(|partner| partner.path.clone());
        std::iter::once(self.path.clone()).chain(copy)
    }
}

/// A file that cannot be used whole is set aside, unless it is [another's](read_foreign).
pub(crate) fn load(path: PathBuf, folder: &DataFolder) -> Loaded {
    folder.claim_game(&path);
    let loaded = match read(folder, &path) {
        (_, false) if read_foreign(folder, &path).is_some() => return Loaded::default(),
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

/// Finds the other player's copy, and merges the two. A copy that has
/// been deleted, or has gone another way, is no longer kept in step.
pub(crate) fn with_partner(game: Game, path: PathBuf, folder: &DataFolder) -> (Game, SaveFile) {
    let players = folder.players();
    let sharing = players.all().iter().filter(|player| game.color_of(player).is_some());
    let shared = sharing.map(|player| folder.home_of(player)).find_map(|home| {
        let copy = Some(home.path_like(Shelf::Games, &path)).filter(|copy| *copy != path)?;
        let merged = match game.merge(&read_to_change(folder, &copy)?) {
            Merge::Unchanged => game.clone(),
            Merge::Changed(merged) => *merged,
            Merge::Diverged => return None,
        };
        Some((merged, Some(PartnerFile { home, path: copy })))
    });
    let (game, partner) = shared.unwrap_or((game, None));
    let file = SaveFile::holding(&game, path, partner);
    (game, file)
}

/// Reads a whole game that is going to be saved again.
pub(crate) fn read_to_change(folder: &DataFolder, path: &Path) -> Option<Game> {
    folder.claim_game(path);
    read_whole(folder, path)
}

/// Reads a saved game, unless the file holds something that saving it again would lose.
pub(crate) fn read_whole(folder: &DataFolder, path: &Path) -> Option<Game> {
    let (loaded, is_whole) = read(folder, path);
    loaded.ok().filter(|_| is_whole)
}

/// A file that someone has copied among the saves, and that a save could not replace without loss:
/// a collection, or a text whose encoding is a guess. It is only ever read.
pub(crate) fn read_foreign(folder: &DataFolder, path: &Path) -> Option<Collection> {
    let file = folder.read_game(path).ok().filter(|file| !is_save(&file.first))?;
    let is_cut_off = file.warnings.iter().any(|warning| matches!(warning, Warning::CutOff { .. }));
    (!file.others.is_empty() || (!is_whole(&file) && !is_cut_off)).then_some(file)
}

/// Reads a saved game, and tells whether the game is all that the file holds.
pub(crate) fn read(folder: &DataFolder, path: &Path) -> (Result<Game, FileFault>, bool) {
    folder.read_game(path).map_or((Err(FileFault::Damaged), false), game_in)
}

/// Loads the game in a parsed file, and tells whether the game is all that the file holds.
pub(crate) fn game_in(file: Collection) -> (Result<Game, FileFault>, bool) {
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
