//! Merges a backup into the device. It is checked whole before anything is written.

use std::path::PathBuf;

use dipan_store::{
    Backup, BackupEntry, BackupFault, BackupGame, DataFolder, GameFiles, Player, PlayerId,
    Progress, RestoredPlayer, SaveFault, Shelf,
};
use serde::Serialize;
use ts_rs::TS;

use super::backup::PortableSave;
use super::books::BookDraft;
use super::saves;
use super::stored_files::read_progress;
use super::user_files::UserFile;
use crate::error::{Notice, SessionError};

#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub(crate) struct RestoreCounts {
    players_added: usize,
    /// These players were on the device already.
    players_merged: usize,
    /// A known game counts here too if the backup has it played further.
    games_added: usize,
    games_known: usize,
}

/// A backup of which every part can be restored.
pub(crate) struct CheckedBackup {
    name: String,
    backup: Backup,
    pub(crate) players: Vec<Player>,
}

/// A merge can fail because of the backup, or because of this device.
enum MergeError {
    Backup(BackupFault),
    Device(SessionError),
}

impl From<BackupFault> for MergeError {
    fn from(fault: BackupFault) -> MergeError {
        MergeError::Backup(fault)
    }
}

impl From<SaveFault> for MergeError {
    fn from(fault: SaveFault) -> MergeError {
        MergeError::Device(fault.into())
    }
}

impl CheckedBackup {
    pub(crate) fn read(file: UserFile) -> Result<CheckedBackup, SessionError> {
        let name = file.name();
        let refusal = |cause| SessionError::CannotRestore { file: name.clone(), cause };
        let backup = Backup::read(file.open()).map_err(refusal)?;
        let mut players = Vec::new();
        let mut check = |entry| {
            match entry {
                BackupEntry::Player(player, _) => players.push(player),
                BackupEntry::Game(game) => _ = PortableSave::read(game.sgf.as_bytes())?,
                BackupEntry::Book { name, sgf } => _ = read_book(&name, &sgf)?,
            }
            Ok(())
        };
        // The checksum comes last, and outranks whatever a damaged entry seems to say.
        let mut entries = Ok(());
        let whole = backup.for_each(|entry| {
            entries = entries.and_then(|()| check(entry));
            Ok(())
        });
        whole.and(entries).map_err(refusal)?;
        Ok(CheckedBackup { name, backup, players })
    }

    /// `owners` are the device's players for the backup's, in the same order. If the disk fails
    /// half way, a second call finishes the merge.
    pub(crate) fn merge(
        &self,
        folder: &DataFolder,
        owners: &[RestoredPlayer],
        notices: &mut Vec<Notice>,
    ) -> Result<RestoreCounts, SessionError> {
        let mut counts = RestoreCounts::default();
        let mut owners = owners.iter();
        let mut files = None;
        let merged = self.backup.for_each(|entry| {
            match entry {
                BackupEntry::Player(_, progress) => {
                    let RestoredPlayer { player, is_new } =
                        owners.next().ok_or(BackupFault::Damaged)?;
                    counts.players_added += usize::from(*is_new && !player.is_removed);
                    counts.players_merged += usize::from(!is_new && !player.is_removed);
                    merge_progress(folder, player, *progress, notices)?;
                    files = Some(folder.game_files(folder.home_of(player)));
                }
                BackupEntry::Book { name, sgf } => {
                    read_book(&name, &sgf)?.save(folder).map_err(MergeError::Device)?;
                }
                BackupEntry::Game(game) => {
                    let is_new = merge_game(game, files.as_mut().ok_or(BackupFault::Damaged)?)?;
                    counts.games_added += usize::from(is_new);
                    counts.games_known += usize::from(!is_new);
                }
            }
            Ok(())
        });
        merged.map(|()| counts).map_err(|error| match error {
            MergeError::Backup(cause) => {
                SessionError::CannotRestore { file: self.name.clone(), cause }
            }
            MergeError::Device(error) => error,
        })
    }
}

/// Gives the device's only player, if they have no name and have done no more than answer the
/// first question. A restored player may take their place.
pub(crate) fn unused_player(folder: &DataFolder, progress: &Progress) -> Option<PlayerId> {
    let players = folder.players();
    let is_blank =
        |path: PathBuf| saves::read_whole(&path).is_some_and(|game| game.record().is_blank());
    let is_unused = players.present().count() == 1
        && players.current().name.is_empty()
        && progress.is_untouched()
        && Shelf::BOTH.into_iter().flat_map(|shelf| folder.home().game_paths(shelf)).all(is_blank);
    is_unused.then_some(players.current().id)
}

fn read_book(name: &str, sgf: &str) -> Result<BookDraft, BackupFault> {
    BookDraft::from_sgf(name, sgf).map_err(|_| BackupFault::Damaged)
}

fn merge_progress(
    folder: &DataFolder,
    player: &Player,
    restored: Progress,
    notices: &mut Vec<Notice>,
) -> Result<(), SaveFault> {
    let home = folder.home_of(player);
    let own = read_progress(folder, &home, notices).content.unwrap_or_default();
    let mut merged = own.clone();
    // An answer that was given only to get to the backup says less than the backup does.
    merged.first_guess.take_if(|_| own.is_untouched() && restored.first_guess.is_some());
    merged.absorb(restored);
    if merged == own { Ok(()) } else { folder.write_progress(&home, &merged) }
}

/// Returns whether it brought anything new. It replaces a game only if it has all of that game.
fn merge_game(game: BackupGame, files: &mut GameFiles) -> Result<bool, MergeError> {
    let restored = PortableSave::read(game.sgf.as_bytes())?;
    let covers_restored = |own: PortableSave| {
        own.sgf == restored.sgf || (restored.is_whole && own.game.includes(&restored.game))
    };
    let versions = files.versions_of(&game).iter().map(|(_, path)| path);
    let candidates = versions.chain(files.copies_of(&game));
    if candidates.filter_map(|path| PortableSave::read_file(path)).any(covers_restored) {
        return Ok(false);
    }
    let is_outdated = |path: &PathBuf| {
        // A backup holds no seat in a room, so it never replaces a save that has one.
        let own = saves::read_whole(path).filter(|own| own.room().is_none());
        restored.is_whole && own.is_some_and(|own| restored.game.includes(&own))
    };
    let mut versions = files.versions_of(&game).iter();
    let outdated = versions.find(|(shelf, path)| *shelf == game.shelf && is_outdated(path));
    let game = BackupGame { sgf: restored.sgf, ..game };
    match outdated {
        Some((_, path)) => files.replace(path, &game)?,
        None => files.add(&game)?,
    }
    Ok(true)
}
