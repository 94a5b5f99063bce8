use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::guard;
use super::protocol::{GtpError, GtpProgram, MAX_LINE_BYTES, excerpt, read_gtp_line};
use super::stderr_tail::StderrTail;
use crate::{Cancel, EngineFailure};

/// How often a wait for the engine checks whether it has been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const MAX_BANNER_LINES: usize = 200;
/// An engine that keeps reporting on its start gets at most this many times the usual timeout.
const MOST_TIMEOUTS_FOR_START: u32 = 30;

/// Another Go program, spoken to over its standard streams. Dropping the client ends the program.
/// After any error but a refusal the two are out of step, and the client should be dropped.
pub struct GtpClient {
    child: Child,
    is_guarded: bool,
    lines: Receiver<io::Result<String>>,
    timeout: Duration,
    stderr_tail: Option<StderrTail>,
    has_answered: bool,
}

impl GtpClient {
    /// Starts the program in the current folder, and discards its standard error.
    pub fn start_without_stderr(program: &GtpProgram) -> Result<GtpClient, GtpError> {
        let mut client = GtpClient::start_in(program, Path::new("."))?;
        client.stderr_tail = None;
        Ok(client)
    }

    /// Starts the program in `folder`. If it has written to its standard error, any failure except
    /// a refused command is a [`GtpError::Complained`].
    pub fn start_in(program: &GtpProgram, folder: &Path) -> Result<GtpClient, GtpError> {
        let cannot_start =
            |cause: String| GtpError::CannotStart { program: program.path.clone(), cause };
        let spawned = guard::spawn(&program.path, &program.args, folder);
        let (mut child, is_guarded) = spawned.map_err(|error| cannot_start(error.to_string()))?;
        let mut output = BufReader::new(child.stdout.take().ok_or(GtpError::Stopped)?);
        let start_error = is_guarded.then(|| read_gtp_line(&mut output).ok().flatten()).flatten();

        // A pipe cannot be read with a deadline, so a thread does the waiting.
        let (sender, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut lines = std::iter::from_fn(|| read_gtp_line(&mut output).transpose());
            lines.try_for_each(|line| sender.send(line))
        });
        let (stderr_tail, timeout) = (child.stderr.take().map(StderrTail::listen), program.timeout);
        let client =
            GtpClient { child, is_guarded, lines, timeout, stderr_tail, has_answered: false };
        start_error
            .filter(|line| !line.is_empty())
            .map_or(Ok(client), |cause| Err(cannot_start(cause)))
    }

    /// Sends one command, and returns the answer without its leading `=`.
    pub fn ask(&mut self, command: &str) -> Result<String, EngineFailure> {
        self.ask_unless_cancelled(command, &Cancel::default())
    }

    pub(super) fn ask_unless_cancelled(
        &mut self,
        command: &str,
        cancel: &Cancel,
    ) -> Result<String, EngineFailure> {
        self.exchange(command, |_| Ok(cancel.check()?))
    }

    /// Sends a command that KataGo answers early when it gets an empty line. Cancelling sends that
    /// line.
    pub(super) fn ask_interruptibly(
        &mut self,
        command: &str,
        cancel: &Cancel,
    ) -> Result<String, EngineFailure> {
        let mut is_interrupted = false;
        self.exchange(command, |client| {
            let is_due = cancel.check().is_err() && !std::mem::replace(&mut is_interrupted, true);
            if is_due { client.send("") } else { Ok(()) }
        })
    }

    fn exchange(
        &mut self,
        command: &str,
        while_waiting: impl FnMut(&mut GtpClient) -> Result<(), EngineFailure>,
    ) -> Result<String, EngineFailure> {
        match self.send(command).and_then(|()| self.read_answer(command, while_waiting)) {
            Err(EngineFailure::Engine(error)) if !matches!(error, GtpError::Refused { .. }) => {
                Err(match self.stderr_tail.as_ref().and_then(StderrTail::wait_and_join_lines) {
                    Some(text) => GtpError::Complained { failure: Box::new(error), text }.into(),
                    None => error.into(),
                })
            }
            answer => answer,
        }
    }

    fn send(&mut self, line: &str) -> Result<(), EngineFailure> {
        let input = self.child.stdin.as_mut().ok_or(GtpError::Stopped)?;
        Ok(input.write_all(format!("{line}\n").as_bytes()).map_err(|_| GtpError::Stopped)?)
    }

    fn read_answer(
        &mut self,
        command: &str,
        mut while_waiting: impl FnMut(&mut GtpClient) -> Result<(), EngineFailure>,
    ) -> Result<String, EngineFailure> {
        let asked = Instant::now();
        let mut answer = self.first_line_after_banner(asked, &mut while_waiting)?;
        // A long start has used up the first answer's time before its closing line is read.
        let asked = if self.has_answered { asked } else { Instant::now() };
        self.has_answered = true;
        loop {
            match self.next_line(asked, &mut while_waiting)? {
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

    /// Before its first answer an engine may print a banner, which may be underlined with `=`.
    fn first_line_after_banner(
        &mut self,
        asked: Instant,
        while_waiting: &mut impl FnMut(&mut GtpClient) -> Result<(), EngineFailure>,
    ) -> Result<String, EngineFailure> {
        let mut banner = Vec::new();
        while banner.len() <= if self.has_answered { 0 } else { MAX_BANNER_LINES } {
            let line = match self.next_line(asked, while_waiting) {
                Err(EngineFailure::Engine(GtpError::Stopped)) if !banner.is_empty() => break,
                line => line?,
            };
            match line.strip_prefix(['=', '?']) {
                Some(rest) if self.has_answered || !rest.starts_with(['=', '?', '-', '!']) => {
                    return Ok(line);
                }
                _ if line.is_empty() => {}
                _ => banner.push(excerpt(&line)),
            }
        }
        Err(GtpError::Garbled { text: banner.swap_remove(0) }.into())
    }

    fn next_line(
        &mut self,
        asked: Instant,
        while_waiting: &mut impl FnMut(&mut GtpClient) -> Result<(), EngineFailure>,
    ) -> Result<String, EngineFailure> {
        while asked.elapsed() < self.timeout || self.is_still_starting(asked) {
            while_waiting(self)?;
            match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) => {
                    return Ok(line.map_err(|error| GtpError::Garbled { text: error.to_string() })?);
                }
                Err(RecvTimeoutError::Disconnected) => return Err(GtpError::Stopped.into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(GtpError::Silent { seconds: self.timeout.as_secs() as u32 }.into())
    }

    /// KataGo tunes itself to a graphics card for minutes before its first answer, and begins again
    /// if it is ended. It reports its progress meanwhile, so the timeout counts from its last line.
    fn is_still_starting(&self, asked: Instant) -> bool {
        !self.has_answered
            && asked.elapsed() < self.timeout.saturating_mul(MOST_TIMEOUTS_FOR_START)
            && self.stderr_tail.as_ref().is_some_and(|tail| tail.quiet_for() < self.timeout)
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        // These calls fail only if the program has ended already. `wait` closes the child's input
        // first, which tells a guard to kill the engine.
        if !self.is_guarded {
            _ = self.child.kill();
        }
        _ = self.child.wait();
    }
}
