//! The system's file dialogs. On a desktop they give paths; Android hands over content URIs, and
//! iOS URLs that are lent for a while.

use std::io::Write;
use std::path::PathBuf;

use dipan_session::{Dialogs, Document, SessionError, UserFile};
use tauri::{AppHandle, Manager, WebviewWindow};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::platform::{file_dialog, pick_folder};

pub(crate) struct SystemDialogs(pub(crate) WebviewWindow);

impl Dialogs for SystemDialogs {
    fn pick_file(&mut self, title: &str, extensions: &[&str]) -> Option<UserFile> {
        let file = file_dialog(&self.0, extensions).set_title(title).blocking_pick_file()?;
        Some(to_user_file(self.0.app_handle(), file))
    }

    fn pick_files(&mut self, title: &str, extensions: &[&str]) -> Option<Vec<UserFile>> {
        let files = file_dialog(&self.0, extensions).set_title(title).blocking_pick_files()?;
        Some(files.into_iter().map(|file| to_user_file(self.0.app_handle(), file)).collect())
    }

    fn pick_folder(&mut self, title: &str) -> Option<PathBuf> {
        pick_folder(file_dialog(&self.0, &[]).set_title(title))
    }

    #[cfg(desktop)]
    fn set_fullscreen(&mut self, is_on: bool) {
        // A window that cannot fill the screen still shows the presentation.
        _ = self.0.set_fullscreen(is_on);
    }

    fn save(&mut self, title: &str, document: Document) -> Result<Option<String>, SessionError> {
        let dialog = file_dialog(&self.0, &[document.extension]).set_title(title);
        let name = format!("{}.{}", document.name, document.extension);
        let file = dialog.set_file_name(name).blocking_save_file();
        file.map(|file| write(self.0.app_handle(), file, &document)).transpose()
    }
}

/// A file that is only lent is opened at once, and stays open until it has been read.
pub(crate) fn to_user_file(app: &AppHandle, file: FilePath) -> UserFile {
    if let Some(path) = file.clone().into_path().ok().filter(|_| cfg!(desktop)) {
        return UserFile::Path(path);
    }
    let opened = app.fs().open(file.clone(), OpenOptions::new().read(true).clone());
    let name = name(app, &file);
    release_file_access(app, file);
    UserFile::Lent { name, file: opened }
}

/// Returns what messages should call the file.
fn write(app: &AppHandle, file: FilePath, document: &Document) -> Result<String, SessionError> {
    if let Some(path) = file.as_path() {
        return document.write(path);
    }
    // Only this one file is lent, so no temporary file can be put beside it.
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    let opened = app.fs().open(file.clone(), options);
    let written = opened.and_then(|mut target| target.write_all(&document.content));
    let name = name(app, &file);
    release_file_access(app, file);
    match written {
        Ok(()) => Ok(name),
        Err(error) => Err(SessionError::CannotExport { file: name, cause: error.to_string() }),
    }
}

fn name(app: &AppHandle, file: &FilePath) -> String {
    let path = file.clone().into_path();
    let whole = path.map_or_else(|_| file.to_string(), |path| path.display().to_string());
    app.path().file_name(&whole).unwrap_or(whole)
}

#[cfg(target_os = "ios")]
fn release_file_access(app: &AppHandle, file: FilePath) {
    // This fails only for a file that was never lent.
    _ = app.fs().stop_accessing_security_scoped_resource(file);
}

#[cfg(not(target_os = "ios"))]
fn release_file_access(_app: &AppHandle, _file: FilePath) {}
