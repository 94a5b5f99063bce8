//! Dipan's own SGF properties for exercises, which other programs ignore.

pub(super) const TASK_PROPERTY: &str = "DPTASK";
/// This holds what the solver has proved about the marked stones at the end of a line.
pub(super) const ENDING_PROPERTY: &str = "DPEND";
/// The moves after a node with this property are shown, and not asked for.
pub(super) const LAST_ASKED_PROPERTY: &str = "DPSHOW";
/// This holds the answers that a question offers, separated by spaces.
pub(super) const ANSWERS_PROPERTY: &str = "DPANSWERS";
pub(super) const RIGHT_ANSWER_PROPERTY: &str = "DPRIGHT";
