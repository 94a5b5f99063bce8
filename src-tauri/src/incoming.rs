//! Files that arrive without a dialog: dropped on the window, or sent by another app.

use dipan_session::{Host, Request, UserFile};
use parking_lot::Mutex;
use tauri::{AppHandle, Manager};

/// The file that the app was launched for can arrive before there is a host.
static PENDING_FILE_REQUESTS: Mutex<Vec<(Request, Vec<UserFile>)>> = Mutex::new(Vec::new());

/// One record or picture is opened. Several, or a folder, are imported.
pub(crate) fn open_or_import(app: &AppHandle, files: Vec<UserFile>) {
    let title = String::new();
    let request = match files.as_slice() {
        [UserFile::Path(path)] if path.is_dir() => Request::ImportFolder { title },
        [file] if file.is_picture() => Request::OpenPhoto { title },
        [_] => Request::OpenRecord { title },
        _ => Request::ImportFiles { title },
    };
    PENDING_FILE_REQUESTS.lock().push((request, files));
    handle_pending_files(app);
}

pub(crate) fn handle_pending_files(app: &AppHandle) {
    let Some(host) = app.try_state::<Host>().map(|host| host.inner().clone()) else { return };
    tauri::async_runtime::spawn_blocking(move || {
        let waiting = std::mem::take(&mut *PENDING_FILE_REQUESTS.lock());
        for (request, files) in waiting {
            host.handle_files(request, files);
        }
    });
}
