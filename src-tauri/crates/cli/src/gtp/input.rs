//! Reads standard input on a thread, so that analysis can run until the next line arrives.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use dipan_engine::read_gtp_line;

pub(super) struct Input {
    lines: Receiver<io::Result<String>>,
    peeked: Option<io::Result<String>>,
}

impl Input {
    pub(super) fn from_stdin() -> Input {
        let (sender, lines) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            while let Some(mut line) = read_gtp_line(&mut stdin).transpose() {
                if line.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::InvalidData) {
                    line = stdin.skip_until(b'\n').and(line);
                }
                if sender.send(line).is_err() {
                    return;
                }
            }
        });
        Input { lines, peeked: None }
    }

    pub(super) fn next(&mut self) -> Option<io::Result<String>> {
        self.peeked.take().or_else(|| self.lines.recv().ok())
    }

    /// Waits for up to `time`, and returns false as soon as a line arrives or the input ends.
    pub(super) fn stays_quiet_for(&mut self, time: Duration) -> bool {
        let received = self.lines.recv_timeout(time);
        let is_quiet = matches!(received, Err(RecvTimeoutError::Timeout));
        self.peeked = received.ok();
        is_quiet
    }
}
