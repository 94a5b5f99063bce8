//! Carries out a restore's changes, and notes each one first so that it can be undone.
//!
//! The notes are in `last-restore/`, with a copy of each file that was replaced.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::disk::{UnsyncedFiles, read_if_there, remove_if_there, replace_file, set_modified_time};
use crate::{Book, DataFolder, Fact, Home, Key, Player, Players, SaveFault, Shelf, StoredHomework};

const LAST_RESTORE_FOLDER: &str = "last-restore";
const STEPS_FILE: &str = "steps.jsonl";

/// Paths are relative to the data folder.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum UndoStep {
    Players {
        before: Players,
        after: Players,
    },
    Facts {
        home: PathBuf,
        ids: HashSet<Key>,
    },
    /// A replaced file has the checksum `before`, which also names its copy.
    File {
        path: PathBuf,
        before: Option<(Key, SystemTime)>,
        after: Key,
    },
}

pub struct RestoreJournal<'a> {
    folder: &'a DataFolder,
    /// A preview goes through all the steps and writes nothing.
    is_preview: bool,
    /// The file is made at the first change, so a restore that changes nothing keeps the last notes.
    steps: Option<File>,
    written: UnsyncedFiles,
}

impl RestoreJournal<'_> {
    pub fn new(folder: &DataFolder, is_preview: bool) -> RestoreJournal<'_> {
        RestoreJournal { folder, is_preview, steps: None, written: UnsyncedFiles::default() }
    }

    pub fn write_players(&mut self, after: &Players) -> Result<(), SaveFault> {
        let before = self.folder.players();
        if self.is_preview || before == *after {
            return Ok(());
        }
        self.record_step(&UndoStep::Players { before, after: after.clone() })?;
        self.folder.write_players(after)
    }

    /// Returns those of the facts that the player did not have.
    pub fn add_facts(&mut self, home: &Home, facts: Vec<Fact>) -> Result<Vec<Fact>, SaveFault> {
        self.folder.load_and_mend_facts(home)?;
        let new = self.folder.fact_log(home).filter_new(facts);
        if !self.is_preview && !new.is_empty() {
            let ids = new.iter().map(|fact| fact.id).collect();
            self.record_step(&UndoStep::Facts { home: self.relative(&home.0), ids })?;
            self.folder.add_facts(home, new.clone());
        }
        Ok(new)
    }

    /// A set that is here already only learns that it was made at this desk, if it was.
    pub fn add_homework(&mut self, stored: &StoredHomework) -> Result<(), SaveFault> {
        let id = stored.set.id();
        match self.folder.homework(id) {
            Some(known) if known.is_set_here || !stored.is_set_here => Ok(()),
            _ => self.write(&self.folder.homework_path(id), &stored.to_json(), SystemTime::now()),
        }
    }

    pub fn write_book(&mut self, book: &mut Book, sgf: &str) -> Result<(), SaveFault> {
        if !self.is_preview {
            self.folder.set_aside_unreadable_description(book)?;
        }
        let files = book.files(self.folder.book_path(book), Some(sgf));
        files.iter().try_for_each(|(path, text)| self.write(path, text, SystemTime::now()))
    }

    pub fn write(
        &mut self,
        path: &Path,
        text: &str,
        modified: SystemTime,
    ) -> Result<(), SaveFault> {
        if self.is_preview {
            return Ok(());
        }
        let old = read_if_there(path).map_err(|error| SaveFault::at(path, &error))?;
        let before = old.as_ref().map(Key::of).zip(self.folder.game_modified_time(path));
        self.record_step(&UndoStep::File {
            path: self.relative(path),
            before,
            after: Key::of(text),
        })?;
        self.folder.write_now(path, |path| {
            match old {
                Some(old) => {
                    replace_file(
                        &self.folder.root.join(LAST_RESTORE_FOLDER).join(Key::of(&old).to_string()),
                        &old,
                    )?;
                    replace_file(path, text)?;
                }
                None => self.written.write(path, text)?,
            }
            set_modified_time(path, modified);
            Ok(())
        })
    }

    /// Waits until all is on disk.
    pub fn finish(self) -> Result<(), SaveFault> {
        let synced = self.written.sync().and(self.steps.map_or(Ok(()), |file| file.sync_all()));
        synced.map_err(|error| SaveFault::at(&self.folder.root, &error))?;
        if self.is_preview { Ok(()) } else { self.folder.flush_or_fault() }
    }

    fn relative(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.folder.root).unwrap_or(path).to_owned()
    }

    fn record_step(&mut self, step: &UndoStep) -> Result<(), SaveFault> {
        self.folder.write_now(&self.folder.root.join(LAST_RESTORE_FOLDER), |notes| {
            let file = match &mut self.steps {
                Some(file) => file,
                none => {
                    remove_if_there(notes).and_then(|()| fs::create_dir(notes))?;
                    none.insert(File::create(notes.join(STEPS_FILE))?)
                }
            };
            file.write_all((serde_json::to_string(step)? + "\n").as_bytes())
        })
    }
}

