use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GtpError {
    #[error("cannot start {program}: {cause}")]
    Start { program: String, cause: io::Error },
    #[error("the engine has stopped")]
    Stopped,
    #[error("the engine did not answer within {} s", .0.as_secs_f32())]
    Silent(Duration),
    #[error("the engine's answer is not GTP: {0}")]
    Garbled(String),
    #[error("the engine refused: {0}")]
    Refused(String),
}

/// Reads one line, or `None` at the end of the input. A line over 1 MiB is an `InvalidData`
/// error, and the rest of it is left unread.
pub fn read_gtp_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "line over the limit of 1 MiB"));
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_end().to_owned()))
}

/// Another Go program, spoken to over its standard streams. Dropping the client ends the program.
pub struct GtpClient {
    child: Child,
    input: ChildStdin,
    lines: Receiver<io::Result<String>>,
    patience: Duration,
}

impl GtpClient {
    /// Starts `program` directly, never through a shell. Each answer must come within `patience`.
    pub fn start(program: &str, args: &[String], patience: Duration) -> Result<Self, GtpError> {
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|cause| GtpError::Start { program: program.to_owned(), cause })?;
        let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(GtpError::Stopped);
        };
        // A pipe cannot be read with a deadline, so a thread does the waiting.
        let (sender, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            let mut lines = std::iter::from_fn(|| read_gtp_line(&mut output).transpose());
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(GtpClient { child, input, lines, patience })
    }

    /// Sends one command, and returns the answer without its leading `=`.
    pub fn ask(&mut self, command: &str) -> Result<String, GtpError> {
        self.input.write_all(format!("{command}\n").as_bytes()).map_err(|_| GtpError::Stopped)?;
        let asked = Instant::now();
        let mut answer = String::new();
        loop {
            let line = self.next_line(asked)?;
            if line.is_empty() && !answer.is_empty() {
                break;
            }
            answer += &line;
            if !answer.is_empty() {
                answer.push('\n');
            }
            if answer.len() > MAX_LINE_BYTES {
                return Err(GtpError::Garbled("over the limit of 1 MiB".to_owned()));
            }
            if !answer.is_empty() && !answer.starts_with(['=', '?']) {
                return Err(GtpError::Garbled(line.chars().take(60).collect()));
            }
        }
        let text = answer[1..].trim().to_owned();
        if answer.starts_with('=') { Ok(text) } else { Err(GtpError::Refused(text)) }
    }

    fn next_line(&self, asked: Instant) -> Result<String, GtpError> {
        let left = self.patience.checked_sub(asked.elapsed());
        match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.lines.recv_timeout(left)) {
            Ok(line) => line.map_err(|error| GtpError::Garbled(error.to_string())),
            Err(RecvTimeoutError::Timeout) => Err(GtpError::Silent(self.patience)),
            Err(RecvTimeoutError::Disconnected) => Err(GtpError::Stopped),
        }
    }
}

impl Drop for GtpClient {
    fn drop(&mut self) {
        // Both fail only if the program has ended already.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
