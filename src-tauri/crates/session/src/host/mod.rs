//! A session at work: shared between threads, thinking in the background, and saving itself.

mod autosave;
mod export;
mod library;
mod network;
mod opening;
mod room;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use dipan_engine::Cancel;
use dipan_lan::Link;
use dipan_store::{DataFolder, FileFault, Settings, StoredSettings};
use parking_lot::{Mutex, MutexGuard};
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep_until};

use self::autosave::{Autosave, ProgressFile};
pub use self::export::{Document, Export, Picture};
pub use self::library::{FileCommand, List};
use self::opening::Opened;
pub(crate) use self::opening::OpenedView;
pub use self::room::RoomCommand;
use crate::job::Ticket;
use crate::{
    Answer, Command, Job, Notice, Opponents, Outside, Problem, Session, Setup, SetupHints,
    Syllabus, TreeView, TreeWindow, View,
};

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
    started: Instant,
    emit: Box<dyn Fn(View) + Send + Sync>,
}

#[derive(Default)]
struct Inner {
    session: Session,
    autosave: Autosave,
    progress: ProgressFile,
    opened: Option<Opened>,
    running: Vec<(Ticket, Cancel)>,
    /// With the number of the session's visit. It is `None` if it could not be started.
    link: Option<(u64, Option<Link>)>,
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
            Shared {
                inner: Mutex::default(),
                folder,
                opponents,
                runtime,
                started: Instant::now(),
                emit: Box::new(emit),
            }
        }));
        {
            let inner = &mut *host.lock();
            inner.progress = ProgressFile::load(host.folder(), &mut inner.session);
        }
        let opened = match start {
            Start::LastGame => None,
            Start::Demo => Some(host.command(Command::OpenDemo)),
            Start::File(path) => Some(host.open(&path)),
        };
        if !matches!(opened, Some(Ok(_))) {
            let mut inner = host.lock();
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
        self.follow_up(&mut self.lock())
    }

    pub fn command(&self, command: Command) -> Result<View, Problem> {
        let mut inner = self.lock();
        inner.session.apply(command)?;
        Ok(self.follow_up(&mut inner))
    }

    pub fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, Problem> {
        self.lock().session.setup_hints(setup)
    }

    pub fn syllabus(&self) -> Syllabus {
        self.lock().session.syllabus()
    }

    pub fn tree(&self, window: TreeWindow) -> TreeView {
        self.lock().session.tree(window)
    }

    /// Takes up those settings that are not the front end's business alone.
    pub fn configure(&self, settings: &Settings) {
        let mut outside = Outside::from(settings);
        outside.network = outside.network.map(|named| self.folder().locate_network(named));
        self.opponents().configure(outside);
        let has_changed = self.lock().session.configure(settings);
        if has_changed {
            self.announce(|_| {});
        }
    }

    /// Sets an unusable settings file aside and tells the user. Returns whether the file's place
    /// is now safe to load from and write to.
    pub fn vet_settings(&self) -> bool {
        let file = self.folder().settings_path();
        let Err(fault) = StoredSettings::check(&file) else { return true };
        let path = autosave::set_aside(self.folder(), &file);
        self.lock().session.notices.push(match fault {
            FileFault::Damaged => Notice::SettingsDamaged { path },
            FileFault::NewerFormat => Notice::SettingsTooNew { path },
        });
        !file.exists()
    }

    /// Stops thinking and waits for the last save, so that the process may be ended at any time.
    pub fn suspend(&self) {
        let mut inner = self.lock();
        inner.session.is_asleep = true;
        inner.session.beats += u64::from(inner.session.game.time_control().is_some());
        drop(inner);
        self.view();
        self.folder().flush();
    }

    pub fn wake(&self) {
        self.announce(|inner| inner.session.is_asleep = false);
    }

    /// Whoever looks at the session finds its clocks up to date.
    fn lock(&self) -> MutexGuard<'_, Inner> {
        let mut inner = self.0.inner.lock();
        inner.session.set_time(self.0.started.elapsed());
        inner
    }

    fn deliver(&self, answer: Answer) {
        self.announce(|inner| {
            // The same ticket may be wanted again, as when a reading has made room by forgetting another.
            inner.running.retain(|(ticket, _)| *ticket != answer.ticket);
            inner.session.receive(answer);
        });
    }

    fn announce(&self, change: impl FnOnce(&mut Inner)) {
        let mut inner = self.lock();
        change(&mut inner);
        inner.session.revise();
        let view = self.follow_up(&mut inner);
        drop(inner);
        (self.0.emit)(view);
    }

    /// Brings the save and the worker in line with the session.
    fn follow_up(&self, inner: &mut Inner) -> View {
        self.follow_room(inner);
        inner.autosave.update(self.folder(), &inner.session);
        inner.progress.update(self.folder(), &inner.session);
        inner.opened.take_if(|opened| opened.game_number != inner.session.game_number);
        let wanted = inner.session.tickets();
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
        view.opened = inner
            .opened
            .as_ref()
            .filter(|_| inner.session.practice.is_none())
            .map(|opened| opened.view.clone());
        view.save_fault = self.folder().fault();
        view
    }

    fn spawn(&self, job: Job) -> Cancel {
        let cancel = Cancel::default();
        let (shared, signal) = (Arc::downgrade(&self.0), cancel.clone());
        let opponents = Arc::clone(&self.0.opponents);
        self.0.runtime.spawn(async move {
            let not_before = Instant::now() + job.pause;
            let worker_signal = signal.clone();
            let work = tokio::task::spawn_blocking(move || job.run(&opponents, &worker_signal));
            let Ok(Ok(answer)) = work.await else { return };
            if Instant::now() < not_before {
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
