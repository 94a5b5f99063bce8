//! Copies many records into the player's games. Each game is saved as soon as it is read, and is
//! known the next time, so an import that was cut short can be run again.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Weak;

use dipan_record::{Archive, EXTENSIONS, ReadError, Record, TextEncoding};
use dipan_store::{DataFolder, Importer};

use super::task::{Task, TaskReport};
use super::undecided_files::UndecidedFileSource;
use super::user_files::{UserFile, files_in};
use crate::error::{SessionError, file_name};
use crate::game::Game;
use crate::opponents::StopReason;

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
        work: impl FnOnce(&mut Import) -> Result<(), StopReason>,
    ) -> Result<(), StopReason> {
        let importer = Importer::begin(&*folder.upgrade().ok_or(StopReason::Cancelled)?);
        let mut import = Import { task, folder, importer };
        let result = work(&mut import);
        let synced =
            import.importer.finish(&*import.folder.upgrade().ok_or(StopReason::Cancelled)?);
        result.and(synced.map_err(|fault| SessionError::from(fault).into()))
    }

    /// A folder stands for the records in it and in all its folders.
    pub(crate) fn add_files(&mut self, chosen: Vec<UserFile>) -> Result<(), StopReason> {
        let files: Vec<_> = chosen.into_iter().flat_map(|file| self.list_files(file)).collect();
        let count = files.len() as f32;
        for (index, (name, file)) in files.into_iter().enumerate() {
            let (path, archive) = match file {
                UserFile::Path(path) => (Some(path.clone()), Archive::open(File::open(path))),
                lent => (None, Archive::open(lent.open())),
            };
            self.add_file(name, path, archive, None, |share| (index as f32 + share) / count)?;
        }
        Ok(())
    }

    /// Takes the first of an earlier import's undecided files in the given `encodings`, and the rest
    /// in `others`. Without that, the rest are listed again.
    pub(crate) fn add_files_with_chosen_encodings(
        &mut self,
        earlier: TaskReport,
        encodings: &[TextEncoding],
        others: Option<TextEncoding>,
    ) -> Result<(), StopReason> {
        let files = self.task.resume(earlier).take();
        let count = files.len() as f32;
        for (index, (name, file)) in files.into_iter().enumerate() {
            let (path, archive) = match file {
                UndecidedFileSource::Path(path) => {
                    (Some(path.clone()), Archive::open(File::open(path)))
                }
                UndecidedFileSource::Open(archive) => (None, Ok(archive)),
            };
            let encoding = encodings.get(index).copied().or(others);
            self.add_file(name, path, archive, encoding, |share| (index as f32 + share) / count)?;
        }
        Ok(())
    }

    pub(crate) fn add_games(&mut self, name: &str, games: &[Record]) -> Result<(), StopReason> {
        for (index, game) in games.iter().enumerate() {
            self.add_game(name, game.clone())?;
            self.task.advance(index as f32 / games.len() as f32)?;
        }
        Ok(())
    }

    /// Lists the files that the user's choice stands for, each with its name for messages.
    fn list_files(&mut self, file: UserFile) -> Vec<(String, UserFile)> {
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
        name: String,
        path: Option<PathBuf>,
        archive: Result<Archive, ReadError>,
        encoding: Option<TextEncoding>,
        progress: impl Fn(f32) -> f32,
    ) -> Result<(), StopReason> {
        match archive {
            Ok(archive) => match archive.encoding_guess().filter(|_| encoding.is_none()).cloned() {
                Some(guess) => {
                    let file =
                        path.map_or(UndecidedFileSource::Open(archive), UndecidedFileSource::Path);
                    self.task.report.undecided.add(name, file, guess);
                }
                None => return self.add_games_from_file(&name, archive, encoding, progress),
            },
            Err(cause) => self.task.note_failure(&name, None, cause),
        }
        Ok(self.task.advance(progress(1.0))?)
    }

    fn add_games_from_file(
        &mut self,
        name: &str,
        mut archive: Archive,
        encoding: Option<TextEncoding>,
        progress: impl Fn(f32) -> f32,
    ) -> Result<(), StopReason> {
        let mut result = Ok(());
        let mut games = 0;
        // The first game gets a number in the report only if a second one follows.
        let mut first_failure = None;
        let warnings = archive.for_each(encoding, |game, share_read| {
            games += 1;
            if let Some(cause) = first_failure.take() {
                self.task.note_failure(name, Some(1), cause);
            }
            match game {
                Ok(record) => result = self.add_game(name, record),
                Err(cause) if games == 1 => first_failure = Some(cause),
                Err(cause) => self.task.note_failure(name, Some(games), cause),
            }
            if result.is_ok() {
                result = self.task.advance(progress(share_read)).map_err(StopReason::from);
            }
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if let Some(cause) = first_failure {
            self.task.note_failure(name, None, cause);
        }
        self.task.note_warnings(name, warnings);
        result
    }

    fn add_game(&mut self, name: &str, record: Record) -> Result<(), StopReason> {
        let file = file_name(Path::new(name));
        let game = Game::import_from(&file, record);
        let folder = self.folder.upgrade().ok_or(StopReason::Cancelled)?;
        let is_added = !game.record().is_blank()
            && (self.importer.add(&folder, &game.exported_record(), &file, || game.to_save_text()))
                .map_err(SessionError::from)?;
        self.task.count_done_or_skipped(is_added);
        Ok(())
    }
}
