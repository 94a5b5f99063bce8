//! What went wrong and when, for a bug report.

use std::fs;
use std::io::Write;

use rolling_file::{BasicRollingFileAppender, RollingConditionBasic};

use crate::DataFolder;

const LOG_FILE: &str = "dipan.log";
/// The log starts a new file at this size, and keeps one older file.
const MOST_BYTES_PER_FILE: u64 = 128 << 10;

impl DataFolder {
    /// Writes a line with the time. It must hold no text of the user's, no path and no room code.
    pub fn log(&self, event: &str) {
        let line = format!("{} {event}\n", chrono::Utc::now().format("%FT%TZ"));
        let limit = RollingConditionBasic::new().max_size(MOST_BYTES_PER_FILE);
        // There is nowhere else to say that the log cannot be written.
        _ = BasicRollingFileAppender::new(self.root.join(LOG_FILE), limit, 1)
            .and_then(|mut file| file.write_all(line.as_bytes()).and_then(|()| file.flush()));
    }

    /// Gives the whole log, the oldest line first.
    pub fn read_log(&self) -> String {
        let read = |name: &str| fs::read_to_string(self.root.join(name)).unwrap_or_default();
        read(&format!("{LOG_FILE}.1")) + &read(LOG_FILE)
    }
}
