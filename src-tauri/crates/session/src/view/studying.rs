//! What only a record that is being studied shows.

use dipan_rules::{Color, Point};
use serde::Serialize;
use ts_rs::TS;

use super::explanation::ExplanationView;
use super::review::ReviewView;
use crate::profile::Profile;
use crate::table::Table;
use crate::table::analysis::Analysis;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct StudyView {
    /// The number of moves in the whole line that the cursor is in.
    moves_in_line: usize,
    /// The first move of each variation that starts at the cursor.
    next_moves: Vec<NextMove>,
    /// Whether this move, or the one before it, is marked as a problem's right or wrong answer.
    is_right_line: Option<bool>,
    analysis: Option<Analysis>,
    /// The user may ask why a stone on some empty point would be good or bad.
    can_ask_why_not: bool,
    /// The user has asked about a move. Until `explanation` has the answer, it is being worked out.
    has_question: bool,
    /// The answer to that question, or else the review's lesson at the cursor.
    explanation: Option<ExplanationView>,
    #[serde(flatten)]
    review: ReviewView,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct NextMove {
    color: Color,
    point: Point,
}

impl StudyView {
    pub(super) fn of(table: &Table, profile: &Profile) -> StudyView {
        let (record, node) = (table.game().record(), table.game().cursor());
        let next_moves = record.children(node).iter().filter_map(|&child| {
            let (color, played) = record[child].played()?;
            Some(NextMove { color, point: played.point()? })
        });
        StudyView {
            moves_in_line: table.game().start_and_move_nodes().len().saturating_sub(1),
            next_moves: next_moves.take(record.size().area()).collect(),
            is_right_line: std::iter::once(node)
                .chain(record.parent(node))
                .find_map(|id| record[id].is_good_move()),
            analysis: table.analysis.clone(),
            can_ask_why_not: table.require_search().is_ok(),
            has_question: table.move_question.is_some(),
            explanation: ExplanationView::of(table, profile),
            review: ReviewView::of(table, profile),
        }
    }
}
