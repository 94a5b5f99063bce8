use std::path::PathBuf;

use tauri::{AppHandle, Manager};

/// Gives the folder that `DIPAN_DATA_DIR` names, if it is set.
pub(crate) fn from_environment() -> Option<PathBuf> {
    std::env::var_os("DIPAN_DATA_DIR").and_then(|folder| std::path::absolute(folder).ok())
}

pub(crate) fn of(app: &AppHandle) -> tauri::Result<PathBuf> {
    from_environment().map_or_else(|| app.path().app_data_dir(), Ok)
}
