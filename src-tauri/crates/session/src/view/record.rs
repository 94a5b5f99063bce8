//! What the record says at the cursor.

use dipan_record::{Details, Mark, NodeId, Record};
use dipan_rules::{Color, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::game::Game;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RecordView {
    node: NodeId,
    details: Details,
    comment: String,
    marks: Vec<MarkedPoint>,
    /// Whether the move or the one before it is marked as right or as wrong.
    is_right_line: Option<bool>,
    /// The variations from here, while studying.
    next_moves: Vec<NextMove>,
    is_at_start: bool,
    is_at_end: bool,
    is_on_main_line: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
struct MarkedPoint {
    point: Point,
    mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct NextMove {
    color: Color,
    point: Point,
}

impl RecordView {
    pub(super) fn set_marks(&mut self, marks: Vec<(Point, Mark)>) {
        self.marks = marks.into_iter().map(|(point, mark)| MarkedPoint { point, mark }).collect();
    }

    pub(super) fn of(game: &Game) -> RecordView {
        let (record, node) = (game.record(), game.cursor());
        let variations = record.children(node).iter().filter(|_| game.is_studied());
        let next_moves = variations.filter_map(|&child| {
            let (color, played) = record[child].played()?;
            Some(NextMove { color, point: played.point()? })
        });
        let marks = record[node].marks(record.size()).into_iter();
        RecordView {
            node,
            details: record.details(),
            comment: record[node].comment(),
            marks: marks.map(|(point, mark)| MarkedPoint { point, mark }).collect(),
            is_right_line: std::iter::once(node)
                .chain(record.parent(node))
                .find_map(|id| record[id].is_good_move()),
            next_moves: next_moves.take(record.size().area()).collect(),
            is_at_start: node == Record::ROOT,
            is_at_end: game.end_of_line() == node,
            is_on_main_line: game.is_on_played_line(),
        }
    }
}
