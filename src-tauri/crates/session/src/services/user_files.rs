//! Files outside the data folder, and the dialogs in which the user chooses them.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use dipan_scan::PICTURE_EXTENSIONS;
use dipan_store::HomeworkFile;

use super::document::Document;
use crate::error::{SessionError, file_name};

pub enum UserFile {
    Path(PathBuf),
    /// A phone lends a file for a moment, so it is handed over already open.
    Lent {
        name: String,
        file: io::Result<File>,
    },
}

impl UserFile {
    /// What messages call the file.
    pub(crate) fn name(&self) -> String {
        match self {
            UserFile::Path(path) => file_name(path),
            UserFile::Lent { name, .. } => name.clone(),
        }
    }

    pub fn is_picture(&self) -> bool {
        has_extension(Path::new(&self.name()), &PICTURE_EXTENSIONS)
    }

    pub(crate) fn is_homework(&self) -> bool {
        has_extension(
            Path::new(&self.name()),
            &[HomeworkFile::SET_EXTENSION, HomeworkFile::ANSWERS_EXTENSION],
        )
    }

    pub(crate) fn into_path(self) -> Option<PathBuf> {
        let UserFile::Path(path) = self else { return None };
        Some(path)
    }

    pub(crate) fn open(self) -> io::Result<File> {
        match self {
            UserFile::Path(path) => File::open(path),
            UserFile::Lent { file, .. } => file,
        }
    }
}

/// Asks the user for files. Each method waits for the answer, and gives nothing if the user cancels.
pub trait Dialogs {
    /// With no extensions, the dialog offers every file.
    fn pick_file(&mut self, title: &str, extensions: &[&str]) -> Option<UserFile>;

    fn pick_files(&mut self, title: &str, extensions: &[&str]) -> Option<Vec<UserFile>>;

    fn pick_folder(&mut self, title: &str) -> Option<PathBuf>;

    /// Writes the document where the user says, and gives what messages should call that file.
    fn save(&mut self, title: &str, document: Document) -> Result<Option<String>, SessionError>;

    /// Has the window that these dialogs belong to fill the screen, or stop doing so.
    fn set_fullscreen(&mut self, _is_on: bool) {}

    /// Keeps that window's screen from going dark, or lets it again.
    fn keep_screen_on(&mut self, _is_on: bool) {}
}

/// Files that are chosen already, such as those dropped on the window, answer without a dialog.
impl Dialogs for Vec<UserFile> {
    fn pick_file(&mut self, _: &str, _: &[&str]) -> Option<UserFile> {
        self.pop()
    }

    fn pick_files(&mut self, _: &str, _: &[&str]) -> Option<Vec<UserFile>> {
        (!self.is_empty()).then(|| std::mem::take(self))
    }

    fn pick_folder(&mut self, _: &str) -> Option<PathBuf> {
        self.pop()?.into_path()
    }

    fn save(&mut self, _: &str, document: Document) -> Result<Option<String>, SessionError> {
        self.pop().and_then(UserFile::into_path).map(|path| document.write(&path)).transpose()
    }
}

/// Lists the files with one of the extensions, down to that depth. `2.sgf` comes before `10.sgf`,
/// and hidden files are left out. A folder that cannot be read is listed like a file, so that
/// opening it tells the user why.
pub fn files_in(
    folder: &Path,
    max_depth: usize,
    extensions: &[&str],
) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(folder).max_depth(max_depth);
    let walk = walk.sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    let shown = walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let is_wanted = |path: &PathBuf| has_extension(path, extensions) && path.is_file();
    shown.filter_map(move |entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(is_wanted),
        Err(error) => error.path().map(Path::to_owned),
    })
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}
