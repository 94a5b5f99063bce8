//! Files from outside the data folder. On a desktop they have paths; Android hands over content
//! URIs, and iOS URLs that are lent for a while.

use std::fs::File;
use std::io::{self, Write};

use dipan_session::{Document, Host, SessionError, Source};
use parking_lot::Mutex;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use tokio::sync::oneshot;

/// Files that the system has handed over and that are not open yet. The one that the app was
/// launched for can arrive before there is a host.
static WAITING: Mutex<Vec<FilePath>> = Mutex::new(Vec::new());

/// Takes what a file dialog answers. `None` if the user cancels.
pub(crate) type Answer<T = FilePath> = Box<dyn FnOnce(Option<T>) + Send>;

pub(crate) async fn chosen<T: Send + 'static>(show: impl FnOnce(Answer<T>)) -> Option<T> {
    let (sender, answer) = oneshot::channel();
    show(Box::new(|file| _ = sender.send(file)));
    answer.await.ok()?
}

pub(crate) fn open<T>(
    app: &AppHandle,
    file: FilePath,
    how: fn(&Host, String, io::Result<File>) -> Result<T, SessionError>,
) -> Result<T, SessionError> {
    let opened = app.fs().open(file.clone(), OpenOptions::new().read(true).clone());
    let answer = how(&app.state(), name(app, &file), opened);
    give_back(app, file);
    answer
}

/// A file that is only lent is opened at once, and stays open until it has been read.
pub(crate) fn source(app: &AppHandle, file: FilePath) -> Source {
    if let Some(path) = file.as_path().filter(|_| cfg!(desktop)) {
        return Source::path(path.to_owned());
    }
    let opened = app.fs().open(file.clone(), OpenOptions::new().read(true).clone());
    let source = Source::file(name(app, &file), opened);
    give_back(app, file);
    source
}

/// For a file that was dropped on the window, or sent by another app.
pub(crate) fn open_unasked(app: &AppHandle, file: FilePath) {
    WAITING.lock().push(file);
    open_waiting(app);
}

pub(crate) fn open_waiting(app: &AppHandle) {
    if app.try_state::<Host>().is_none() {
        return;
    }
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        let files = std::mem::take(&mut *WAITING.lock());
        for file in files {
            app.state::<Host>().open_unasked(|_| open(&app, file, Host::open_file));
        }
    });
}

/// Gives what to call the file in a message.
pub(crate) fn write(
    app: &AppHandle,
    file: FilePath,
    document: &Document,
) -> Result<String, SessionError> {
    if let Some(path) = file.as_path() {
        return document.write(path).map(|()| path.display().to_string());
    }
    // What is lent is the one file, so no temporary file can be put beside it.
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    let written =
        app.fs().open(file.clone(), options).and_then(|mut it| it.write_all(&document.content));
    let name = name(app, &file);
    give_back(app, file);
    match written {
        Ok(()) => Ok(name),
        Err(error) => Err(SessionError::CannotExport { file: name, cause: error.to_string() }),
    }
}

fn name(app: &AppHandle, file: &FilePath) -> String {
    let whole =
        file.clone().into_path().map_or_else(|_| file.to_string(), |it| it.display().to_string());
    app.path().file_name(&whole).unwrap_or(whole)
}

#[cfg(target_os = "ios")]
fn give_back(app: &AppHandle, file: FilePath) {
    // It fails only for a file that was never lent.
    _ = app.fs().stop_accessing_security_scoped_resource(file);
}

#[cfg(not(target_os = "ios"))]
fn give_back(_app: &AppHandle, _file: FilePath) {}
