//! Runs imports, batches of reviews and the indexing of games in the background, and publishes their reports.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dipan_engine::Cancel;
use dipan_learn::Review;

use super::lock::{Host, RunningTask, TaskRegistry, catch_panic};
use super::messages::{Event, Tasks};
use crate::error::SessionError;
use crate::game::Game;
use crate::opponents::StopReason;
use crate::services::batch_review::review_games;
use crate::services::import::Import;
use crate::services::pattern_search::PlayersIndex;
use crate::services::task::{Task, TaskKind, TaskReport};
use crate::services::{library, saves};
use crate::session::Input;
use crate::view::View;

impl Host {
    pub(super) fn start_import(
        &self,
        work: impl FnOnce(&mut Import) -> Result<(), StopReason> + Send + 'static,
    ) -> Result<View, SessionError> {
        let folder = Arc::downgrade(&self.0.folder);
        self.start_task(TaskKind::Import, 0, |task| Import::run(task, folder, work))?;
        self.apply_input(Input::Refresh)
    }

    pub(super) fn import_report(&self) -> Result<TaskReport, SessionError> {
        self.0.tasks.lock().reports.import.clone().ok_or(SessionError::NotAllowedNow)
    }

    pub(super) fn start_batch_review(&self, paths: Vec<PathBuf>) -> Result<(), SessionError> {
        let host = self.downgrade();
        let opponents = Arc::clone(&self.0.opponents);
        self.start_task(TaskKind::Review, paths.len(), move |task| {
            let cancel = task.cancel.clone();
            let reviewer_for = |game: &Game, end| {
                host.with(|host| {
                    host.with_state(|state| state.session.profile().reviewer(game, end))
                })
                .ok_or(StopReason::Cancelled)
            };
            let keep = |path: &Path, review| {
                host.with(|host| host.save_batch_review(path, review, &cancel))
                    .ok_or(StopReason::Cancelled)?
            };
            let read =
                |path: &Path| host.with(|host| saves::read_if_lossless(host.folder(), path))?;
            review_games(task, &paths, read, &opponents, reviewer_for, keep)
        })
    }

    /// An update that is running has listed the games already, so it gives way to the new one.
    pub(super) fn start_indexing(&self) -> Result<(), SessionError> {
        self.cancel_task(TaskKind::Index);
        self.0.tasks.lock().running.retain(|task| task.kind != TaskKind::Index);
        let host = self.downgrade();
        self.start_task(TaskKind::Index, 0, move |task| {
            let update = |host: &Host| {
                PlayersIndex::update(&mut host.0.pattern_index.lock(), host.folder(), task)
            };
            host.with(update).ok_or(StopReason::Cancelled)?
        })
    }

    /// Stops a task that is running, or puts away the report of one that has ended.
    pub(super) fn dismiss_task(&self, kind: TaskKind) {
        self.cancel_task(kind);
        self.change_tasks(|board| board.report(kind).take_if(|report| !report.is_running));
    }

    pub(super) fn cancel_task(&self, kind: TaskKind) {
        if let Some(task) = self.0.tasks.lock().running.iter().find(|task| task.kind == kind) {
            task.cancel.cancel();
        }
    }

    /// Stops all tasks and forgets their reports, since another player takes over. Returns whether
    /// an import was running.
    pub(super) fn cancel_and_forget_tasks(&self) -> bool {
        self.change_tasks(|board| {
            let was_importing = board.running.iter().any(|task| task.kind == TaskKind::Import);
            for task in board.running.drain(..) {
                task.cancel.cancel();
            }
            board.reports = Tasks { revision: board.reports.revision, ..Tasks::default() };
            was_importing
        })
    }

    /// Lists a task as running, until it is finished.
    pub(super) fn register_task(&self, kind: TaskKind, total: usize) -> Result<Task, SessionError> {
        let report = TaskReport::running(total);
        let cancel = Cancel::default();
        let number = self.change_tasks(|board| board.add(kind, report.clone(), cancel.clone()))?;
        let host = self.downgrade();
        Ok(Task::new(report, cancel, move |report| {
            host.with(|host| host.change_tasks(|board| board.update(number, report)));
        }))
    }

    fn start_task(
        &self,
        kind: TaskKind,
        total: usize,
        work: impl FnOnce(&mut Task) -> Result<(), StopReason> + Send + 'static,
    ) -> Result<(), SessionError> {
        let mut task = self.register_task(kind, total)?;
        let host = self.downgrade();
        std::thread::spawn(move || {
            let is_complete = catch_panic(|| match work(&mut task) {
                Ok(()) => Ok(true),
                Err(StopReason::Cancelled) => Ok(false),
                Err(StopReason::Failed(error)) => Err(error),
            });
            if let Err(error) = &is_complete {
                host.with(|host| host.notify(vec![error.clone().into()]));
            }
            task.finish(is_complete == Ok(true));
        });
        Ok(())
    }

    fn change_tasks<T>(&self, change: impl FnOnce(&mut TaskRegistry) -> T) -> T {
        let mut board = self.0.tasks.lock();
        let result = change(&mut board);
        board.reports.revision += 1;
        let event = Event::Tasks(Box::new(board.reports.clone()));
        drop(board);
        self.emit(event);
        result
    }

    /// Returns whether the game took the review. It may have been opened, changed or deleted.
    fn save_batch_review(
        &self,
        path: &Path,
        review: Review,
        cancel: &Cancel,
    ) -> Result<bool, StopReason> {
        self.notify(self.opponents().take_notices());
        let _turn = self.0.command_lock.lock();
        cancel.check()?;
        if self.current_game_path().as_deref() == Some(path) {
            let fits = review.nodes_in(self.game().record()).is_some();
            self.apply_input_and_emit(Input::Reviewed(Box::new(review)));
            return Ok(fits);
        }
        match library::change_saved_game(self.folder(), path.to_owned(), |game| {
            game.set_review(review)
        }) {
            Ok(Some(game)) => {
                self.apply_input_and_emit(Input::ReviewedElsewhere(Box::new(game.clone())));
                self.note_shared_game(&game, path);
            }
            Ok(None) | Err(SessionError::GameUnreadable { .. }) => return Ok(false),
            Err(error) => return Err(error.into()),
        }
        Ok(true)
    }
}

impl TaskRegistry {
    fn report(&mut self, kind: TaskKind) -> &mut Option<TaskReport> {
        match kind {
            TaskKind::Import => &mut self.reports.import,
            TaskKind::Review => &mut self.reports.review,
            TaskKind::Index => &mut self.reports.index,
            TaskKind::Export => &mut self.reports.export,
        }
    }

    /// Returns the new task's number.
    fn add(
        &mut self,
        kind: TaskKind,
        report: TaskReport,
        cancel: Cancel,
    ) -> Result<u32, SessionError> {
        if self.running.iter().any(|task| task.kind == kind) {
            return Err(match kind {
                TaskKind::Import => SessionError::ImportIsRunning,
                TaskKind::Export => SessionError::ExportIsRunning,
                TaskKind::Review | TaskKind::Index => SessionError::NotAllowedNow,
            });
        }
        let number = self.reports.revision;
        self.running.push(RunningTask { kind, number, cancel });
        *self.report(kind) = Some(report);
        Ok(number)
    }

    fn update(&mut self, number: u32, report: &TaskReport) {
        let Some(task) = self.running.iter().find(|task| task.number == number) else { return };
        *self.report(task.kind) = Some(report.clone());
        self.running.retain(|task| task.number != number || report.is_running);
    }
}
