use std::io::{self, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::{GtpError, MAX_LINE_BYTES, Program, excerpt, guard, read_gtp_line};
use crate::{Cancel, Failure};

/// How often waiting for the engine looks up to see whether it is still wanted.
const POLL: Duration = Duration::from_millis(20);

/// Another Go program, spoken to over its standard streams. Dropping the client ends the program.
/// After any error but a refusal the two are out of step, and the client should be dropped.
pub struct GtpClient {
    child: Child,
    is_guarded: bool,
    lines: Receiver<io::Result<String>>,
    timeout: Duration,
}

impl GtpClient {
    pub fn start(program: &Program) -> Result<GtpClient, GtpError> {
        let cannot_start =
            |cause: String| GtpError::CannotStart { program: program.path.clone(), cause };
        let spawned = guard::spawn(&program.path, &program.args);
        let (mut child, is_guarded) = spawned.map_err(|error| cannot_start(error.to_string()))?;
        let mut output = BufReader::new(child.stdout.take().ok_or(GtpError::Stopped)?);
        let complaint = is_guarded.then(|| read_gtp_line(&mut output).ok().flatten()).flatten();

        // A pipe cannot be read with a deadline, so a thread does the waiting.
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut lines = std::iter::from_fn(|| read_gtp_line(&mut output).transpose());
            lines.try_for_each(|line| sender.send(line))
        });
        let client = GtpClient { child, is_guarded, lines, timeout: program.patience };
        complaint.filter(|line| !line.is_empty()).map_or(Ok(client), |it| Err(cannot_start(it)))
    }

    /// Sends one command, and returns the answer without its leading `=`.
    pub fn ask(&mut self, command: &str) -> Result<String, Failure> {
        self.ask_unless(command, &Cancel::default())
    }

    pub(super) fn ask_unless(&mut self, command: &str, cancel: &Cancel) -> Result<String, Failure> {
        self.send(command)?;
        self.read_answer(command, |_| Ok(cancel.check()?))
    }

    /// For a command that KataGo answers early if it is sent an empty line, which cancelling does.
    pub(super) fn ask_interruptibly(
        &mut self,
        command: &str,
        cancel: &Cancel,
    ) -> Result<String, Failure> {
        self.send(command)?;
        let mut is_interrupted = false;
        self.read_answer(command, |client| {
            let is_due = cancel.check().is_err() && !std::mem::replace(&mut is_interrupted, true);
            if is_due { client.send("") } else { Ok(()) }
        })
    }

    fn send(&mut self, line: &str) -> Result<(), Failure> {
        let input = self.child.stdin.as_mut().ok_or(GtpError::Stopped)?;
        Ok(input.write_all(format!("{line}\n").as_bytes()).map_err(|_| GtpError::Stopped)?)
    }

    fn read_answer(
        &mut self,
        command: &str,
        mut meanwhile: impl FnMut(&mut GtpClient) -> Result<(), Failure>,
    ) -> Result<String, Failure> {
        let asked = Instant::now();
        let mut answer = String::new();
        while answer.is_empty() {
            answer = self.next_line(asked, &mut meanwhile)?;
        }
        if !answer.starts_with(['=', '?']) {
            return Err(GtpError::Garbled { text: excerpt(&answer) }.into());
        }
        loop {
            match self.next_line(asked, &mut meanwhile)? {
                line if line.is_empty() => break,
                _ if answer.len() > MAX_LINE_BYTES => {
                    return Err(GtpError::Garbled { text: "over the limit of 1 MiB".into() }.into());
                }
                line => answer.extend(["\n", &line]),
            }
        }
        match answer.split_at(1) {
            ("=", text) => Ok(text.trim().to_owned()),
            (_, text) => {
                Err(GtpError::Refused { command: excerpt(command), text: excerpt(text) }.into())
            }
        }
    }

    fn next_line(
        &mut self,
        asked: Instant,
        meanwhile: &mut impl FnMut(&mut GtpClient) -> Result<(), Failure>,
    ) -> Result<String, Failure> {
        while asked.elapsed() < self.timeout {
            meanwhile(self)?;
            match self.lines.recv_timeout(POLL) {
                Ok(line) => {
                    return Ok(line.map_err(|it| GtpError::Garbled { text: it.to_string() })?);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(GtpError::Stopped.into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(GtpError::Silent { seconds: self.timeout.as_secs() as u32 }.into())
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        // These fail only if the program has ended already. Waiting closes its input first, which
        // is the guard's cue.
        if !self.is_guarded {
            _ = self.child.kill();
        }
        _ = self.child.wait();
    }
}
