//! What both ends of a GTP connection share: its lines, its errors and the engine's command.

use std::io::{self, BufRead, Read};
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

/// A GTP engine. It is started directly, never through a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GtpProgram {
    pub path: String,
    pub args: Vec<String>,
    /// How long any one answer may take. For the first, it counts from the engine's last report.
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum GtpError {
    #[error("cannot start {program}: {cause}")]
    CannotStart { program: String, cause: String },
    #[error("the engine has stopped")]
    Stopped,
    #[error("the engine did not answer within {seconds} s")]
    Silent { seconds: u32 },
    #[error("the engine's answer is not GTP: {text}")]
    Garbled { text: String },
    #[error("the engine refused `{command}`: {text}")]
    Refused { command: String, text: String },
    #[error("the engine played an illegal move: {text}")]
    IllegalReply { text: String },
    /// The engine failed, and `text` is the end of its standard error.
    #[error("{failure}. It wrote: {text}")]
    Complained { failure: Box<GtpError>, text: String },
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

/// Shortens an engine's text to fit a one-line message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(80).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
