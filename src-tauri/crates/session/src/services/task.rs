//! Long work that goes through many games, and reports how far it is.

use std::time::{Duration, Instant};

use dipan_engine::{Cancel, Cancelled};
use dipan_record::{ReadError, Warning};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::undecided_files::UndecidedFiles;

const PROGRESS_REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// A report lists no more failures than this, and no more files with warnings.
const MOST_FAILURES_OR_WARNINGS_LISTED: usize = 500;

/// One task of each kind can run at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TaskKind {
    Import,
    Review,
    /// The games are read for the search by pattern.
    Index,
    Export,
}

#[derive(Clone, Default, Serialize, TS)]
pub(crate) struct TaskReport {
    pub(crate) is_running: bool,
    /// The task has been through all that it was given.
    pub(crate) is_complete: bool,
    /// It goes from 0 to 1.
    pub(crate) progress: f32,
    /// The number of games, or 0 where that is not known beforehand.
    pub(crate) total: usize,
    /// The games that have been imported or reviewed.
    pub(crate) done: usize,
    /// The games for which there was nothing to do.
    pub(crate) skipped: usize,
    failed: usize,
    failures: Vec<GameFailure>,
    warnings: Vec<FileWarnings>,
    pub(super) undecided: UndecidedFiles,
}

#[derive(Clone, Debug, Serialize, TS)]
struct GameFailure {
    file: String,
    /// The game's number, from 1, if the file has several.
    game: Option<usize>,
    cause: ReadError,
}

#[derive(Clone, Debug, Serialize, TS)]
struct FileWarnings {
    file: String,
    warnings: Vec<Warning>,
}

/// What the work holds while it runs.
pub(crate) struct Task {
    pub(crate) report: TaskReport,
    pub(crate) cancel: Cancel,
    publish: Box<dyn Fn(&TaskReport) + Send>,
    published_at: Instant,
}

impl TaskReport {
    pub(crate) fn running(total: usize) -> TaskReport {
        TaskReport { is_running: true, total, ..TaskReport::default() }
    }
}

impl Task {
    pub(crate) fn new(
        report: TaskReport,
        cancel: Cancel,
        publish: impl Fn(&TaskReport) + Send + 'static,
    ) -> Task {
        Task { report, cancel, publish: Box::new(publish), published_at: Instant::now() }
    }

    /// Goes on with the counts and lists of an earlier report, and gives the files that it had left.
    pub(super) fn resume(&mut self, earlier: TaskReport) -> UndecidedFiles {
        self.report = TaskReport { is_running: true, is_complete: false, progress: 0.0, ..earlier };
        std::mem::take(&mut self.report.undecided)
    }

    /// Notes how far the work is, and fails if it has been cancelled.
    pub(super) fn advance(&mut self, progress: f32) -> Result<(), Cancelled> {
        self.report.progress = progress;
        if self.published_at.elapsed() >= PROGRESS_REPORT_INTERVAL {
            self.published_at = Instant::now();
            (self.publish)(&self.report);
        }
        self.cancel.check()
    }

    pub(crate) fn finish(mut self, is_complete: bool) {
        self.report.is_running = false;
        self.report.is_complete = is_complete;
        (self.publish)(&self.report);
    }

    pub(super) fn count_done_or_skipped(&mut self, is_done: bool) {
        self.report.done += usize::from(is_done);
        self.report.skipped += usize::from(!is_done);
    }

    pub(super) fn note_failure(&mut self, file: &str, game: Option<usize>, cause: ReadError) {
        self.report.failed += 1;
        if self.report.failures.len() < MOST_FAILURES_OR_WARNINGS_LISTED {
            self.report.failures.push(GameFailure { file: file.to_owned(), game, cause });
        }
    }

    pub(super) fn note_warnings(&mut self, file: &str, warnings: Vec<Warning>) {
        if !warnings.is_empty() && self.report.warnings.len() < MOST_FAILURES_OR_WARNINGS_LISTED {
            self.report.warnings.push(FileWarnings { file: file.to_owned(), warnings });
        }
    }
}
