//! The end of what an engine has written to its standard error.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

const KEPT_LINES: usize = 4;
const LONGEST_LINE: u64 = 400;
/// An engine's last words may still be in the pipe when its output ends.
const LAST_WORDS: Duration = Duration::from_millis(300);

pub(super) struct Complaints {
    lines: Arc<Mutex<VecDeque<String>>>,
    ended: Receiver<()>,
}

impl Complaints {
    /// Reads on a thread of its own, since an engine stops when the pipe is full.
    pub(super) fn listen(errors: impl Read + Send + 'static) -> Complaints {
        let (lines, (sender, ended)) = (Arc::<Mutex<VecDeque<_>>>::default(), mpsc::channel());
        let heard = Arc::clone(&lines);
        thread::spawn(move || {
            let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
            while let Ok(1..) = errors.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                let text = String::from_utf8_lossy(&line).replace(char::is_control, " ");
                let mut heard = heard.lock();
                heard.extend(Some(text.trim().to_owned()).filter(|it| !it.is_empty()));
                if heard.len() > KEPT_LINES {
                    heard.pop_front();
                }
                line.clear();
            }
            sender.send(())
        });
        Complaints { lines, ended }
    }

    /// On one line. `None` if it has written nothing.
    pub(super) fn latest(&self) -> Option<String> {
        _ = self.ended.recv_timeout(LAST_WORDS);
        Some(self.lines.lock().make_contiguous().join(" ")).filter(|it| !it.is_empty())
    }
}
