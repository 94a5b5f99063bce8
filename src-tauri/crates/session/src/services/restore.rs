//! Merges a backup into the device. It is checked whole, and previewed, before anything is written.

use std::path::PathBuf;

use dipan_store::{
    Backup, BackupEntry, BackupFault, BackupGame, DataFolder, Fact, FactKind, GameFiles, Home, Key,
    Player, Players, Progress, RestoreJournal, SaveFault, Shelf,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::backup::PortableSave;
use super::books::BookDraft;
use super::user_files::UserFile;
use super::{book_merge, saves};
use crate::error::SessionError;
use crate::game::versions::MergeOutcome;

/// The user's answer to who one of a backup's players is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Placement {
    NewPlayer,
    /// They are the same person as the device's player with this id.
    SameAs {
        id: String,
    },
    LeaveOut,
}

/// What a restore will do, or has done.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct RestorePlan {
    players: Vec<PlayerPlan>,
    /// The number of books that are new or get something new.
    books: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerPlan {
    name: String,
    placement: Placement,
    /// The device knows this player's id, so the user is not asked who they are.
    is_recognised: bool,
    new_games: usize,
    /// These games are on the device, and get more moves, comments or a review.
    updated_games: usize,
    known_games: usize,
    new_results: usize,
    /// The number of attempts at exercises, finished lessons and kept mistakes that are new.
    new_practice: usize,
}

