//! A session at work: shared between threads, thinking in the background, and saving itself.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::Duration;

use dipan_engine::Cancel;
use dipan_store::{DataFolder, FileFault, StoredSettings};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep_until};

use crate::autosave::{self, Autosave, ProgressFile};
use crate::game::Game;
use crate::job::{Task, Ticket};
use crate::{Command, Job, Notice, Opponents, Problem, Session, Setup, SetupHints, View};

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
    running: Option<(Ticket, Cancel)>,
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
            inner.autosave = Autosave::resume(host.folder(), &mut inner.session);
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

    /// Opens a copy of the file's first game. The file itself is only read.
    pub fn open(&self, path: &Path) -> Result<View, Problem> {
        let file = file_name(path);
        let read = dipan_record::read_file(path);
        let read = read.map_err(|cause| Problem::CannotOpen { file: file.clone(), cause })?;
        let game = Game::import(read.first);
        let mut inner = self.0.inner.lock();
        inner.session.begin(game);
        let notices = &mut inner.session.notices;
        if !read.others.is_empty() {
            notices
                .push(Notice::OpenedFirstGame { file: file.clone(), games: 1 + read.others.len() });
        }
        if !read.warnings.is_empty() {
            notices.push(Notice::OpenedWithWarnings { file, warnings: read.warnings });
        }
        Ok(self.follow_up(&mut inner))
    }

    /// Opens a file that the system handed over, and emits the view either way.
    pub fn open_unasked(&self, path: &Path) {
        let failure = self.open(path).err().map(|problem| Notice::Failed { problem });
        self.announce(|session| session.notices.extend(failure));
    }

    pub fn export(&self, path: &Path) -> Result<(), Problem> {
        let text = self.0.inner.lock().session.export();
        dipan_store::replace_file(path, &text).map_err(|error| Problem::CannotExport {
            file: file_name(path),
            cause: error.to_string(),
        })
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

    /// Stops thinking and waits for the last save.
    pub fn shut_down(&self) {
        if let Some((_, cancel)) = &self.0.inner.lock().running {
            cancel.cancel();
        }
        self.folder().flush();
    }

    fn announce(&self, change: impl FnOnce(&mut Session)) {
        let mut inner = self.0.inner.lock();
        change(&mut inner.session);
        inner.session.revision += 1;
        let view = self.follow_up(&mut inner);
        drop(inner);
        (self.0.emit)(view);
    }

    /// Brings the save and the worker in line with the session.
    fn follow_up(&self, inner: &mut Inner) -> View {
        inner.autosave.update(self.folder(), &inner.session);
        inner.progress.update(self.folder(), &inner.session);
        let wanted = inner.session.ticket();
        if let Some((_, cancel)) = inner.running.take_if(|(ticket, _)| Some(*ticket) != wanted) {
            cancel.cancel();
        }
        if inner.running.is_none() {
            inner.running = inner.session.job().map(|job| (job.ticket, self.spawn(job)));
        }
        let seats = inner.session.game.seats();
        self.opponents().dismiss_unless_seated([seats.black, seats.white]);
        let mut view = inner.session.view();
        view.save_fault = self.folder().fault();
        view
    }

    fn spawn(&self, job: Job) -> Cancel {
        let cancel = Cancel::default();
        let (shared, signal) = (Arc::downgrade(&self.0), cancel.clone());
        let opponents = Arc::clone(&self.0.opponents);
        let is_move = matches!(job.ticket.task, Task::Move(_));
        let pause = Duration::from_millis(if is_move { rand::random_range(PAUSE_MS) } else { 0 });
        self.0.runtime.spawn(async move {
            let not_before = Instant::now() + pause;
            let worker_signal = signal.clone();
            let work = tokio::task::spawn_blocking(move || job.run(&opponents, &worker_signal));
            let Ok(Ok(answer)) = work.await else { return };
            sleep_until(not_before).await;
            if let (Ok(()), Some(shared)) = (signal.check(), shared.upgrade()) {
                Host(shared).announce(|session| session.receive(answer));
            }
        });
        cancel
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
