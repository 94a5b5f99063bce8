//! One step under the session's lock: an input goes in, and its effects are carried out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use dipan_lan::Departure;

use super::Host;
use super::alarm::Alarm;
use super::autosave::Autosave;
use super::batch::Batch;
use super::import::Import;
use super::opening::Opened;
use super::room::Connection;
use super::stored::ProgressFile;
use super::workers::Workers;
use crate::effect::Effect;
use crate::error::{Notice, SessionError};
use crate::session::{Input, Session};
use crate::view::View;

/// What the lock guards.
pub(super) struct Inner {
    pub(super) session: Session,
    pub(super) autosave: Autosave,
    pub(super) progress: ProgressFile,
    pub(super) opened: Option<Opened>,
    pub(super) workers: Workers,
    pub(super) batch: Option<Batch>,
    pub(super) import: Option<Import>,
    pub(super) connection: Connection,
    pub(super) longest_hold: Duration,
    pub(super) alarm: Alarm,
    deferred: Vec<Deferred>,
}

type Deferred = Box<dyn FnOnce(&Host) + Send>;

impl Inner {
    pub(super) fn new(environment: crate::environment::Environment) -> Inner {
        Inner {
            workers: Workers::new(environment.seed),
            session: Session::new(environment),
            autosave: Autosave::default(),
            progress: ProgressFile::default(),
            opened: None,
            batch: None,
            import: None,
            connection: Connection::default(),
            longest_hold: Duration::ZERO,
            alarm: Alarm::default(),
            deferred: Vec::new(),
        }
    }

    /// Leaves work until the lock is free: what is slow, and what wakes a busy thread, to which the
    /// system would give the core of the lock's holder.
    pub(super) fn defer(&mut self, work: impl FnOnce(&Host) + Send + 'static) {
        self.deferred.push(Box::new(work));
    }

    pub(super) fn set_opened(&mut self, opened: Option<Opened>) {
        // A collection can take long to free.
        let old = std::mem::replace(&mut self.opened, opened);
        self.defer(|_| drop(old));
    }
}

impl Host {
    /// Whoever looks at the session finds its clocks up to date.
    pub(super) fn locked<T>(&self, work: impl FnOnce(&mut Inner) -> T) -> T {
        let batch = self.folder().batch();
        let mut inner = self.0.inner.lock();
        let now = Instant::now();
        let has_slept = inner.alarm.take_overslept(now);
        let time = if has_slept { Input::TimeAfterSleep } else { Input::Time };
        if let Ok(effects) = inner.session.handle(time(now - self.0.started)) {
            self.carry_out(&mut inner, effects);
        }
        let result = work(&mut inner);
        let deferred = std::mem::take(&mut inner.deferred);
        inner.longest_hold = inner.longest_hold.max(now.elapsed());
        drop((inner, batch));
        deferred.into_iter().for_each(|work| work(self));
        result
    }

    pub(super) fn step(&self, input: Input) -> Result<View, SessionError> {
        self.locked(|inner| self.feed(inner, input))
    }

    /// For an input that no command is waiting on.
    pub(super) fn announce(&self, input: Input) {
        self.emit_after(|| self.step(input));
    }

    pub(super) fn emit_after(&self, step: impl FnOnce() -> Result<View, SessionError>) {
        let tell = |problem| self.step(Input::Notices(vec![Notice::Failed { problem }]));
        if let Ok(view) = caught(step).or_else(|problem| caught(|| tell(problem))) {
            (self.0.emit)(view);
        }
    }

    /// For one of the user's commands. If it panics, it is refused and the app goes on.
    pub(super) fn in_turn<T>(
        &self,
        command: impl FnOnce() -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        let _turn = self.0.turnstile.lock();
        self.wake();
        caught(command).inspect_err(|error| self.log_refusal(error))
    }

    pub(super) fn feed(&self, inner: &mut Inner, input: Input) -> Result<View, SessionError> {
        let effects = inner.session.handle(input)?;
        self.carry_out(inner, effects);
        self.follow_room(inner);
        for (job, cancel, pause) in inner.workers.follow(&inner.session, self) {
            inner.defer(move |host| host.spawn(job, cancel, pause));
        }
        inner.alarm.set(inner.session.alarm(), self);
        Ok(self.view_of(inner))
    }

    pub(super) fn view_of(&self, inner: &Inner) -> View {
        let mut view = inner.session.view();
        view.set_files(inner.opened.as_ref().map(Opened::view), self.folder().fault());
        view.set_batch(inner.batch.as_ref().map(|batch| batch.view));
        view.set_import(inner.import.as_ref().map(|import| import.view.clone()));
        view
    }

    fn carry_out(&self, inner: &mut Inner, effects: Vec<Effect>) {
        let folder = self.folder();
        for effect in effects {
            match effect {
                Effect::NewFile => {
                    inner.autosave.switch_to(None, folder);
                    inner.set_opened(None);
                }
                Effect::Save(game) => inner.autosave.save(*game, folder),
                Effect::Trash(game) => inner.autosave.trash(&game, folder),
                Effect::SaveProgress(progress) => inner.progress.save(*progress, folder),
                Effect::Send(game, act) => inner.connection.send(&game, act),
                Effect::GiveUpSeat => inner.connection.close(Departure::ForGood, &self.0.runtime),
                Effect::Log(notice) => inner.defer(move |host| host.log("notice", &notice)),
                Effect::Free(table) => inner.defer(|_| drop(table)),
            }
        }
    }
}

pub(super) fn caught<T>(work: impl FnOnce() -> Result<T, SessionError>) -> Result<T, SessionError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(SessionError::internal("command")))
}
