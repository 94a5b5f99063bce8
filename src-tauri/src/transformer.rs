use dipan_net::Transformer;
use tauri::path::BaseDirectory;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::FsExt;

/// Finds the transformer among the files that the installer brought. Android's are no folders that
/// could be looked for, but a phone has no other way to get the app.
pub(crate) fn of(app: &AppHandle) -> Transformer {
    let beside_program = Transformer::find();
    match app.path().resolve(Transformer::PATH, BaseDirectory::Resource) {
        _ if beside_program.is_expected() => beside_program,
        Ok(path) if cfg!(mobile) || path.parent().is_some_and(|folder| folder.is_dir()) => {
            let app = app.clone();
            Transformer::read_by(move || app.fs().read(path.clone()))
        }
        _ => Transformer::default(),
    }
}
