//! What an author says of a line.

/// An author's verdict on the pupil's play, as one node gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The problem is solved here, as "Correct" says.
    Solved,
    /// The move is good. That solves the problem, unless more praise follows.
    Good,
    /// The line is the right one, and is to be played to its end.
    RightLine,
    /// The words sound like praise, but may mean something else.
    PerhapsRight,
    /// The words sound like blame, but may mean something else.
    PerhapsWrong,
    Wrong,
}

impl Verdict {
    pub(super) fn is_praise(self) -> bool {
        matches!(self, Verdict::Solved | Verdict::Good | Verdict::RightLine)
    }
}
