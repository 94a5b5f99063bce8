//! What the front end can call. All are `async`, which keeps them off the window's thread.

use std::path::PathBuf;

use dipan_session::{Command, Host, LevelInfo, Problem, Setup, SetupHints, View};
use dipan_store::Settings;
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::{State, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tokio::sync::oneshot;
use tokio::task::block_in_place;

use crate::args::{Args, Look};
use crate::settings::SettingsFile;

const RECORDS: [&str; 6] = ["sgf", "gib", "ngf", "SGF", "GIB", "NGF"];

#[derive(Serialize)]
pub(crate) struct Launch {
    view: View,
    settings: Settings,
    look: Option<Look>,
    games_folder: String,
    levels: Vec<LevelInfo>,
}

#[tauri::command]
pub(crate) async fn launch(
    host: State<'_, Host>,
    settings: State<'_, SettingsFile>,
    args: State<'_, Args>,
) -> Result<Launch, Problem> {
    let games_folder = host.folder().games_path().display().to_string();
    Ok(Launch {
        view: host.view(),
        settings: settings.get(),
        look: args.view,
        games_folder,
        levels: LevelInfo::all(),
    })
}

#[tauri::command]
pub(crate) async fn command(host: State<'_, Host>, command: Command) -> Result<View, Problem> {
    host.command(command)
}

#[tauri::command]
pub(crate) async fn setup_hints(
    host: State<'_, Host>,
    setup: Setup,
) -> Result<SetupHints, Problem> {
    host.setup_hints(&setup)
}

/// Gives no view if the user cancels.
#[tauri::command]
pub(crate) async fn open_record(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
) -> Result<Option<View>, Problem> {
    let dialog =
        dialog(&window, title).add_filter("SGF, GIB, NGF", &RECORDS).add_filter("*", &["*"]);
    let path = chosen_path(|answer| dialog.pick_file(answer)).await;
    path.map(|path| block_in_place(|| host.open(&path))).transpose()
}

/// Gives the path that was written, or none if the user cancels.
#[tauri::command]
pub(crate) async fn export_record(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
) -> Result<Option<String>, Problem> {
    let dialog = dialog(&window, title).add_filter("SGF", &["sgf"]).set_file_name("game.sgf");
    let Some(path) = chosen_path(|answer| dialog.save_file(answer)).await else { return Ok(None) };
    block_in_place(|| host.export(&path))?;
    Ok(Some(path.display().to_string()))
}

/// Gives the path of a network that loads, or none if the user cancels.
#[tauri::command]
pub(crate) async fn choose_network(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
) -> Result<Option<String>, Problem> {
    let dialog = dialog(&window, title);
    let Some(path) = chosen_path(|answer| dialog.pick_file(answer)).await else { return Ok(None) };
    block_in_place(|| host.opponents().try_network(&path))?;
    Ok(Some(path.display().to_string()))
}

#[tauri::command]
pub(crate) async fn change_settings(
    settings: State<'_, SettingsFile>,
    changes: Map<String, Value>,
) -> Result<Settings, Problem> {
    settings.change(changes)
}

#[tauri::command]
pub(crate) async fn reset_settings(settings: State<'_, SettingsFile>) -> Result<Settings, Problem> {
    settings.change(Settings::default().entries())
}

fn dialog(window: &WebviewWindow, title: String) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).set_title(title)
}

async fn chosen_path(
    show: impl FnOnce(Box<dyn FnOnce(Option<FilePath>) + Send>),
) -> Option<PathBuf> {
    let (sender, answer) = oneshot::channel();
    show(Box::new(|path| _ = sender.send(path)));
    answer.await.ok()??.into_path().ok()
}
