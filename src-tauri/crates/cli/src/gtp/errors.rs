//! Words the message of a failed GTP command.

/// Controllers compare these messages whole, so nothing may follow them.
const STANDARD_ERROR_MESSAGES: [&str; 9] = [
    "bad vertex list",
    "board not empty",
    "cannot load file",
    "cannot undo",
    "illegal move",
    "invalid number of stones",
    "syntax error",
    "unacceptable size",
    "unknown command",
];

/// Returns the message to send. If it is one of the protocol's own, its cause is printed to stderr
/// instead.
pub(super) fn reply_text_logging_cause(error: &anyhow::Error) -> String {
    let (first, whole) = (error.to_string(), format!("{error:#}"));
    if !STANDARD_ERROR_MESSAGES.contains(&first.as_str()) {
        return whole;
    }
    if whole != first {
        eprintln!("{whole}");
    }
    first
}
