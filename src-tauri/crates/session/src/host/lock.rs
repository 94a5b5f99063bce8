//! What the host holds, and one step under the session's lock: an input goes in, and its effects
//! are carried out.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset};
use dipan_engine::Cancel;
use dipan_lan::Departure;
use dipan_learn::Pupil;
use dipan_store::{DataFolder, Key, Progress};
use parking_lot::Mutex;
use tokio::runtime::Handle;

use super::alarm::Alarm;
use super::link::RoomLink;
use super::messages::{Event, Notices, Tasks};
use super::settings::SettingsFile;
use super::workers::{JobToStart, Workers};
use crate::effect::Effect;
use crate::environment::Environment;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::Opponents;
use crate::profile::pupil;
use crate::services::autosave::Autosave;
use crate::services::desk::travel::CheckedAnswers;
use crate::services::log;
use crate::services::opened_file::OpenedFileContents;
use crate::services::pattern_search::PlayersIndex;
use crate::services::presentation::Presentation;
use crate::services::real_board::RealBoard;
use crate::services::restore::CheckedBackup;
use crate::services::task::TaskKind;
use crate::session::{Input, Session};
use crate::view::View;

/// Clones share one session.
#[derive(Clone)]
pub struct Host(pub(super) Arc<SharedHost>);

/// A handle for callbacks and threads, which must not keep the host alive.
#[derive(Clone)]
pub(super) struct WeakHost(pub(super) Weak<SharedHost>);

pub(super) struct SharedHost {
    pub(super) state: Mutex<HostState>,
    /// It is held through a command and its I/O, so that the user's commands happen one by one.
    pub(super) command_lock: Mutex<()>,
    pub(super) settings: Mutex<SettingsFile>,
    /// The backup whose preview the user is looking at.
    pub(super) previewed_backup: Mutex<Option<CheckedBackup>>,
    /// The real board that is being checked, or that the game on the board began with.
    pub(super) real_board: Mutex<Option<RealBoard>>,
    /// It is loaded when the user first searches by pattern.
    pub(super) pattern_index: Mutex<Option<PlayersIndex>>,
    pub(super) desk: Mutex<DeskState>,
    pub(super) presentation: Mutex<Option<Presentation>>,
    pub(super) tasks: Mutex<TaskRegistry>,
    pub(super) folder: Arc<DataFolder>,
    pub(super) opponents: Arc<Opponents>,
    pub(super) environment: Environment,
    pub(super) runtime: Handle,
    pub(super) started: Instant,
    pub(super) is_asleep: AtomicBool,
    pub(super) look: Option<String>,
    pub(super) emit: Box<dyn Fn(Event) + Send + Sync>,
    pub(super) is_phone: bool,
}

/// What the session's lock guards.
pub(super) struct HostState {
    pub(super) session: Session,
    pub(super) autosave: Autosave,
    /// The file that the game on the board came from.
    pub(super) opened: Option<OpenedFileContents>,
    pub(super) link: RoomLink,
    /// The notices as the front end last heard them.
    pub(super) notices: Notices,
    pub(super) workers: Workers,
    alarm: Alarm,
    longest_hold: Duration,
    deferred: Vec<DeferredWork>,
}

type DeferredWork = Box<dyn FnOnce(&Host) + Send>;

/// Tasks have a lock of their own, so that their progress never holds up the session.
#[derive(Default)]
pub(super) struct TaskRegistry {
    pub(super) reports: Tasks,
    pub(super) running: Vec<RunningTask>,
}

/// What the desk remembers while the app runs.
#[derive(Default)]
pub(super) struct DeskState {
    /// The player who has given the PIN, and when they last used the desk.
    pub(super) unlocked: Option<(Key, DateTime<FixedOffset>)>,
    /// These files of answers wait for the teacher to say whose they are.
    pub(super) waiting: VecDeque<CheckedAnswers>,
}

pub(super) struct RunningTask {
    pub(super) kind: TaskKind,
    /// It tells this task from one of the same kind that was dropped and has not ended yet.
    pub(super) number: u32,
    pub(super) cancel: Cancel,
}

