//! The window: Tauri around a [`Host`]. `commands` is all that the front end can call, `files`
//! is how records come and go, and `platform` is what differs between desktops and phones.

mod args;
mod commands;
mod files;
#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(mobile, path = "phone.rs")]
mod platform;
mod smoke_test;

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use dipan_session::{Host, Start};
use tauri::{App, AppHandle, Emitter, Manager, RunEvent};

use crate::args::Args;

/// Runs the app, and ends the process with it.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let args = platform::args();
    let (started, host) = mpsc::channel();
    let start = args.start();
    let app = platform::builder(own_folder().as_deref())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .on_page_load(smoke_test::run_if_asked)
        .setup(move |app| set_up(app, args, host.recv()??))
        .invoke_handler(tauri::generate_handler![
            commands::launch,
            commands::words,
            commands::command,
            commands::file_command,
            commands::setup_hints,
            commands::tree,
            commands::list,
            commands::thumbnail,
            commands::player_command,
            commands::roster,
            commands::restore_backup,
            commands::game_text,
            commands::find_rooms,
            commands::room_command,
            commands::syllabus,
            commands::open_record,
            commands::import_records,
            commands::export,
            commands::open_problem_folder,
            commands::choose_network,
            commands::choose_file,
            commands::test_engine,
            commands::change_settings,
            commands::reset_settings,
        ])
        .build(tauri::generate_context!());
    match app {
        Ok(app) => {
            // The last game and its map are read while the system is busy making the window.
            let handle = app.handle().clone();
            thread::spawn(move || started.send(start_host(handle, start)));
            app.run(on_event);
        }
        Err(error) => {
            eprintln!("dipan: cannot open a window: {error}");
            std::process::exit(1);
        }
    }
}

fn own_folder() -> Option<PathBuf> {
    std::env::var_os("DIPAN_DATA_DIR").and_then(|folder| std::path::absolute(folder).ok())
}

fn data_folder(app: &AppHandle) -> tauri::Result<PathBuf> {
    own_folder().map_or_else(|| app.path().app_data_dir(), Ok)
}

fn start_host(app: AppHandle, start: Start) -> tauri::Result<Host> {
    let folder = data_folder(&app)?;
    let runtime = tauri::async_runtime::handle().inner().clone();
    // A view can only go unheard while the window is opening or closing.
    Ok(Host::start(folder, start, runtime, move |view| _ = app.emit("view", view)))
}

fn set_up(app: &App, args: Args, host: Host) -> Result<(), Box<dyn Error>> {
    host.log_panics();
    app.manage(host);
    app.manage(args);
    files::open_waiting(app.handle());
    Ok(())
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match (event, app.try_state::<Host>()) {
        #[cfg(any(target_os = "macos", mobile))]
        (RunEvent::Opened { urls }, _) => {
            urls.into_iter().for_each(|url| files::open_unasked(app, url.into()));
        }
        (RunEvent::WindowEvent { event, .. }, Some(_)) => platform::on_window_event(app, event),
        (RunEvent::Exit, Some(host)) => host.suspend(),
        _ => {}
    }
}
