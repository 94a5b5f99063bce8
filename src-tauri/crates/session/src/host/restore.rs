//! Merging a backup into the device. It is checked whole before anything is written.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use dipan_store::{
    Arrival, Backup, BackupEntry, BackupFault, BackupGame, GameFiles, Player, PlayerId, Progress,
    Shelf,
};
use serde::Serialize;
use ts_rs::TS;

use super::backup::Portable;
use super::books::Manuscript;
use super::{Host, autosave};
use crate::error::SessionError;
use crate::view::View;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Restored {
    view: View,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
struct Counts {
    players_added: usize,
    /// They were on the device already.
    players_merged: usize,
    /// With those that the backup has played further.
    games_added: usize,
    games_known: usize,
}

/// What stops a merge half way.
enum Stop {
    Backup(BackupFault),
    Device(SessionError),
}

impl From<BackupFault> for Stop {
    fn from(fault: BackupFault) -> Stop {
        Stop::Backup(fault)
    }
}

impl Host {
    /// `name` stands for the file in messages. If the disk fails half way, a second call finishes.
    pub fn restore_backup(
        &self,
        name: String,
        file: io::Result<File>,
    ) -> Result<Restored, SessionError> {
        let refusal = |cause| SessionError::CannotRestore { file: name.clone(), cause };
        self.in_turn(|| {
            let backup = Backup::read(file).map_err(refusal)?;
            let guests = check(&backup).map_err(refusal)?;
            let (counts, view) = self.at_rest(|| {
                let mut players = self.folder().players();
                let arrivals = players.admit(&guests, self.vacant_player())?;
                self.folder().write_players(&players)?;
                self.take_players(players.clone())?;
                let merged = self.merge(&backup, &arrivals);
                self.folder().flush();
                self.hand_over(players)?;
                merged.map_err(|stop| match stop {
                    Stop::Backup(fault) => refusal(fault),
                    Stop::Device(error) => error,
                })
            })?;
            Ok(Restored { view, counts })
        })
    }

    /// The only player, if they have no name and have done no more than answer the first question.
    fn vacant_player(&self) -> Option<PlayerId> {
        let (players, home) = (self.folder().players(), self.folder().home());
        let is_blank =
            |path: PathBuf| autosave::read_whole(&path).is_some_and(|it| it.record().is_blank());
        let is_vacant = players.present().count() == 1
            && players.current().name.is_empty()
            && self.locked(|inner| inner.session.profile().progress().is_untouched())
            && Shelf::BOTH.into_iter().flat_map(|shelf| home.game_paths(shelf)).all(is_blank);
        is_vacant.then_some(players.current().id)
    }

    fn merge(&self, backup: &Backup, arrivals: &[Arrival]) -> Result<Counts, Stop> {
        let (mut counts, mut arrivals, mut files) = (Counts::default(), arrivals.iter(), None);
        backup.for_each(|entry| {
            match entry {
                BackupEntry::Player(_, progress) => {
                    let Arrival { player, is_new } = arrivals.next().ok_or(BackupFault::Damaged)?;
                    counts.players_added += usize::from(*is_new && !player.is_removed);
                    counts.players_merged += usize::from(!is_new && !player.is_removed);
                    self.merge_progress(player, *progress).map_err(Stop::Device)?;
                    files = Some(self.folder().game_files(self.folder().home_of(player)));
                }
                BackupEntry::Book { name, sgf } => {
                    self.keep_book(&name, &read_book(&sgf)?).map_err(Stop::Device)?;
                }
                BackupEntry::Game(game) => {
                    let is_news = merge_game(game, files.as_mut().ok_or(BackupFault::Damaged)?)?;
                    counts.games_added += usize::from(is_news);
                    counts.games_known += usize::from(!is_news);
                }
            }
            Ok::<_, Stop>(())
        })?;
        Ok(counts)
    }

    fn merge_progress(&self, player: &Player, restored: Progress) -> Result<(), SessionError> {
        let home = self.folder().home_of(player);
        let own = self.read_progress(&home, None).0.unwrap_or_default();
        let mut merged = own.clone();
        // An answer that was given only to get to the backup says less than the backup does.
        merged.first_guess.take_if(|_| own.is_untouched() && restored.first_guess.is_some());
        merged.absorb(restored);
        if merged != own {
            self.folder().write_progress(&home, &merged)?;
        }
        Ok(())
    }
}

/// Gives the backup's players if all of it can be restored.
fn check(backup: &Backup) -> Result<Vec<Player>, BackupFault> {
    let mut players = Vec::new();
    // The checksum comes last, and outranks what a damaged entry seems to say.
    let mut entries = Ok(());
    backup.for_each(|entry| {
        entries = entries.and_then(|()| match entry {
            BackupEntry::Player(player, _) => {
                players.push(player);
                Ok(())
            }
            BackupEntry::Game(game) => Portable::read(game.sgf.as_bytes()).map(drop),
            BackupEntry::Book { sgf, .. } => read_book(&sgf).map(drop),
        });
        Ok::<_, BackupFault>(())
    })?;
    entries.map(|()| players)
}

fn read_book(sgf: &str) -> Result<Manuscript, BackupFault> {
    let mut manuscript = Manuscript::default();
    manuscript.add("", dipan_record::read(sgf.as_bytes())).map_err(|_| BackupFault::Damaged)?;
    Ok(manuscript)
}

/// Returns whether it brought anything new. It replaces a game only if it has all of that game.
fn merge_game(game: BackupGame, files: &mut GameFiles) -> Result<bool, Stop> {
    let restored = Portable::read(game.sgf.as_bytes())?;
    let versions = files.versions_of(&game).iter().map(|(_, path)| path);
    let mut own = versions.chain(files.copies_of(&game)).filter_map(|it| Portable::read_file(it));
    if own.any(|own| {
        own.sgf == restored.sgf || (restored.is_whole && own.game.includes(&restored.game))
    }) {
        return Ok(false);
    }
    let is_outdated = |path: &PathBuf| {
        // A seat in a room is in no backup.
        let own = autosave::read_whole(path).filter(|own| own.room().is_none());
        restored.is_whole && own.is_some_and(|own| restored.game.includes(&own))
    };
    let mut versions = files.versions_of(&game).iter();
    let outdated = versions.find(|(shelf, path)| *shelf == game.shelf && is_outdated(path));
    let game = BackupGame { sgf: restored.sgf, ..game };
    let written = match outdated {
        Some((_, path)) => files.replace(path, &game),
        None => files.add(&game),
    };
    written.map(|()| true).map_err(|fault| Stop::Device(fault.into()))
}