impl WeakHost {
    /// Gives `None` once the host is gone.
    pub(super) fn with<T>(&self, work: impl FnOnce(&Host) -> T) -> Option<T> {
        Some(work(&Host(self.0.upgrade()?)))
    }
}

impl HostState {
    pub(super) fn new(environment: &Environment, has_window: bool) -> HostState {
        HostState {
            session: Session::new(environment.clone()),
            autosave: Autosave::default(),
            opened: None,
            link: RoomLink::default(),
            notices: Notices::default(),
            workers: Workers::new(environment.seed, has_window),
            alarm: Alarm::default(),
            longest_hold: Duration::ZERO,
            deferred: Vec::new(),
        }
    }

    pub(super) fn set_opened(&mut self, opened: Option<OpenedFileContents>) {
        // A large collection takes long to free.
        let old = std::mem::replace(&mut self.opened, opened);
        self.defer(|_| drop(old));
    }

    pub(super) fn view(&self) -> View {
        let mut view = self.session.view();
        view.set_opened(self.opened.as_ref().map(|opened| opened.view.clone()));
        view
    }

    /// Leaves work until the lock is free. That is for slow work, and for waking a busy thread,
    /// which could take the core from the lock's holder.
    fn defer(&mut self, work: impl FnOnce(&Host) + Send + 'static) {
        self.deferred.push(Box::new(work));
    }
}

impl Host {
    pub fn folder(&self) -> &DataFolder {
        &self.0.folder
    }

    pub fn view(&self) -> View {
        self.with_state(|state| state.view())
    }

    /// Gives the longest time that the session's lock was held since the last call, for benchmarks.
    pub fn take_longest_lock_hold(&self) -> Duration {
        std::mem::take(&mut self.0.state.lock().longest_hold)
    }

    pub(super) fn opponents(&self) -> &Opponents {
        &self.0.opponents
    }

    pub(super) fn now(&self) -> DateTime<FixedOffset> {
        (self.0.environment.wall_clock)()
    }

    pub(super) fn emit(&self, event: Event) {
        (self.0.emit)(event);
    }

    pub(super) fn downgrade(&self) -> WeakHost {
        WeakHost(Arc::downgrade(&self.0))
    }

    /// Gives a copy of the game on the board, to work on outside the lock.
    pub(super) fn game(&self) -> Game {
        self.with_state(|state| state.session.table().game().clone())
    }

    pub(super) fn progress(&self) -> Progress {
        self.with_state(|state| state.session.profile().progress().clone())
    }

    /// Works on a copy of the player's progress, without the lock.
    pub(super) fn with_pupil<T>(&self, work: impl FnOnce(Pupil) -> T) -> T {
        let today = self.with_state(|state| state.session.profile().today());
        work(pupil(&self.progress(), today))
    }

    /// The file of the game on the board.
    pub(super) fn current_game_path(&self) -> Option<PathBuf> {
        self.with_state(|state| state.autosave.path().map(Path::to_owned))
    }

    /// Runs one of the user's commands, after any that came before it.
    pub(super) fn with_command_lock<T>(
        &self,
        command: impl FnOnce() -> Result<T, SessionError>,
    ) -> Result<T, SessionError> {
        let _turn = self.0.command_lock.lock();
        self.wake();
        catch_panic(command).inspect_err(|error| log::refusal(self.folder(), error))
    }

    /// The game's clocks are brought up to date first, and changed notices are sent out afterwards.
    pub(super) fn with_state<T>(&self, work: impl FnOnce(&mut HostState) -> T) -> T {
        let batch = self.folder().batch();
        let mut state = self.0.state.lock();
        let now = Instant::now();
        let has_slept = state.alarm.take_overslept(now);
        let time = if has_slept { Input::TimeAfterSleep } else { Input::Time };
        if let Ok(effects) = state.session.handle(time(now - self.0.started)) {
            self.apply_effects(&mut state, effects);
        }
        let result = work(&mut state);
        self.emit_changed_notices(&mut state);
        let deferred = std::mem::take(&mut state.deferred);
        state.longest_hold = state.longest_hold.max(now.elapsed());
        drop((state, batch));
        for work in deferred {
            work(self);
        }
        result
    }

