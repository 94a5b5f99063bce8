//! How a refusal is worded.

/// Controllers compare these whole, so nothing may follow them.
const STANDARD: [&str; 9] = [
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

/// The cause of a standard error goes to standard error instead.
pub(super) fn answer(error: &anyhow::Error) -> String {
    let (first, whole) = (error.to_string(), format!("{error:#}"));
    if !STANDARD.contains(&first.as_str()) {
        return whole;
    }
    if whole != first {
        eprintln!("{whole}");
    }
    first
}
