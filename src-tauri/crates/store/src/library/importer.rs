//! Taking many records into a player's games.

use std::collections::HashMap;
use std::path::PathBuf;

use dipan_record::Record;

use super::entry::{Content, origins_of};
use super::index::ChangeScope;
use crate::disk::UnsyncedFiles;
use crate::game_name::GameName;
use crate::{DataFolder, Home, Origin, SaveFault, Shelf};

/// An import adds only this many games to the index, so that its memory stays small.
const MOST_GAMES_INDEXED_PER_IMPORT: usize = 20_000;

/// Knows which games the player has, so that none comes in twice.
pub struct Importer {
    home: Home,
    /// The games that the player has. One that is only in the trash has its path there.
    known: HashMap<Origin, Option<PathBuf>>,
    written: UnsyncedFiles,
    added: usize,
}

impl Importer {
    /// Starts an import into the current player's games.
    pub fn begin(folder: &DataFolder) -> Importer {
        let (home, mut known) = (folder.home(), HashMap::new());
        for shelf in [Shelf::Trash, Shelf::Games] {
            let shelf_path = home.shelf_path(shelf);
            folder.with_index(&home, shelf, ChangeScope::All, |index| {
                index.read_all(shelf, &shelf_path);
                let readable =
                    index.games(shelf).iter().filter(|(_, entry)| entry.game().is_some());
                for (name, entry) in readable {
                    let in_trash = (shelf == Shelf::Trash).then(|| shelf_path.join(name));
                    known.extend(origins_of(name, entry).map(|origin| (origin, in_trash.clone())));
                }
            });
        }
        Importer { home, known, written: UnsyncedFiles::default(), added: 0 }
    }

    /// Writes the record's `save`, or brings the game back if it is in the trash. Returns false if
    /// it is in the player's list already.
    pub fn add(
        &mut self,
        folder: &DataFolder,
        record: &Record,
        source_file: &str,
        save: impl FnOnce() -> String,
    ) -> Result<bool, SaveFault> {
        let origin = Origin::of_record(record);
        match self
            .known
            .insert(origin, None)
            .or_else(|| self.known.get(&Origin::of_format_1_text(record)).cloned())
        {
            Some(None) => return Ok(false),
            Some(Some(in_trash)) if folder.game_modified_time(&in_trash).is_some() => {
                return folder.move_game(&in_trash, Shelf::Games).map(|_| true);
            }
            _ => {}
        }
        let name = GameName::new(Some(origin)).to_string();
        let path = self.home.shelf_path(Shelf::Games).join(name);
        folder.lock.acquire()?;
        let written =
            folder.lock.run_write_hook().and_then(|()| self.written.write(&path, &save()));
        written.map_err(|error| SaveFault::at(&path, &error))?;
        self.added += 1;
        if self.added <= MOST_GAMES_INDEXED_PER_IMPORT {
            folder.indexes.add(&self.home, &path, Content::of_import(record, source_file));
        }
        Ok(true)
    }

    /// Waits until the games are on disk. If the index has them all, it is saved, so that no later
    /// start has to read them.
    pub fn finish(self, folder: &DataFolder) -> Result<(), SaveFault> {
        let games = self.home.shelf_path(Shelf::Games);
        self.written.sync().map_err(|error| SaveFault::at(&games, &error))?;
        if self.added <= MOST_GAMES_INDEXED_PER_IMPORT {
            folder.with_index(&self.home, Shelf::Games, ChangeScope::All, |_| ());
        } else {
            folder.indexes.forget(&self.home);
        }
        Ok(())
    }
}
