//! Makes a backup.

use std::collections::HashSet;
use std::error::Error;
use std::path::Path;

use chrono::NaiveDate;
use dipan_record::ReadError;
use dipan_store::{
    BackupBook, BackupFault, BackupGame, BackupWriter, Book, DataFolder, FileFault, Player, Shelf,
    StoredHomework,
};

use super::document::{Document, safe_name};
use super::task::Task;
use super::{books, saves};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::profile::progress_from;

/// A save as it may pass between devices: in UTF-8, and without the seat in a room.
pub(super) struct PortableSave {
    pub(super) sgf: String,
    pub(super) game: Game,
    /// Whether the game is all that the text holds.
    pub(super) is_whole: bool,
}

impl PortableSave {
    pub(super) fn read(bytes: &[u8]) -> Result<PortableSave, BackupFault> {
        let mut file = dipan_record::read(bytes).map_err(|error| match error {
            ReadError::FileTooLarge { .. }
            | ReadError::TooManyNodes { .. }
            | ReadError::LineTooLong { .. } => BackupFault::TooLarge,
            _ => BackupFault::Damaged,
        })?;
        let mut has_room = false;
        for record in std::iter::once(&mut file.first).chain(&mut file.others) {
            has_room |= dipan_store::save_format::remove_room(record);
        }
        let as_it_is = str::from_utf8(bytes).ok().filter(|_| !has_room);
        let sgf = as_it_is.map_or_else(|| file.to_sgf(), str::to_owned);
        let (game, is_whole) = saves::load_game_from_collection(file);
        match game {
            Ok(game) => Ok(PortableSave { sgf, game, is_whole }),
            Err(FileFault::Damaged) => Err(BackupFault::Damaged),
            Err(FileFault::NewerFormat) => Err(BackupFault::TooNew),
        }
    }

    pub(super) fn read_file(folder: &DataFolder, path: &Path) -> Option<PortableSave> {
        PortableSave::read(&folder.game_bytes(path).ok()?).ok()
    }
}

/// Backs up one player, or all. A game or book that cannot be read is left out, and the user is told.
/// If a whole folder or a player's progress cannot be read, there is no backup.
pub(super) fn make_backup(
    folder: &DataFolder,
    player_id: Option<&str>,
    with_removed: bool,
    date: NaiveDate,
    task: &mut Task,
    notices: &mut Vec<Notice>,
) -> Result<Document, SessionError> {
    let players = folder.players();
    let only = player_id.map(|id| players.get(id)).transpose()?;
    let everyone =
        || players.all().iter().filter(|player| with_removed || !player.is_removed).collect();
    let mut chosen = only.map_or_else(everyone, |player| vec![player]);
    // On a fresh device, the first player in the backup becomes the current one.
    chosen.sort_by_key(|player| player.id != players.current().id);
    let name = format!("Dipan {} {date}", only.map_or("", |player| &player.name));
    Document::try_new(safe_name(&name, "Dipan"), "dipan", pack(folder, &chosen, task, notices))
}

fn pack(
    folder: &DataFolder,
    players: &[&Player],
    task: &mut Task,
    notices: &mut Vec<Notice>,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut writer = BackupWriter::default();
    for (finished, player) in players.iter().enumerate() {
        let home = folder.home_of(player);
        folder.load_and_mend_facts(&home)?;
        writer.add_player(player)?;
        folder.facts(&home).iter().try_for_each(|fact| writer.add_fact(fact))?;
        let mut games = Vec::new();
        for shelf in Shelf::BOTH {
            games.extend(folder.game_paths(&home, shelf)?.into_iter().map(|path| (shelf, path)));
        }
        for (index, &(shelf, ref path)) in games.iter().enumerate() {
            let share = index as f32 / games.len() as f32;
            task.advance((finished as f32 + share) / players.len() as f32)?;
            let name = file_name(path);
            match PortableSave::read_file(folder, path).zip(folder.game_modified_time(path)) {
                Some((save, _)) if save.is_whole && save.game.record().is_blank() => {}
                Some((PortableSave { sgf, .. }, modified)) => {
                    writer.add_game(BackupGame { shelf, name, modified, sgf })?;
                }
                None => notices.push(SessionError::GameUnreadable { file: name }.into()),
            }
        }
    }
    for book in folder.books() {
        match books::read(folder, &book.id) {
            Ok((Book { id, name, edits, .. }, draft)) => {
                writer.add_book(BackupBook { id: Some(id), name, edits, sgf: draft.sgf })?;
            }
            Err(error) => notices.push(error.into()),
        }
    }
    // A backup of one player holds only the sets that they have been given.
    let is_whole_device = players.len() >= folder.players().not_removed().count();
    let given = || {
        players.iter().flat_map(|player| {
            progress_from(&folder.facts(&folder.home_of(player))).homework.into_keys()
        })
    };
    let given: HashSet<_> = if is_whole_device { HashSet::new() } else { given().collect() };
    for (_, stored) in
        folder.all_homework().into_iter().filter(|(id, _)| is_whole_device || given.contains(id))
    {
        writer.add_homework(StoredHomework {
            is_set_here: stored.is_set_here && is_whole_device,
            ..stored
        })?;
    }
    Ok(writer.finish()?)
}
