//! The window: Tauri around a [`Host`]. The front end calls `handle` and listens for events, and
//! `platform` holds what differs between desktops and phones.

mod args;
mod data_folder;
mod dialogs;
mod incoming;
#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(mobile, path = "phone.rs")]
mod platform;
mod settings;
mod smoke_test;
mod transformer;

use std::error::Error;
use std::sync::{Arc, mpsc};
use std::thread;

use dipan_session::{Environment, Host, Request, Response, SessionError, Startup};
use dipan_store::StoredSettings;
use tauri::{AppHandle, Emitter, Manager, RunEvent, State, WebviewWindow};

use crate::args::Args;
use crate::dialogs::SystemDialogs;
use crate::settings::PluginStore;

/// Runs the app, and ends the process with it.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let args = platform::args();
    let (started, host) = mpsc::channel::<Result<Host, Box<dyn Error + Send + Sync>>>();
    let app = platform::builder(data_folder::from_environment().as_deref())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .on_page_load(smoke_test::run_if_asked)
        .setup(move |app| {
            let host = host.recv()?.map_err(|error| error as Box<dyn Error>)?;
            host.log_panics();
            app.manage(host);
            incoming::handle_pending_files(app.handle());
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![handle])
        .build(tauri::generate_context!());
    match app {
        Ok(app) => {
            // The last game and its map are read while the system is busy making the window.
            let handle = app.handle().clone();
            thread::spawn(move || started.send(start_host(handle, &args)));
            app.run(on_event);
        }
        Err(error) => {
            eprintln!("dipan: cannot open a window: {error}");
            std::process::exit(1);
        }
    }
}

/// It is `async` so that it runs off the window's thread.
#[tauri::command]
async fn handle(
    window: WebviewWindow,
    host: State<'_, Host>,
    request: Request,
) -> Result<Response, SessionError> {
    tokio::task::block_in_place(|| host.handle(request, &mut SystemDialogs(window)))
}

fn start_host(app: AppHandle, args: &Args) -> Result<Host, Box<dyn Error + Send + Sync>> {
    let data_folder = data_folder::of(&app)?;
    let startup = Startup {
        settings_store: Box::new(PluginStore::new(&app, &data_folder.join(StoredSettings::FILE))?),
        data_folder,
        start: args.start(),
        environment: Environment {
            transformer: Arc::new(transformer::of(&app)),
            ..Environment::real()
        },
        look: args.view.map(|look| look.name().to_owned()),
        is_phone: cfg!(mobile),
        has_window: true,
    };
    let runtime = tauri::async_runtime::handle().inner().clone();
    // An event can only go unheard while the window is opening or closing.
    Ok(Host::start(startup, runtime, move |event| _ = app.emit("event", event)))
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match (event, app.try_state::<Host>()) {
        #[cfg(any(target_os = "macos", mobile))]
        (RunEvent::Opened { urls }, _) => {
            for url in urls {
                // Android cannot open a file on the thread that delivers its events.
                let app = app.clone();
                tauri::async_runtime::spawn_blocking(move || {
                    incoming::open_or_import(&app, vec![dialogs::to_user_file(&app, url.into())]);
                });
            }
        }
        (RunEvent::WindowEvent { event, .. }, Some(_)) => platform::on_window_event(app, event),
        (RunEvent::Exit, Some(host)) => host.suspend(),
        _ => {}
    }
}
