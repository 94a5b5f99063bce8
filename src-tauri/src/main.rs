//! The window: Tauri around a [`Host`]. `commands` is all that the front end can call.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod commands;
mod settings;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use dipan_session::Host;
use tauri::{App, AppHandle, Emitter, Manager, RunEvent};

use crate::args::Args;
use crate::settings::SettingsFile;

fn main() -> ExitCode {
    dipan_engine::serve_as_guard_if_asked();
    let args = Args::parse();
    let own_folder = std::env::var_os("DIPAN_DATA_DIR").filter(|folder| !folder.is_empty());
    let mut builder = tauri::Builder::default();
    if own_folder.is_none() {
        builder = builder.plugin(tauri_plugin_single_instance::init(take_over_launch));
    }
    let app = builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .setup(|app| set_up(app, args, own_folder.map(PathBuf::from)))
        .invoke_handler(tauri::generate_handler![
            commands::launch,
            commands::command,
            commands::setup_hints,
            commands::open_record,
            commands::export_record,
            commands::choose_network,
            commands::change_settings,
            commands::reset_settings,
        ])
        .build(tauri::generate_context!());
    match app {
        Ok(app) => app.run(|app, event| {
            if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Host>()) {
                host.shut_down();
            }
        }),
        Err(error) => {
            eprintln!("dipan: cannot open a window: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn set_up(app: &App, args: Args, own_folder: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let folder = match own_folder {
        Some(folder) => std::path::absolute(folder)?,
        None => app.path().app_data_dir()?,
    };
    let (window, runtime) = (app.handle().clone(), tauri::async_runtime::handle().inner().clone());
    // A view can only go unheard while the window is closing.
    let host =
        Host::start(folder, args.start(), runtime, move |view| _ = window.emit("view", view));
    app.manage(SettingsFile::open(app.handle(), host.clone())?);
    app.manage(host);
    app.manage(args);
    Ok(())
}

/// A second launch hands its file to this one, and ends.
fn take_over_launch(app: &AppHandle, argv: Vec<String>, working_folder: String) {
    let file = Args::try_parse_from(argv).ok().and_then(|args| args.file);
    if let (Some(file), Some(host)) = (file, app.try_state::<Host>()) {
        let (host, path) = (Host::clone(&host), Path::new(&working_folder).join(file));
        tauri::async_runtime::spawn_blocking(move || host.open_unasked(&path));
    }
    if let Some(window) = app.get_webview_window("main") {
        // The window manager is free to refuse.
        _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
