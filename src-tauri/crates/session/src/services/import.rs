//! Copies many records into the player's games. Each game is saved as soon as it is read, and is
//! known the next time, so an import that was cut short can be run again.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Weak;

use dipan_record::{Archive, EXTENSIONS, ReadError, Record};
use dipan_store::{DataFolder, Importer};

use super::task::Task;
use super::user_files::{UserFile, files_in};
use crate::error::SessionError;
use crate::game::Game;
use crate::opponents::Stop;

pub(crate) struct Import<'a> {
    task: &'a mut Task,
    /// It is weak so that an import does not keep the folder locked once the app is gone.
    folder: Weak<DataFolder>,
    importer: Importer,
}

impl Import<'_> {
    pub(crate) fn run(
        task: &mut Task,
        folder: Weak<DataFolder>,
        work: impl FnOnce(&mut Import) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let importer = Importer::begin(&*folder.upgrade().ok_or(Stop::Cancelled)?);
        let mut import = Import { task, folder, importer };
        let result = work(&mut import);
        import.importer.finish(&*import.folder.upgrade().ok_or(Stop::Cancelled)?);
        result
    }

    /// A folder stands for the records in it and in all its folders.
    pub(crate) fn add_files(&mut self, chosen: Vec<UserFile>) -> Result<(), Stop> {
        let files: Vec<_> = chosen.into_iter().flat_map(|file| self.expand(file)).collect();
        let count = files.len() as f32;
        for (index, (name, file)) in files.into_iter().enumerate() {
            self.add_file(&name, file, |within_file| (index as f32 + within_file) / count)?;
        }
        Ok(())
    }

    pub(crate) fn add_games(&mut self, games: &[Record]) -> Result<(), Stop> {
        for (index, game) in games.iter().enumerate() {
            self.add_game(game.clone())?;
            self.task.advance(index as f32 / games.len() as f32)?;
        }
        Ok(())
    }

    /// Lists the files that the user's choice stands for, each with its name for messages.
    fn expand(&mut self, file: UserFile) -> Vec<(String, UserFile)> {
        let folder = match file {
            UserFile::Path(path) if path.is_dir() => path,
            file => return vec![(file.name(), file)],
        };
        let parent = folder.parent().unwrap_or(&folder);
        let name = |path: &Path| path.strip_prefix(parent).unwrap_or(path).display().to_string();
        let paths = files_in(&folder, usize::MAX, &EXTENSIONS);
        let paths = paths.take_while(|_| self.task.cancel.check().is_ok());
        let files: Vec<_> = paths.map(|path| (name(&path), UserFile::Path(path))).collect();
        if files.is_empty() {
            self.task.note_failure(&name(&folder), None, ReadError::NotARecord);
        }
        files
    }

    fn add_file(
        &mut self,
        name: &str,
        file: UserFile,
        progress: impl Fn(f32) -> f32,
    ) -> Result<(), Stop> {
        let archive = match Archive::read(file.open()) {
            Ok(archive) => archive,
            Err(cause) => {
                self.task.note_failure(name, None, cause);
                return self.task.advance(progress(1.0));
            }
        };
        let mut result = Ok(());
        let mut games = 0;
        let mut failures = Vec::new();
        let warnings = archive.for_each(|game, share_read| {
            games += 1;
            match game {
                Ok(record) => result = self.add_game(record),
                Err(cause) => failures.push((games, cause)),
            }
            if result.is_ok() {
                result = self.task.advance(progress(share_read));
            }
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        for (number, cause) in failures {
            self.task.note_failure(name, (games > 1).then_some(number), cause);
        }
        self.task.note_warnings(name, warnings);
        result
    }

    fn add_game(&mut self, record: Record) -> Result<(), Stop> {
        let game = Game::import(record);
        let folder = self.folder.upgrade().ok_or(Stop::Cancelled)?;
        let is_added = !game.record().is_blank()
            && (self.importer.add(&folder, &game.exported_record(), || game.save()))
                .map_err(SessionError::from)?;
        self.task.count_game(is_added);
        Ok(())
    }
}
