//! A session at work: shared between threads, thinking in the background, and saving itself.

mod autosave;
mod export;
mod library;
mod opening;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

use dipan_engine::Cancel;
use dipan_store::{DataFolder, FileFault, Settings, StoredSettings};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep_until};

use self::autosave::{Autosave, ProgressFile};
pub use self::export::{Document, Export, Picture};
pub use self::library::{FileCommand, List};
use self::opening::Opened;
pub(crate) use self::opening::OpenedView;
use crate::job::Ticket;
use crate::{
    Answer, Command, Job, Notice, Opponents, Outside, Problem, Session, Setup, SetupHints,
    TreeView, TreeWindow, View,
};

/// An instant reply would be on the board before the user has seen their own stone.
const PAUSE_MS: Range<u64> = 450..900;

/// What the app opens with.
#[derive(Clone, Debug)]
pub enum Start {
    LastGame,
    Demo,
    File(PathBuf),
}

/// Clones share one session.
#[derive(Clone)]
pub struct Host(Arc<Shared>);

struct Shared {
    inner: Mutex<Inner>,
    folder: DataFolder,
    opponents: Arc<Opponents>,
    runtime: Handle,
    emit: Box<dyn Fn(View) + Send + Sync>,
}

#[derive(Default)]
struct Inner {
    session: Session,
    autosave: Autosave,
    progress: ProgressFile,
    opened: Option<Opened>,
    running: Vec<(Ticket, Cancel)>,
    /// While the app is out of sight, nothing thinks.
    is_suspended: bool,
}

impl Host {
    /// `emit` gets the views that no command asked for, such as the one after the computer's move.
    /// A resumed game waits for the first call of [`Host::view`], so that its opponent can be set up.
    pub fn start(
        data_folder: PathBuf,
        start: Start,
        runtime: Handle,
        emit: impl Fn(View) + Send + Sync + 'static,
    ) -> Host {
        let host = Host(Arc::new_cyclic(|shared: &Weak<Shared>| {
            let shared = Weak::clone(shared);
            let on_fault_change =
                move || shared.upgrade().into_iter().for_each(|it| Host(it).announce(|_| {}));
            let folder = DataFolder::open(data_folder, on_fault_change);
            let opponents = Arc::new(Opponents::new(rand::random()));
            Shared { inner: Mutex::default(), folder, opponents, runtime, emit: Box::new(emit) }
        }));
        {
            let inner = &mut *host.0.inner.lock();
            inner.progress = ProgressFile::load(host.folder(), &mut inner.session);
        }
        let opened = match start {
            Start::LastGame => None,
            Start::Demo => Some(host.command(Command::OpenDemo)),
            Start::File(path) => Some(host.open(&path)),
        };
        if !matches!(opened, Some(Ok(_))) {
            let mut inner = host.0.inner.lock();
            let resume = |path| Autosave::load(host.folder(), path, &mut inner.session);
            inner.autosave = host.folder().latest_game().and_then(resume).unwrap_or_default();
            let failure = opened.and_then(Result::err).map(|problem| Notice::Failed { problem });
            inner.session.notices.extend(failure);
        }
        host
    }

    pub fn folder(&self) -> &DataFolder {
        &self.0.folder
    }

    pub fn opponents(&self) -> &Opponents {
        &self.0.opponents
    }

    pub fn view(&self) -> View {
        self.follow_up(&mut self.0.inner.lock())
    }

    pub fn command(&self, command: Command) -> Result<View, Problem> {
        let mut inner = self.0.inner.lock();
        inner.session.apply(command)?;
        Ok(self.follow_up(&mut inner))
    }

    pub fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, Problem> {
        self.0.inner.lock().session.setup_hints(setup)
    }

    pub fn tree(&self, window: TreeWindow) -> TreeView {
        self.0.inner.lock().session.tree(window)
    }

    /// Takes up those settings that are not the front end's business alone.
    pub fn configure(&self, settings: &Settings) {
        self.opponents().configure(Outside::from(settings));
        if self.0.inner.lock().session.sight.prefers_distance == settings.reading_map {
            self.announce(|inner| inner.session.sight.prefers_distance = !settings.reading_map);
        }
    }

    /// Sets an unusable settings file aside and tells the user. Returns whether the file's place
    /// is now safe to load from and write to.
    pub fn vet_settings(&self) -> bool {
        let file = self.folder().settings_path();
        let Err(fault) = StoredSettings::check(&file) else { return true };
        let path = autosave::set_aside(self.folder(), &file);
        self.0.inner.lock().session.notices.push(match fault {
            FileFault::Damaged => Notice::SettingsDamaged { path },
            FileFault::NewerFormat => Notice::SettingsTooNew { path },
        });
        !file.exists()
    }

    /// Stops thinking and waits for the last save, so that the process may be ended at any time.
    pub fn suspend(&self) {
        self.0.inner.lock().is_suspended = true;
        self.view();
        self.folder().flush();
    }

    pub fn wake(&self) {
        self.0.inner.lock().is_suspended = false;
        self.view();
    }

    fn deliver(&self, answer: Answer) {
        self.announce(|inner| {
            // The same ticket may be wanted again, as when a reading has made room by forgetting another.
            inner.running.retain(|(ticket, _)| *ticket != answer.ticket);
            inner.session.receive(answer);
        });
    }

    fn announce(&self, change: impl FnOnce(&mut Inner)) {
        let mut inner = self.0.inner.lock();
        change(&mut inner);
        inner.session.revise();
        let view = self.follow_up(&mut inner);
        drop(inner);
        (self.0.emit)(view);
    }

    /// Brings the save and the worker in line with the session.
    fn follow_up(&self, inner: &mut Inner) -> View {
        inner.autosave.update(self.folder(), &inner.session);
        inner.progress.update(self.folder(), &inner.session);
        inner.opened.take_if(|opened| opened.game_number != inner.session.game_number);
        let wanted = if inner.is_suspended { Vec::new() } else { inner.session.tickets() };
        for (_, cancel) in inner.running.extract_if(.., |(ticket, _)| !wanted.contains(ticket)) {
            cancel.cancel();
        }
        for ticket in wanted {
            if inner.running.iter().all(|(running, _)| *running != ticket) {
                inner.running.push((ticket, self.spawn(inner.session.job_for(ticket))));
            }
        }
        let seats = inner.session.game.seats();
        self.opponents().dismiss_unless_seated([seats.black, seats.white]);
        let mut view = inner.session.view();
        view.opened = inner.opened.as_ref().map(|opened| opened.view.clone());
        view.save_fault = self.folder().fault();
        view
    }

    fn spawn(&self, job: Job) -> Cancel {
        let cancel = Cancel::default();
        let (shared, signal) = (Arc::downgrade(&self.0), cancel.clone());
        let opponents = Arc::clone(&self.0.opponents);
        let is_move = matches!(job.ticket, Ticket::Move { .. });
        let pause = Duration::from_millis(rand::random_range(PAUSE_MS));
        self.0.runtime.spawn(async move {
            let not_before = Instant::now() + pause;
            let worker_signal = signal.clone();
            let work = tokio::task::spawn_blocking(move || job.run(&opponents, &worker_signal));
            let Ok(Ok(answer)) = work.await else { return };
            if is_move {
                sleep_until(not_before).await;
            }
            if let (Ok(()), Some(shared)) = (signal.check(), shared.upgrade()) {
                Host(shared).deliver(answer);
            }
        });
        cancel
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
