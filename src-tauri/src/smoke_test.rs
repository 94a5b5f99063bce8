//! Lets `scripts/smoke-test` see an installed app play, on systems whose window cannot be driven.
//! It asks by a file in the data folder, which works on phones too and is closed to other apps.

use tauri::webview::{PageLoadEvent, PageLoadPayload};
use tauri::{Manager, Webview};

pub(crate) fn run_if_asked(webview: &Webview, page: &PageLoadPayload) {
    if page.event() != PageLoadEvent::Finished {
        return;
    }
    let webview = webview.clone();
    // Android answers where the folder is on the thread that calls this.
    tauri::async_runtime::spawn_blocking(move || {
        let folder = crate::data_folder::of(webview.app_handle())?;
        match std::fs::remove_file(folder.join("smoke-test")) {
            Ok(()) => webview.eval("void import('/js/app/smoke.js')"),
            Err(_) => Ok(()),
        }
    });
}