    /// Hands the session an input, and gives the view that follows.
    pub(super) fn apply_input(&self, input: Input) -> Result<View, SessionError> {
        self.with_state(|state| self.dispatch(state, input).map(|()| state.view()))
    }

    /// Does a step that no request is waiting for, and sends the view as an event.
    pub(super) fn apply_input_and_emit(&self, input: Input) {
        self.emit_view_after(|state| self.dispatch(state, input));
    }

    pub(super) fn notify(&self, notices: Vec<Notice>) {
        _ = self.with_state(|state| self.dispatch(state, Input::Notify(notices)));
    }

    pub(super) fn dispatch(&self, state: &mut HostState, input: Input) -> Result<(), SessionError> {
        let effects = state.session.handle(input)?;
        self.apply_effects(state, effects);
        self.sync_room_link(state);
        for job in state.workers.sync_jobs(&state.session) {
            state.defer(|host| host.spawn_job(job));
        }
        let seats = state.session.table().game().seats();
        self.opponents().drop_unseated_player([seats.black, seats.white]);
        let host = self.downgrade();
        state
            .alarm
            .set(state.session.alarm(), &self.0.runtime, move || _ = host.with(Host::on_alarm));
        Ok(())
    }

    fn emit_view_after(&self, work: impl FnOnce(&mut HostState) -> Result<(), SessionError>) {
        match catch_panic(|| self.with_state(|state| work(state).map(|()| state.view()))) {
            Ok(view) => self.emit(Event::View(Box::new(view))),
            Err(error) => _ = catch_panic(|| self.apply_input(Input::Notify(vec![error.into()]))),
        }
    }

    fn apply_effects(&self, state: &mut HostState, effects: Vec<Effect>) {
        let folder = self.folder();
        for effect in effects {
            match effect {
                Effect::NewFile => {
                    state.autosave.switch_to(None, folder);
                    state.set_opened(None);
                }
                Effect::Save(game) => {
                    let shared = game.owner_ids().map(|_| game.clone());
                    state.autosave.save(*game, folder);
                    if let Some((game, path)) =
                        shared.zip(state.autosave.path().map(Path::to_owned))
                    {
                        state.defer(move |host| host.note_shared_game(&game, &path));
                    }
                }
                Effect::Trash(game) => state.autosave.trash(&game, folder),
                Effect::SaveFacts(facts) => folder.add_facts(&folder.home(), facts),
                Effect::Send(game, act) => state.link.send(&game, act),
                Effect::GiveUpSeat => state.link.close(Departure::ForGood, &self.0.runtime),
                Effect::Log(notice) => {
                    state.defer(move |host| log::event(host.folder(), "notice", &notice));
                }
                Effect::Free(table) => state.defer(|_| drop(table)),
            }
        }
    }

    fn emit_changed_notices(&self, state: &mut HostState) {
        let list = state.session.notices();
        let save_fault = self.folder().fault();
        if state.notices.list != list || state.notices.save_fault != save_fault {
            let revision = state.notices.revision + 1;
            state.notices = Notices { revision, list: list.to_vec(), save_fault };
            let event = Event::Notices(state.notices.clone());
            state.defer(|host| host.emit(event));
        }
    }

    fn spawn_job(&self, job: JobToStart) {
        let host = self.downgrade();
        let opponents = Arc::clone(&self.0.opponents);
        self.0.runtime.spawn(async move {
            let Some(answer) = job.run(opponents).await else { return };
            host.with(|host| {
                host.emit_view_after(|state| {
                    state.workers.note_finished(answer.ticket());
                    host.dispatch(state, Input::Answer(Box::new(answer)))
                });
            });
        });
    }

    fn on_alarm(&self) {
        self.emit_view_after(|state| {
            state.alarm.clear();
            self.dispatch(state, Input::Alarm)
        });
    }
}

pub(super) fn catch_panic<T>(
    work: impl FnOnce() -> Result<T, SessionError>,
) -> Result<T, SessionError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(SessionError::internal("command")))
}
