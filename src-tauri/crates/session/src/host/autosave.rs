//! Keeps the session's game and progress in the data folder, and finds them there again.

use std::path::{Path, PathBuf};

use dipan_record::Warning;
use dipan_store::{DataFolder, FileFault, Progress};

use crate::game::{Game, LoadError};
use crate::{Notice, Session};

#[derive(Default)]
pub(crate) struct Autosave {
    file: Option<SaveFile>,
    /// The session's turn and beats.
    saved: (u64, u64),
}

struct SaveFile {
    path: PathBuf,
    game_number: u64,
    /// A game that was never played in gives its file to the next, so that empty games do not pile up.
    is_disposable: bool,
}

impl Autosave {
    /// Puts a saved game into `session`. `None` if there is none to be had from the file.
    pub(crate) fn load(
        folder: &DataFolder,
        path: PathBuf,
        session: &mut Session,
    ) -> Option<Autosave> {
        let (loaded, is_whole) = read(&path);
        let notice: Option<fn(String) -> Notice> = match &loaded {
            Ok(_) if is_whole => None,
            Ok(_) => Some(|path| Notice::SaveRecovered { path }),
            Err(LoadError::Damaged) => Some(|path| Notice::SaveDamaged { path }),
            Err(LoadError::NewerFormat) => Some(|path| Notice::SaveTooNew { path }),
        };
        session.notices.extend(notice.map(|notice| notice(set_aside(folder, &path))));
        session.begin(loaded.ok()?);
        if notice.is_some() {
            return Some(Autosave::default());
        }
        let is_disposable = session.game.record().is_blank();
        let file = SaveFile { path, game_number: session.game_number, is_disposable };
        Some(Autosave {
            file: Some(file).filter(|_| folder.is_owned()),
            saved: (session.turn, session.beats),
        })
    }

    pub(crate) fn unsaved(self) -> Autosave {
        Autosave { saved: (0, 0), ..self }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub(crate) fn give_file_to_next_game(&mut self) {
        self.file.iter_mut().for_each(|file| file.is_disposable = true);
    }

    /// Saves the game if it has changed.
    pub(crate) fn update(&mut self, folder: &DataFolder, session: &Session) {
        let now = (session.turn, session.beats);
        if std::mem::replace(&mut self.saved, now) == now || session.game_number == 0 {
            return;
        }
        let (game_number, game) = (session.game_number, &session.game);
        let file = self.file.take().filter(|it| it.game_number == game_number || it.is_disposable);
        let path = file.map_or_else(|| folder.new_game_path(), |file| file.path);
        folder.save(path.clone(), game.save(session.saved_room()));
        self.file = Some(SaveFile { path, game_number, is_disposable: game.record().is_blank() });
    }
}

/// The progress as it is on disk, or `None` if the file there must not be replaced.
#[derive(Default)]
pub(crate) struct ProgressFile(Option<Progress>);

impl ProgressFile {
    pub(crate) fn load(folder: &DataFolder, session: &mut Session) -> ProgressFile {
        let file = folder.progress_path();
        match Progress::read(&file) {
            Ok(progress) => session.progress = progress,
            Err(fault) => {
                let path = set_aside(folder, &file);
                session.notices.push(match fault {
                    FileFault::Damaged => Notice::ProgressDamaged { path },
                    FileFault::NewerFormat => Notice::ProgressTooNew { path },
                });
                if file.exists() {
                    return ProgressFile(None);
                }
            }
        }
        ProgressFile((folder.is_owned() || !file.exists()).then(|| session.progress.clone()))
    }

    pub(crate) fn update(&mut self, folder: &DataFolder, session: &Session) {
        if let Some(saved) = self.0.as_mut().filter(|saved| **saved != session.progress) {
            saved.clone_from(&session.progress);
            folder.save(folder.progress_path(), saved.to_json());
        }
    }
}

/// The saved game, unless writing it again would lose something.
pub(crate) fn read_whole(path: &Path) -> Option<Game> {
    let (loaded, is_whole) = read(path);
    loaded.ok().filter(|_| is_whole)
}

/// The game, and whether that is all of the file.
fn read(path: &Path) -> (Result<Game, LoadError>, bool) {
    let Ok(file) = dipan_record::read_saved(path) else { return (Err(LoadError::Damaged), false) };
    let is_whole = file.others.is_empty() && !file.warnings.iter().any(is_damage);
    (Game::load(file.first), is_whole)
}

/// Returns where the file lies now. One that cannot be moved stays, and is never written to.
pub(crate) fn set_aside(folder: &DataFolder, path: &Path) -> String {
    folder.set_aside(path).as_deref().unwrap_or(path).display().to_string()
}

/// What a file that Dipan wrote never has. Odd values and illegal moves, in contrast, are copied
/// faithfully from the records that users open.
fn is_damage(warning: &Warning) -> bool {
    matches!(
        warning,
        Warning::CutOff { .. }
            | Warning::StrayBracket { .. }
            | Warning::StrayText { .. }
            | Warning::DamagedText { .. }
            | Warning::GuessedEncoding { .. }
    )
}
