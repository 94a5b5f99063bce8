//! What the front end can call. All are `async`, which keeps them off the window's thread.

use dipan_lan::Found;
use dipan_record::EXTENSIONS;
use dipan_session::{
    Command, Export, FileCommand, GameList, Host, Launch, List, PlayerCommand, Restored,
    RoomCommand, Roster, SessionError, Setup, SetupHints, Syllabus, TreeView, TreeWindow, View,
};
use dipan_store::{Filter, Query, Settings};
use dipan_territory::Land;
use dipan_words::Catalog;
use serde_json::{Map, Value};
use tauri::{Manager, State, WebviewWindow};
use tokio::task::block_in_place;

use crate::args::{Args, Look};
use crate::files;
use crate::platform::{file_dialog, pick_folder};

#[tauri::command]
pub(crate) async fn launch(
    host: State<'_, Host>,
    args: State<'_, Args>,
) -> Result<Launch, SessionError> {
    Ok(host.launch(args.view.map(Look::name), cfg!(mobile)))
}

#[tauri::command]
pub(crate) async fn words(
    host: State<'_, Host>,
    system_tags: Vec<String>,
) -> Result<Catalog, SessionError> {
    Ok(host.words(&system_tags))
}

#[tauri::command]
pub(crate) async fn command(host: State<'_, Host>, command: Command) -> Result<View, SessionError> {
    block_in_place(|| host.command(command))
}

#[tauri::command]
pub(crate) async fn setup_hints(
    host: State<'_, Host>,
    setup: Setup,
) -> Result<SetupHints, SessionError> {
    host.setup_hints(&setup)
}

#[tauri::command]
pub(crate) async fn file_command(
    host: State<'_, Host>,
    command: FileCommand,
) -> Result<View, SessionError> {
    block_in_place(|| host.file_command(command))
}

#[tauri::command]
pub(crate) async fn tree(
    host: State<'_, Host>,
    window: TreeWindow,
) -> Result<TreeView, SessionError> {
    Ok(host.tree(window))
}

#[tauri::command]
pub(crate) async fn list(
    host: State<'_, Host>,
    list: List,
    query: Query,
    filter: Option<Filter>,
) -> Result<GameList, SessionError> {
    block_in_place(|| host.list_filtered(list, &query, filter.unwrap_or_default()))
}

#[tauri::command]
pub(crate) async fn thumbnail(
    host: State<'_, Host>,
    list: List,
    id: String,
) -> Result<Option<Land>, SessionError> {
    block_in_place(|| host.thumbnail(list, &id))
}

#[tauri::command]
pub(crate) async fn player_command(
    host: State<'_, Host>,
    command: PlayerCommand,
) -> Result<View, SessionError> {
    block_in_place(|| host.player_command(command))
}

#[tauri::command]
pub(crate) async fn roster(host: State<'_, Host>) -> Result<Roster, SessionError> {
    block_in_place(|| host.roster())
}

/// Gives nothing if the user cancels.
#[tauri::command]
pub(crate) async fn restore_backup(
    window: WebviewWindow,
    title: String,
) -> Result<Option<Restored>, SessionError> {
    let dialog = file_dialog(&window, &["dipan"]).set_title(title);
    let file = files::chosen(|answer| dialog.pick_file(answer)).await;
    file.map(|file| block_in_place(|| files::open(window.app_handle(), file, Host::restore_backup)))
        .transpose()
}

#[tauri::command]
pub(crate) async fn game_text(host: State<'_, Host>) -> Result<String, SessionError> {
    Ok(host.game_text())
}

#[tauri::command]
pub(crate) async fn syllabus(host: State<'_, Host>) -> Result<Syllabus, SessionError> {
    Ok(host.syllabus())
}

#[tauri::command]
pub(crate) async fn room_command(
    host: State<'_, Host>,
    command: RoomCommand,
) -> Result<View, SessionError> {
    block_in_place(|| host.room_command(command))
}

#[tauri::command]
pub(crate) async fn find_rooms(host: State<'_, Host>) -> Result<Vec<Found>, SessionError> {
    Ok(block_in_place(|| host.find_rooms()))
}

