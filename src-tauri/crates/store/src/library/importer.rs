//! Taking many records into a player's games.

use std::collections::HashSet;
use std::fs;

use dipan_record::Record;

use super::entry::Content;
use super::index::Changes;
use crate::{DataFolder, Home, Origin, SaveFault, Shelf};

/// Knows which games the player has, so that none comes in twice.
pub struct Importer {
    home: Home,
    fingerprints: HashSet<u64>,
    /// These identify the copy of a record even after the user has changed it.
    origins: HashSet<Origin>,
}

impl Importer {
    /// Starts an import into the current player's games.
    pub fn begin(folder: &DataFolder) -> Importer {
        let home = folder.home();
        let (fingerprints, origins) =
            folder.with_index(&home, Shelf::Games, Changes::All, |index| {
                index.read_all(Shelf::Games, &home.shelf_path(Shelf::Games));
                let games = index.games(Shelf::Games);
                let read = || games.iter().filter_map(|(name, entry)| Some((name, entry.game()?)));
                let origins = read().filter_map(|(name, _)| Origin::in_name(name)).collect();
                (read().map(|(_, game)| game.fingerprint).collect(), origins)
            });
        Importer { home, fingerprints, origins }
    }

    /// Writes the record's `save`, unless the player has that game. Returns whether it was new.
    ///
    /// The file appears whole or not at all. It is not synced, which for thousands of games would
    /// take minutes: their source still has them.
    pub fn add(
        &mut self,
        folder: &DataFolder,
        record: &Record,
        save: impl FnOnce() -> String,
    ) -> Result<bool, SaveFault> {
        if !self.fingerprints.insert(record.fingerprint()) {
            return Ok(false);
        }
        let origin = Origin::of(&record.to_sgf());
        if self.origins.contains(&origin) {
            return Ok(false);
        }
        let path = self.home.path_like(Shelf::Games, &folder.new_game_path_from(origin));
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let temporary = path.with_file_name(format!(".{name}.import"));
        folder.lock.acquire()?;
        let written = fs::create_dir_all(self.home.shelf_path(Shelf::Games))
            .and_then(|()| fs::write(&temporary, save()))
            .and_then(|()| fs::rename(&temporary, &path));
        if let Err(error) = written {
            _ = fs::remove_file(temporary);
            return Err(SaveFault::at(&path, &error));
        }
        folder.indexes.add(&self.home, &path, Content::of(record));
        Ok(true)
    }

    /// Saves the index, so that no later start has to read the new games.
    pub fn finish(self, folder: &DataFolder) {
        folder.with_index(&self.home, Shelf::Games, Changes::All, |_| ());
    }
}
