//! What the record says at the cursor.

use dipan_record::{Details, Mark, NodeId, Record};
use dipan_rules::Point;
use serde::Serialize;
use ts_rs::TS;

use super::annotations::Annotations;
use crate::game::Game;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RecordView {
    node: NodeId,
    details: Details,
    comment: String,
    marks: Vec<MarkedPoint>,
    annotations: Annotations,
    is_at_start: bool,
    is_at_end: bool,
    is_on_main_line: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct MarkedPoint {
    point: Point,
    mark: Mark,
}

impl RecordView {
    /// An exercise passes its own marks, which replace the node's.
    pub(super) fn of(game: &Game, marks: Option<Vec<(Point, Mark)>>) -> RecordView {
        let (record, node) = (game.record(), game.cursor());
        let marks = marks.unwrap_or_else(|| record[node].marks(record.size())).into_iter();
        RecordView {
            node,
            details: record.details(),
            comment: record[node].comment(),
            marks: marks.map(|(point, mark)| MarkedPoint { point, mark }).collect(),
            annotations: Annotations::of(game),
            is_at_start: node == Record::ROOT,
            is_at_end: game.end_of_line() == node,
            is_on_main_line: game.is_on_played_line(),
        }
    }
}
