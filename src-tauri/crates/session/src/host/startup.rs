//! Starts the host, puts it to sleep and wakes it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Instant;

use dipan_store::DataFolder;
use parking_lot::Mutex;
use serde_json::Map;
use tokio::runtime::Handle;

use super::lock::{Host, HostState, SharedHost, WeakHost};
use super::messages::{Device, Event, Launch};
use super::settings::{SettingsFile, SettingsStore};
use crate::command::Command;
use crate::environment::Environment;
use crate::error::{Notice, SessionError};
use crate::opponents::Opponents;
use crate::services::log;
use crate::services::task::TaskKind;
use crate::services::user_files::UserFile;
use crate::session::Input;
use crate::setup::LevelInfo;
use crate::view::View;

/// What the app opens with.
#[derive(Clone, Debug)]
pub enum InitialGame {
    LastGame,
    Demo,
    File(PathBuf),
}

pub struct Startup {
    pub data_folder: PathBuf,
    pub start: InitialGame,
    pub environment: Environment,
    pub settings_store: Box<dyn SettingsStore>,
    /// How to show the board this once, whatever the settings say.
    pub look: Option<String>,
    pub is_phone: bool,
    /// Most thinking then waits for [`Request::Shown`](super::Request::Shown).
    pub has_window: bool,
}

impl Startup {
    /// Suits a program without a window.
    pub fn new(data_folder: PathBuf, start: InitialGame, environment: Environment) -> Startup {
        let settings_store = Box::new(Map::new());
        Startup {
            data_folder,
            start,
            environment,
            settings_store,
            look: None,
            is_phone: false,
            has_window: false,
        }
    }
}

impl Host {
    /// `emit` gets what no request asked for, such as the view after the computer's move.
    pub fn start(
        startup: Startup,
        runtime: Handle,
        emit: impl Fn(Event) + Send + Sync + 'static,
    ) -> Host {
        let Startup { data_folder, start, environment, settings_store, look, is_phone, has_window } =
            startup;
        let host = Host(Arc::new_cyclic(|shared| {
            let host = WeakHost(Weak::clone(shared));
            let on_change = move || _ = host.with(Host::on_folder_change);
            SharedHost {
                state: Mutex::new(HostState::new(&environment, has_window)),
                command_lock: Mutex::default(),
                settings: Mutex::new(SettingsFile::new(settings_store)),
                previewed_backup: Mutex::default(),
                real_board: Mutex::default(),
                pattern_index: Mutex::default(),
                desk: Mutex::default(),
                presentation: Mutex::default(),
                tasks: Mutex::default(),
                folder: Arc::new(DataFolder::open(data_folder, on_change)),
                opponents: Arc::new(Opponents::new(&environment)),
                environment,
                runtime,
                started: Instant::now(),
                is_asleep: AtomicBool::new(false),
                emit: Box::new(emit),
                look,
                is_phone,
            }
        }));
        log::start(host.folder());
        host.load_stored_files_once_per_lock();
        host.open_first_game(start);
        host
    }

    /// Has every panic of the process written to the data folder's log.
    pub fn log_panics(&self) {
        log::install_panic_hook(Arc::downgrade(&self.0.folder));
    }

    /// Stops thinking and waits for the last save, so that the process may be ended at any time.
    pub fn suspend(&self) {
        self.cancel_task(TaskKind::Review);
        _ = self.apply_input(Input::Asleep(true));
        self.0.is_asleep.store(true, Ordering::Relaxed);
        self.flush();
    }

    /// Any command does this too, since a phone does not report the end of every interruption.
    pub fn wake(&self) {
        if self.0.is_asleep.swap(false, Ordering::Relaxed) {
            self.apply_input_and_emit(Input::Asleep(false));
            self.resume_listening();
        }
    }

    pub(super) fn launch_data(&self) -> Launch {
        let view = self.view();
        let tasks = self.0.tasks.lock().reports.clone();
        Launch {
            view,
            notices: self.with_state(|state| state.notices.clone()),
            tasks,
            settings: self.settings(),
            device: Device {
                look: self.0.look.clone(),
                games_folder: self.folder().games_folder_path().display().to_string(),
                classic_levels: LevelInfo::classic(),
                ladder: LevelInfo::ladder(),
                has_transformer: self.opponents().expects_transformer(),
                is_phone: self.0.is_phone,
            },
        }
    }

    pub(super) fn start_waiting_jobs(&self) -> Result<View, SessionError> {
        self.with_state(|state| state.workers.is_launching = false);
        self.apply_input(Input::Refresh)
    }

    /// Falls back on the last game if the one that was asked for cannot be opened.
    fn open_first_game(&self, start: InitialGame) {
        let opened = match start {
            InitialGame::LastGame => None,
            InitialGame::Demo => Some(self.command(Command::OpenDemo)),
            InitialGame::File(path) => {
                Some(self.with_command_lock(|| self.open_users_file(UserFile::Path(path))))
            }
        };
        if !matches!(opened, Some(Ok(_))) {
            if let Some(path) = self.folder().latest_game() {
                _ = self.load(path);
            }
            self.notify(opened.and_then(Result::err).map(Notice::from).into_iter().collect());
        }
    }
}
