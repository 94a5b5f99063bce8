//! The text of `progress.jsonl`: a heading, and then one fact on each line.

use serde::Deserialize;

use super::fact::Fact;
use crate::FileFault;

const FORMAT: u64 = 2;

#[derive(Deserialize)]
struct Heading {
    format: u64,
}

/// What could be read of the file.
#[derive(Default)]
pub(super) struct ParsedFacts {
    pub(super) facts: Vec<Fact>,
    pub(super) fault: Option<FileFault>,
    /// The last line is whole, so more can be appended.
    pub(super) ends_cleanly: bool,
}

/// A damaged line costs only its own fact. A last line that a crash has cut off is no fault, since
/// it was never reported as saved.
pub(super) fn parse(bytes: &[u8]) -> ParsedFacts {
    let text = String::from_utf8_lossy(bytes);
    let mut parsed = ParsedFacts { ends_cleanly: text.ends_with('\n'), ..ParsedFacts::default() };
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n').peekable();
    match lines.peek().map(|line| serde_json::from_str(line)) {
        Some(Ok(Heading { format })) if format > FORMAT => {
            return ParsedFacts { fault: Some(FileFault::NewerFormat), ..parsed };
        }
        Some(Ok(_)) => _ = lines.next(),
        _ => parsed.fault = Some(FileFault::Damaged),
    }
    for line in lines.filter(|line| !line.trim().is_empty()) {
        match serde_json::from_str(line) {
            Ok(fact) => parsed.facts.push(fact),
            Err(_) if line.ends_with('\n') => parsed.fault = Some(FileFault::Damaged),
            Err(_) => {}
        }
    }
    parsed
}

pub(super) fn heading() -> String {
    format!("{{\"format\":{FORMAT}}}\n")
}
