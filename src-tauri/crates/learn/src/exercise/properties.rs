//! Dipan's own SGF properties for exercises, which other programs ignore.

pub(super) const TASK_PROPERTY: &str = "DPTASK";
/// This holds what the solver has proved about the marked stones at the end of a line.
pub(super) const ENDING_PROPERTY: &str = "DPEND";
/// The moves after a node with this property are shown, and not asked for.
pub(super) const LAST_ASKED_PROPERTY: &str = "DPSHOW";
/// This holds the answers that a question offers, separated by spaces.
pub(super) const ANSWERS_PROPERTY: &str = "DPANSWERS";
pub(super) const RIGHT_ANSWER_PROPERTY: &str = "DPRIGHT";
/// These hold why a lettered point is right or wrong, and what a wrong one loses.
pub(crate) const REASON_PROPERTY: &str = "DPWHY";
pub(crate) const LOSS_PROPERTY: &str = "DPLOSS";
/// These hold the marks and the figures that are shown once a question is answered.
pub(super) const LATER_MARKS_PROPERTY: &str = "DPLATER";
pub(super) const FIGURES_PROPERTY: &str = "DPFIGURES";
/// This holds the points on which an endgame is played.
pub(super) const OPEN_POINTS_PROPERTY: &str = "DPOPEN";