impl DataFolder {
    pub fn can_undo_restore(&self) -> bool {
        self.root.join(LAST_RESTORE_FOLDER).join(STEPS_FILE).exists()
    }

    /// Takes back the last restore, and gives the players as they are then. What the user has
    /// changed since is kept. If it fails half way, it can be called again.
    pub fn undo_restore(&self) -> Result<Players, SaveFault> {
        let path = self.root.join(LAST_RESTORE_FOLDER).join(STEPS_FILE);
        let text = fs::read_to_string(&path).map_err(|error| SaveFault::at(&path, &error))?;
        let mut players = self.players();
        for step in text.lines().rev().filter_map(|line| serde_json::from_str(line).ok()) {
            match step {
                UndoStep::File { path, before, after } if is_plain_relative_path(&path) => {
                    self.write_now(&self.root.join(path), |path| {
                        self.revert_file_if_unchanged(path, before, after)
                    })?;
                }
                UndoStep::Facts { home, ids } if is_plain_relative_path(&home) => {
                    let home = Home(self.root.join(home).components().collect());
                    self.load_and_mend_facts(&home)?;
                    self.fact_log(&home).remove(&ids);
                    self.queue_facts_write(&home);
                }
                UndoStep::Players { before, after } => {
                    players.undo_restore(&before, &after, |player| self.has_data(player));
                }
                UndoStep::File { .. } | UndoStep::Facts { .. } => {}
            }
        }
        self.flush_or_fault()?;
        let stays = |player: &&Player| players.all().iter().any(|other| other.id == player.id);
        for leaving in self.players().all().iter().filter(|player| !stays(player)) {
            self.erase_home(leaving)?;
        }
        self.write_players(&players)?;
        self.forget_last_restore()?;
        Ok(players)
    }

    /// Erasing anything calls this, since the notes may hold a copy of it.
    pub fn forget_last_restore(&self) -> Result<(), SaveFault> {
        self.write_now(&self.root.join(LAST_RESTORE_FOLDER), remove_if_there)
    }

    fn revert_file_if_unchanged(
        &self,
        path: &Path,
        before: Option<(Key, SystemTime)>,
        after: Key,
    ) -> io::Result<()> {
        if read_if_there(path)?.map(Key::of) != Some(after) {
            return Ok(());
        }
        let Some((checksum, modified)) = before else { return fs::remove_file(path) };
        replace_file(
            path,
            fs::read(self.root.join(LAST_RESTORE_FOLDER).join(checksum.to_string()))?,
        )?;
        set_modified_time(path, modified);
        Ok(())
    }

    fn has_data(&self, player: &Player) -> bool {
        let home = self.home_of(player);
        let is_empty = |shelf| self.game_paths(&home, shelf).is_ok_and(|paths| paths.is_empty());
        self.load_and_mend_facts(&home).is_err()
            || !self.facts(&home).is_empty()
            || !Shelf::BOTH.into_iter().all(is_empty)
    }
}

/// The notes are a file like any other, so a path in them must not lead out of the data folder.
fn is_plain_relative_path(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}
