//! Keeps the last lines that an engine has written to its standard error.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

const KEPT_LINES: usize = 4;
const MAX_LINE_BYTES: u64 = 400;
/// How long to wait for text that is still in the pipe when the engine's output ends.
const DRAIN_TIME: Duration = Duration::from_millis(300);

pub(super) struct StderrTail {
    lines: Arc<Mutex<VecDeque<String>>>,
    last_heard: Arc<Mutex<Instant>>,
    ended: Receiver<()>,
}

impl StderrTail {
    /// Reads on a thread of its own, since an engine stops when the pipe is full.
    pub(super) fn listen(errors: impl Read + Send + 'static) -> StderrTail {
        let (lines, (sender, ended)) = (Arc::<Mutex<VecDeque<_>>>::default(), mpsc::channel());
        let last_heard = Arc::new(Mutex::new(Instant::now()));
        let (kept, heard) = (Arc::clone(&lines), Arc::clone(&last_heard));
        thread::spawn(move || {
            let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
            while let Ok(1..) = errors.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
                *heard.lock() = Instant::now();
                let text = String::from_utf8_lossy(&line).replace(char::is_control, " ");
                let mut kept = kept.lock();
                kept.extend(Some(text.trim().to_owned()).filter(|text| !text.is_empty()));
                if kept.len() > KEPT_LINES {
                    kept.pop_front();
                }
                line.clear();
            }
            sender.send(())
        });
        StderrTail { lines, last_heard, ended }
    }

    /// The time since the engine's last line, or since its start.
    pub(super) fn quiet_for(&self) -> Duration {
        self.last_heard.lock().elapsed()
    }

    /// Returns the kept lines joined into one, or `None` if the engine has written nothing.
    pub(super) fn wait_and_join_lines(&self) -> Option<String> {
        _ = self.ended.recv_timeout(DRAIN_TIME);
        Some(self.lines.lock().make_contiguous().join(" ")).filter(|text| !text.is_empty())
    }
}
