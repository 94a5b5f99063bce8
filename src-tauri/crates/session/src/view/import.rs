//! How an import goes, and what it could not take.

use dipan_record::{ReadError, Warning};
use serde::Serialize;
use ts_rs::TS;

/// Of the failures and of the files with warnings. Every view carries them.
const MOST_LISTED: usize = 500;

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(crate) struct ImportView {
    pub(crate) is_running: bool,
    /// It has been through all that it was given.
    pub(crate) is_complete: bool,
    /// From 0 to 1.
    pub(crate) progress: f32,
    pub(crate) added: usize,
    /// They were there already, or hold nothing.
    pub(crate) skipped: usize,
    failed: usize,
    failures: Vec<ImportFailure>,
    remarks: Vec<ImportRemark>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ImportFailure {
    file: String,
    /// From 1, if the file has several.
    game: Option<usize>,
    cause: ReadError,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ImportRemark {
    file: String,
    warnings: Vec<Warning>,
}

impl ImportView {
    pub(crate) fn running() -> ImportView {
        ImportView { is_running: true, ..ImportView::default() }
    }

    pub(crate) fn note_failure(&mut self, file: &str, game: Option<usize>, cause: ReadError) {
        self.failed += 1;
        if self.failures.len() < MOST_LISTED {
            self.failures.push(ImportFailure { file: file.to_owned(), game, cause });
        }
    }

    pub(crate) fn note_warnings(&mut self, file: &str, warnings: Vec<Warning>) {
        if !warnings.is_empty() && self.remarks.len() < MOST_LISTED {
            self.remarks.push(ImportRemark { file: file.to_owned(), warnings });
        }
    }
}