/// Gives no view if the user cancels.
#[tauri::command]
pub(crate) async fn open_record(
    window: WebviewWindow,
    title: String,
    as_problems: bool,
) -> Result<Option<View>, SessionError> {
    let open = if as_problems { Host::open_problems } else { Host::open_file };
    let dialog = file_dialog(&window, &EXTENSIONS).set_title(title);
    let file = files::chosen(|answer| dialog.pick_file(answer)).await;
    file.map(|file| block_in_place(|| files::open(window.app_handle(), file, open))).transpose()
}

/// The same for a folder of problems.
#[tauri::command]
pub(crate) async fn open_problem_folder(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
) -> Result<Option<View>, SessionError> {
    let dialog = file_dialog(&window, &[]).set_title(title);
    let folder = files::chosen(|answer| pick_folder(dialog, answer)).await;
    let path = folder.and_then(|it| it.into_path().ok());
    path.map(|path| block_in_place(|| host.open_problem_folder(&path))).transpose()
}

/// Begins to import files, or a folder. Gives no view if the user cancels.
#[tauri::command]
pub(crate) async fn import_records(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
    is_folder: bool,
) -> Result<Option<View>, SessionError> {
    let dialog = file_dialog(&window, if is_folder { &[] } else { &EXTENSIONS }).set_title(title);
    let chosen = match is_folder {
        true => files::chosen(|answer| pick_folder(dialog, answer)).await.map(|it| vec![it]),
        false => files::chosen(|answer| dialog.pick_files(answer)).await,
    };
    let sources = |all: Vec<_>| all.into_iter().map(|it| files::source(window.app_handle(), it));
    chosen.map(|all| block_in_place(|| host.import(sources(all).collect()))).transpose()
}

/// Gives the file that was written, or none if the user cancels.
#[tauri::command]
pub(crate) async fn export(
    window: WebviewWindow,
    host: State<'_, Host>,
    export: Export,
    title: String,
) -> Result<Option<String>, SessionError> {
    let document = block_in_place(|| host.export(export))?;
    let name = format!("{}.{}", document.name, document.extension);
    let dialog = file_dialog(&window, &[document.extension]).set_title(title).set_file_name(name);
    let file = files::chosen(|answer| dialog.save_file(answer)).await;
    file.map(|file| block_in_place(|| files::write(window.app_handle(), file, &document)))
        .transpose()
}

/// Gives the path of a network that loads, or none if the user cancels.
#[tauri::command]
pub(crate) async fn choose_network(
    window: WebviewWindow,
    host: State<'_, Host>,
    title: String,
) -> Result<Option<String>, SessionError> {
    let dialog = file_dialog(&window, &[]).set_title(title);
    let file = files::chosen(|answer| dialog.pick_file(answer)).await;
    let Some(file) = file else { return Ok(None) };
    let path = block_in_place(|| match file.as_path().filter(|_| cfg!(desktop)) {
        Some(path) => host.opponents().try_network(path).map(|()| path.to_owned()),
        None => files::open(window.app_handle(), file.clone(), Host::keep_network),
    })?;
    Ok(Some(path.display().to_string()))
}

/// Gives the path of an engine's program or network, or none if the user cancels.
#[tauri::command]
pub(crate) async fn choose_file(window: WebviewWindow, title: String) -> Option<String> {
    let dialog = file_dialog(&window, &[]).set_title(title);
    let file = files::chosen(|answer| dialog.pick_file(answer)).await?;
    Some(file.as_path()?.display().to_string())
}

#[tauri::command]
pub(crate) async fn test_engine(host: State<'_, Host>) -> Result<String, SessionError> {
    block_in_place(|| host.test_engine())
}

#[tauri::command]
pub(crate) async fn change_settings(
    host: State<'_, Host>,
    changes: Map<String, Value>,
) -> Result<Settings, SessionError> {
    host.change_settings(changes)
}

#[tauri::command]
pub(crate) async fn reset_settings(host: State<'_, Host>) -> Result<Settings, SessionError> {
    host.reset_settings()
}
