//! The opening drills, as their list shows them.

use dipan_learn::{Drill, ProblemState, Pupil};
use dipan_openings::{MoveName, Sequence};
use dipan_rules::{Point, Size};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct DrillRow {
    /// The drill's moves as text, by which a kept one is dropped.
    sequence: String,
    is_kept: bool,
    state: ProblemState,
    /// The names of the moves that are given.
    names: Vec<MoveName>,
    /// The board that the pupil begins on, with `X`, `O` or `.` for each point, and the part to show.
    size: Size,
    stones: String,
    frame: Option<[Point; 2]>,
}

/// The rows have the order of the set's exercises.
pub(crate) fn list(pupil: Pupil) -> Vec<DrillRow> {
    let row = |drill: Drill| {
        let start = drill.start();
        DrillRow {
            sequence: drill.sequence.to_string(),
            is_kept: drill.is_kept,
            state: pupil.state_of(&drill.identity()),
            names: drill.names(),
            size: start.size(),
            stones: start.board().diagram_rows().concat(),
            frame: Sequence::AREA.frame(),
        }
    };
    Drill::all(pupil.progress).into_iter().map(row).collect()
}
