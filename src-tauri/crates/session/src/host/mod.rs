//! A session at work: shared between threads, thinking in the background, and saving itself.
//!
//! The host does its I/O first, then hands the session one input under the lock, and carries out
//! the effects. Whatever is slow works on a copy of the game, outside the lock.

mod alarm;
mod autosave;
mod backup;
mod batch;
mod books;
mod engine;
mod export;
mod folders;
mod import;
mod library;
mod list;
mod log;
mod network;
mod opening;
mod players;
mod restore;
mod room;
mod roster;
mod sheet;
mod step;
mod stored;
mod thumbnail;
mod workers;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use dipan_store::{DataFolder, Progress, Settings};
use parking_lot::Mutex;
use serde::Serialize;
use tokio::runtime::Handle;

pub use self::export::{Document, Export, Picture};
pub use self::import::Source;
pub use self::library::FileCommand;
pub use self::list::{GameList, List};
pub use self::players::PlayerCommand;
pub use self::restore::Restored;
pub use self::room::RoomCommand;
pub use self::roster::Roster;
pub use self::sheet::{PaperSize, Printed};
use self::step::Inner;
use crate::command::Command;
use crate::environment::Environment;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::Opponents;
use crate::profile::{SetupHints, Syllabus, pupil};
use crate::session::{Input, Unvetted};
use crate::setup::{LevelInfo, Setup};
use crate::table::tree::{TreeView, TreeWindow};
use crate::view::View;

/// What the app opens with.
#[derive(Clone, Debug)]
pub enum Start {
    LastGame,
    Demo,
    File(PathBuf),
}

/// All that a front end needs to begin.
#[derive(Serialize)]
pub struct Launch {
    view: View,
    settings: Settings,
    /// How to look at the board this once, whatever the settings say.
    look: Option<String>,
    games_folder: String,
    /// The Classic levels.
    levels: Vec<LevelInfo>,
    /// Those that "Match my level" seats, weakest first.
    ladder: Vec<LevelInfo>,
    is_phone: bool,
}

/// Clones share one session.
#[derive(Clone)]
pub struct Host(Arc<Shared>);

struct Shared {
    inner: Mutex<Inner>,
    /// Held through a command and its I/O, so that the user's commands happen one by one.
    turnstile: Mutex<()>,
    settings: Mutex<stored::SettingsFile>,
    folder: DataFolder,
    opponents: Arc<Opponents>,
    environment: Environment,
    runtime: Handle,
    started: Instant,
    is_asleep: AtomicBool,
    emit: Box<dyn Fn(View) + Send + Sync>,
}

/// A host for callbacks, which must not keep it alive.
#[derive(Clone)]
struct WeakHost(Weak<Shared>);

impl WeakHost {
    /// `None` once the host is gone.
    fn with<T>(&self, work: impl FnOnce(&Host) -> T) -> Option<T> {
        Some(work(&Host(self.0.upgrade()?)))
    }
}

impl Host {
    /// `emit` gets the views that no command asked for, such as the one after the computer's move.
    pub fn start(
        data_folder: PathBuf,
        start: Start,
        runtime: Handle,
        emit: impl Fn(View) + Send + Sync + 'static,
    ) -> Host {
        let environment = Environment::real();
        let host = Host(Arc::new_cyclic(|shared| {
            let host = WeakHost(Weak::clone(shared));
            Shared {
                inner: Mutex::new(Inner::new(environment.clone())),
                turnstile: Mutex::default(),
                settings: Mutex::default(),
                folder: DataFolder::open(data_folder, move || _ = host.with(Host::follow_folder)),
                opponents: Arc::new(Opponents::new(environment.seed)),
                environment,
                runtime,
                started: Instant::now(),
                is_asleep: AtomicBool::new(false),
                emit: Box::new(emit),
            }
        }));
        host.log_start();
        host.load_stored();
        let opened = match start {
            Start::LastGame => None,
            Start::Demo => Some(host.command(Command::OpenDemo)),
            Start::File(path) => Some(host.open(&path)),
        };
        if !matches!(opened, Some(Ok(_))) {
            host.resume_latest();
            let failure = opened.and_then(Result::err).map(|problem| Notice::Failed { problem });
            _ = host.step(Input::Notices(failure.into_iter().collect()));
        }
        host
    }

    pub fn launch(&self, look: Option<&str>, is_phone: bool) -> Launch {
        Launch {
            view: self.view(),
            settings: self.settings(),
            look: look.map(str::to_owned),
            games_folder: self.folder().games_path().display().to_string(),
            levels: LevelInfo::classic(),
            ladder: LevelInfo::ladder(),
            is_phone,
        }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.0.folder
    }

    pub fn opponents(&self) -> &Opponents {
        &self.0.opponents
    }

    pub fn view(&self) -> View {
        self.locked(|inner| self.view_of(inner))
    }

    pub fn command(&self, command: Command) -> Result<View, SessionError> {
        self.in_turn(|| match command {
            Command::OpenDemo => self.open_demo(),
            _ => self.step(Input::Command(Unvetted::new(command, || self.game()).vet()?)),
        })
    }

    pub fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, SessionError> {
        self.locked(|inner| inner.session.setup_hints(setup))
    }

    pub fn syllabus(&self) -> Syllabus {
        let (progress, today) = self.locked(|inner| {
            let profile = inner.session.profile();
            (profile.progress().clone(), profile.today())
        });
        Syllabus::new(pupil(&progress, today), self.folder().books())
    }

    pub fn tree(&self, window: TreeWindow) -> TreeView {
        self.locked(|inner| inner.session.table().tree()).view(window)
    }

    /// Stops thinking and waits for the last save, so that the process may be ended at any time.
    pub fn suspend(&self) {
        self.locked(|inner| inner.batch.iter_mut().for_each(batch::Batch::stop));
        _ = self.step(Input::Asleep(true));
        self.0.is_asleep.store(true, Ordering::Relaxed);
        self.folder().flush();
        // That may have been the first chance to write since the folder was freed.
        self.load_stored();
        self.folder().flush();
    }

    /// Any command does this too, since a phone does not tell of the end of every interruption.
    pub fn wake(&self) {
        if self.0.is_asleep.swap(false, Ordering::Relaxed) {
            self.announce(Input::Asleep(false));
        }
    }

    /// The longest that anything has held the session's lock since the last call, for benchmarks.
    pub fn take_longest_hold(&self) -> Duration {
        std::mem::take(&mut self.0.inner.lock().longest_hold)
    }

    fn now(&self) -> chrono::DateTime<chrono::FixedOffset> {
        (self.0.environment.wall_clock)()
    }

    /// A copy, to work on outside the lock.
    fn game(&self) -> Game {
        self.locked(|inner| inner.session.table().game().clone())
    }

    fn progress(&self) -> Progress {
        self.locked(|inner| inner.session.profile().progress().clone())
    }

    fn downgrade(&self) -> WeakHost {
        WeakHost(Arc::downgrade(&self.0))
    }
}
