//! What only phones have: an app that is put to sleep, and may never be woken.

use std::path::{Path, PathBuf};

use dipan_session::Host;
use tauri::{AppHandle, Builder, Manager, WebviewWindow, WindowEvent, Wry};
use tauri_plugin_dialog::{DialogExt, FileAccessMode, FileDialogBuilder};

use crate::args::Args;

pub(crate) fn args() -> Args {
    Args::default()
}

pub(crate) fn builder(_own_folder: Option<&Path>) -> Builder<Wry> {
    Builder::default()
}

pub(crate) fn on_window_event(app: &AppHandle, event: WindowEvent) {
    match event {
        WindowEvent::Suspended => {
            let host = app.state::<Host>();
            if cfg!(target_os = "ios") {
                host.pause_listening();
            }
            host.suspend();
        }
        // After Control Center or a system's question, iOS gives focus back but does not resume.
        WindowEvent::Resumed | WindowEvent::Focused(true) => app.state::<Host>().wake(),
        _ => {}
    }
}

/// It has no filter, since Android hides the files whose type it does not know. iOS is asked
/// for copies, since the right to read an original does not survive the plugin's URL as text.
pub(crate) fn file_dialog(window: &WebviewWindow, _extensions: &[&str]) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_file_access_mode(FileAccessMode::Copy)
}

/// A phone lends no folders, so the front end does not offer it.
pub(crate) fn pick_folder(_dialog: FileDialogBuilder<Wry>) -> Option<PathBuf> {
    None
}
