//! Lets `scripts/smoke-test` see an installed app play, on systems whose window cannot be driven.
//! It asks by a file in the data folder, which works on phones too and is closed to other apps.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tauri::webview::{PageLoadEvent, PageLoadPayload};
use tauri::{Manager, Webview};
use tauri_plugin_fs::FilePath;

/// The data folder, once the test has been asked for.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Nobody can answer a file dialog during the test, so its title names a file in the data folder.
pub(crate) fn chosen_file(title: &str) -> Option<FilePath> {
    Some(FilePath::Path(FOLDER.get()?.join(Path::new(title).file_name()?)))
}

pub(crate) fn run_if_asked(webview: &Webview, page: &PageLoadPayload) {
    if page.event() != PageLoadEvent::Finished {
        return;
    }
    let webview = webview.clone();
    // Android answers where the folder is on the thread that calls this.
    tauri::async_runtime::spawn_blocking(move || {
        let folder = crate::data_folder::of(webview.app_handle())?;
        match std::fs::remove_file(folder.join("smoke-test")) {
            Ok(()) => {
                _ = FOLDER.set(folder);
                webview.eval("void import('/js/app/smoke.js')")
            }
            Err(_) => Ok(()),
        }
    });
}
