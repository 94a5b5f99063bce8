//! The system's file dialogs. On a desktop they give paths; Android hands over content URIs, and
//! iOS copies files in and out.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use dipan_session::{Dialogs, Document, SessionError, UserFile};
use tauri::{AppHandle, Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::FileDialogBuilder;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::platform::{file_dialog, pick_folder};
use crate::smoke_test;

pub(crate) struct SystemDialogs(pub(crate) WebviewWindow);

impl Dialogs for SystemDialogs {
    fn pick_file(&mut self, title: &str, extensions: &[&str]) -> Option<UserFile> {
        let file = smoke_test::chosen_file(title)
            .or_else(|| file_dialog(&self.0, extensions).set_title(title).blocking_pick_file())?;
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

    /// Before iOS 18.4, the web view cannot do this by itself.
    #[cfg(target_os = "ios")]
    fn keep_screen_on(&mut self, is_on: bool) {
        // This fails only while the app is closing.
        _ = self.0.run_on_main_thread(move || {
            if let Some(main_thread) = objc2::MainThreadMarker::new() {
                let app = objc2_ui_kit::UIApplication::sharedApplication(main_thread);
                app.setIdleTimerDisabled(is_on);
            }
        });
    }

    fn save(&mut self, title: &str, document: Document) -> Result<Option<String>, SessionError> {
        let app = self.0.app_handle();
        if let Some(file) = smoke_test::chosen_file(title) {
            return write(app, file, &document).map(Some);
        }
        let name = format!("{}.{}", document.name, document.extension);
        let mut dialog = file_dialog(&self.0, &[document.extension])
            .set_title(title)
            .set_file_name(name.clone());
        if cfg!(target_os = "ios") {
            return export_copy(app, dialog, name, &document);
        }
        if cfg!(target_os = "android") {
            // Unless it is given exactly one type, Android's dialog offers no place to save in.
            dialog = dialog.add_filter(document.extension, &[media_type(document.extension)]);
        }
        dialog.blocking_save_file().map(|file| write(app, file, &document)).transpose()
    }
}

/// Android adds an extension to a name that does not fit the type, but none for the last type here.
fn media_type(extension: &str) -> &'static str {
    match extension {
        "sgf" => "application/x-go-sgf",
        "pdf" => "application/pdf",
        "png" => "image/png",
        "jpg" => "image/jpeg",
        "svg" => "image/svg+xml",
        "csv" => "text/csv",
        "txt" => "text/plain",
        _ => "application/octet-stream",
    }
}

/// The dialog of iOS copies the file of that name from the app's Documents to where the user says.
/// The copy may be out of reach afterwards, so the file must be whole before the dialog opens.
fn export_copy(
    app: &AppHandle,
    dialog: FileDialogBuilder<Wry>,
    file_name: String,
    document: &Document,
) -> Result<Option<String>, SessionError> {
    let original = match app.path().document_dir() {
        Ok(folder) => folder.join(file_name),
        Err(error) => {
            return Err(SessionError::CannotExport { file: file_name, cause: error.to_string() });
        }
    };
    document.write(&original)?;
    let copy = dialog.blocking_save_file();
    // If this fails, the file only takes up space.
    _ = fs::remove_file(original);
    Ok(copy.map(|copy| name(app, &copy)))
}

/// A file that is only lent is opened at once, and stays open until it has been read.
pub(crate) fn to_user_file(app: &AppHandle, file: FilePath) -> UserFile {
    if let Some(path) = file.clone().into_path().ok().filter(|_| cfg!(desktop)) {
        return UserFile::Path(path);
    }
    let opened = app.fs().open(file.clone(), OpenOptions::new().read(true).clone());
    let name = name(app, &file);
    if cfg!(target_os = "ios")
        && let Ok(path) = file.into_path()
        && is_incoming_copy(app, &path)
    {
        // The open file can still be read. If this fails, the copy only takes up space.
        _ = fs::remove_file(path);
    }
    UserFile::Lent { name, file: opened }
}

/// iOS copies a chosen file into the temporary folder, and one from another app into `Inbox`.
fn is_incoming_copy(app: &AppHandle, path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let inbox = app.path().document_dir().ok().map(|folder| folder.join("Inbox"));
    let mut folders = inbox.into_iter().chain([std::env::temp_dir()]);
    folders.any(|folder| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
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
