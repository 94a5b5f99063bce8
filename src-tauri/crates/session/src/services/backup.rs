//! Makes a backup.

use std::fs::File;
use std::path::Path;

use chrono::NaiveDate;
use dipan_record::ReadError;
use dipan_store::{
    BackupFault, BackupGame, BackupWriter, DataFolder, FileFault, Home, Player, Progress, Shelf,
};

use super::document::{Document, safe_name};
use super::stored_files::read_progress;
use super::{books, saves};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;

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
        let (game, is_whole) = saves::game_in(file);
        match game {
            Ok(game) => Ok(PortableSave { sgf, game, is_whole }),
            Err(FileFault::Damaged) => Err(BackupFault::Damaged),
            Err(FileFault::NewerFormat) => Err(BackupFault::TooNew),
        }
    }

    pub(super) fn read_file(path: &Path) -> Option<PortableSave> {
        PortableSave::read(&dipan_record::read_bytes(File::open(path)).ok()?).ok()
    }
}

/// Backs up one player, or all. `current_progress` is the current player's, which may not be on
/// disk yet. A game or book that cannot be read is left out, and the user is told.
pub(super) fn make(
    folder: &DataFolder,
    player_id: Option<&str>,
    current_progress: &Progress,
    date: NaiveDate,
    notices: &mut Vec<Notice>,
) -> Result<Document, SessionError> {
    folder.flush();
    let players = folder.players();
    let only = player_id.map(|id| players.get(id)).transpose()?;
    let mut chosen = only.map_or_else(|| players.all().iter().collect(), |player| vec![player]);
    // On a fresh device, the first player in the backup becomes the current one.
    chosen.sort_by_key(|player| player.id != players.current().id);

    let mut writer = BackupWriter::default();
    let add_player = |player: &Player| {
        let home = folder.home_of(player);
        let progress = match home == folder.home() {
            true => current_progress.clone(),
            false => read_progress(folder, &home, notices).content.unwrap_or_default(),
        };
        writer.add_player(player, &progress)?;
        add_games(&home, &mut writer, notices)
    };
    let added = chosen.into_iter().try_for_each(add_player);
    let added = added.and_then(|()| add_books(folder, &mut writer, notices));
    let name = format!("Dipan {} {date}", only.map_or("", |player| &player.name));
    Document::try_new(safe_name(&name, "Dipan"), "dipan", added.and_then(|()| writer.finish()))
}

fn add_games(
    home: &Home,
    writer: &mut BackupWriter,
    notices: &mut Vec<Notice>,
) -> Result<(), BackupFault> {
    for shelf in Shelf::BOTH {
        for path in home.game_paths(shelf) {
            let name = file_name(&path);
            let modified = path.metadata().and_then(|metadata| metadata.modified());
            match PortableSave::read_file(&path).zip(modified.ok()) {
                Some((save, _)) if save.is_whole && save.game.record().is_blank() => {}
                Some((PortableSave { sgf, .. }, modified)) => {
                    writer.add_game(BackupGame { shelf, name, modified, sgf })?;
                }
                None => notices.push(SessionError::GameUnreadable { file: name }.into()),
            }
        }
    }
    Ok(())
}

fn add_books(
    folder: &DataFolder,
    writer: &mut BackupWriter,
    notices: &mut Vec<Notice>,
) -> Result<(), BackupFault> {
    for book in folder.books() {
        match books::read(folder, &book.id) {
            Ok((book, draft)) => writer.add_book(book.name, draft.sgf)?,
            Err(error) => notices.push(error.into()),
        }
    }
    Ok(())
}