/// A backup of which every part can be restored.
pub(crate) struct CheckedBackup {
    name: String,
    backup: Backup,
    players: Vec<Player>,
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

/// The player whose entries are being merged.
struct RestoreTarget {
    home: Home,
    files: GameFiles,
    facts: Vec<Fact>,
}

impl CheckedBackup {
    pub(crate) fn read(file: UserFile) -> Result<CheckedBackup, SessionError> {
        let name = file.name();
        let refusal = |cause| SessionError::CannotRestore { file: name.clone(), cause };
        let backup = Backup::read(file.open()).map_err(refusal)?;
        let mut players = Vec::new();
        let mut check = |entry| {
            match entry {
                BackupEntry::Player(player) => players.push(player),
                BackupEntry::Facts(_) | BackupEntry::Homework(_) => {}
                BackupEntry::Game(game) => _ = PortableSave::read(game.sgf.as_bytes())?,
                BackupEntry::Book(book) => {
                    BookDraft::from_sgf(&book.name, &book.sgf).map_err(|_| BackupFault::Damaged)?;
                }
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

    /// `answers` place the backup's players, in their order. One without an answer is a new player.
    /// If the disk fails half way, a second call finishes the merge.
    pub(crate) fn merge(
        &self,
        folder: &DataFolder,
        answers: &[Placement],
        unused: Option<Key>,
        is_preview: bool,
    ) -> Result<RestorePlan, SessionError> {
        let mut players = folder.players();
        let (mut plan, owners) = self.place_players(&mut players, answers, unused)?;
        let mut journal = RestoreJournal::new(folder, is_preview);
        journal.write_players(&players)?;
        if !is_preview {
            folder.set_players(players);
        }
        let merged = self.merge_entries(folder, &owners, &mut plan, &mut journal);
        let finished = journal.finish();
        match merged {
            Ok(()) => Ok(finished.map(|()| plan)?),
            Err(MergeError::Backup(cause)) => {
                Err(SessionError::CannotRestore { file: self.name.clone(), cause })
            }
            Err(MergeError::Device(error)) => Err(error),
        }
    }

    /// Also gives the device's player for each of the backup's, unless they are left out.
    fn place_players(
        &self,
        players: &mut Players,
        answers: &[Placement],
        mut unused: Option<Key>,
    ) -> Result<(RestorePlan, Vec<Option<Player>>), SessionError> {
        let is_unused = |player: &Player| Some(player.id) == unused;
        let is_named = |answer: &Placement| matches!(answer, Placement::SameAs { id } if Key::parse(id) == unused);
        if self.players.iter().filter_map(|guest| players.find_by_shared_id(guest)).any(is_unused)
            || answers.iter().any(is_named)
        {
            unused = None;
        }
        let (mut plan, mut owners) = (RestorePlan::default(), Vec::new());
        for (index, guest) in self.players.iter().enumerate() {
            let recognised = players.find_by_shared_id(guest).map(|player| player.id);
            let placement = match (answers.get(index), recognised) {
                (Some(Placement::LeaveOut), _) => Placement::LeaveOut,
                (_, Some(id)) => Placement::SameAs { id: id.to_string() },
                (answer, None) => answer.cloned().unwrap_or(Placement::NewPlayer),
            };
            owners.push(match &placement {
                Placement::LeaveOut => None,
                Placement::NewPlayer => {
                    Some(players.merge_or_add(guest, unused.take_if(|_| !guest.is_removed))?)
                }
                Placement::SameAs { id } => {
                    let id = Key::parse(id).ok_or(SessionError::PlayerNotFound)?;
                    Some(players.merge_or_add(guest, Some(id))?)
                }
            });
            plan.players.push(PlayerPlan {
                name: guest.name.clone(),
                placement,
                is_recognised: recognised.is_some(),
                new_games: 0,
                updated_games: 0,
                known_games: 0,
                new_results: 0,
                new_practice: 0,
            });
        }
        Ok((plan, owners))
    }

    fn merge_entries(
        &self,
        folder: &DataFolder,
        players: &[Option<Player>],
        plan: &mut RestorePlan,
        journal: &mut RestoreJournal,
    ) -> Result<(), MergeError> {
        let mut owners = Vec::<Option<RestoreTarget>>::new();
        self.backup.for_each(|entry| {
            let index = owners.len().saturating_sub(1);
            match (entry, owners.last_mut().and_then(Option::as_mut)) {
                (BackupEntry::Player(_), _) => {
                    let home = players[owners.len()].as_ref().map(|player| folder.home_of(player));
                    owners.push(home.map(|home| RestoreTarget::at(home, folder)).transpose()?);
                }
                (BackupEntry::Facts(facts), Some(owner)) => owner.facts.extend(facts),
                (BackupEntry::Game(game), Some(owner)) => {
                    owner.merge_facts(&mut plan.players[index], journal)?;
                    owner.merge_game(game, folder, &mut plan.players[index], journal)?;
                }
                (BackupEntry::Book(book), _) => {
                    let is_changed =
                        book_merge::restore(book, folder, journal).map_err(MergeError::Device)?;
                    plan.books += usize::from(is_changed);
                }
                (BackupEntry::Homework(stored), _) => journal.add_homework(&stored)?,
                (BackupEntry::Facts(_) | BackupEntry::Game(_), None) => {}
            }
            Ok::<_, MergeError>(())
        })?;
        for (owner, plan) in owners.iter_mut().zip(&mut plan.players) {
            owner.as_mut().map(|owner| owner.merge_facts(plan, journal)).transpose()?;
        }
        Ok(())
    }
}

impl RestoreTarget {
    fn at(home: Home, folder: &DataFolder) -> Result<RestoreTarget, SaveFault> {
        Ok(RestoreTarget { files: GameFiles::of(folder, home.clone())?, home, facts: Vec::new() })
    }

    fn merge_facts(
        &mut self,
        plan: &mut PlayerPlan,
        journal: &mut RestoreJournal,
    ) -> Result<(), SaveFault> {
        if self.facts.is_empty() {
            return Ok(());
        }
        for fact in journal.add_facts(&self.home, std::mem::take(&mut self.facts))? {
            match fact.what {
                FactKind::Result(_) | FactKind::OldResult { .. } => plan.new_results += 1,
                FactKind::Attempt(_) | FactKind::Done(_) | FactKind::MistakeKept(_) => {
                    plan.new_practice += 1
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The game is merged into the first of its versions that it fits, or else added beside them.
    fn merge_game(
        &mut self,
        game: BackupGame,
        folder: &DataFolder,
        plan: &mut PlayerPlan,
        journal: &mut RestoreJournal,
    ) -> Result<(), MergeError> {
        let restored = PortableSave::read(game.sgf.as_bytes())?;
        let mut update = None;
        for path in self.files.versions_of(&game) {
            let is_same_text =
                PortableSave::read_file(folder, &path).is_some_and(|own| own.sgf == restored.sgf);
            let own = || saves::read_if_lossless(folder, &path).filter(|_| restored.is_whole);
            match if is_same_text {
                Some(MergeOutcome::Unchanged)
            } else {
                own().map(|own| own.merge(&restored.game))
            } {
                Some(MergeOutcome::Unchanged) => {
                    plan.known_games += 1;
                    return Ok(());
                }
                Some(MergeOutcome::Changed(merged)) => _ = update.get_or_insert((path, merged)),
                Some(MergeOutcome::Diverged) | None => {}
            }
        }
        if let Some((path, merged)) = update {
            let modified = folder
                .game_modified_time(&path)
                .map_or(game.modified, |own| own.max(game.modified));
            journal.write(&path, &merged.to_save_text(), modified)?;
            plan.updated_games += 1;
        } else {
            journal.write(&self.files.new_path(&game), &restored.sgf, game.modified)?;
            plan.new_games += 1;
        }
        Ok(())
    }
}

/// Gives the device's only player, if they have no name and have done no more than answer the
/// first question. A restored player may take their place.
pub(crate) fn placeholder_player_id(folder: &DataFolder, progress: &Progress) -> Option<Key> {
    let players = folder.players();
    let is_blank = |path: &PathBuf| {
        saves::read_if_lossless(folder, path).is_some_and(|game| game.record().is_blank())
    };
    let is_empty = |shelf| {
        folder.game_paths(&folder.home(), shelf).is_ok_and(|paths| paths.iter().all(is_blank))
    };
    let is_unused = players.not_removed().count() == 1
        && players.current().name.is_empty()
        && progress.is_untouched()
        && Shelf::BOTH.into_iter().all(is_empty);
    is_unused.then_some(players.current().id)
}
