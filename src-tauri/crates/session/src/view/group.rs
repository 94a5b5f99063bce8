//! The answer to the question whether a group is alive.

use dipan_fight::{Certainty, Eye, EyeKind, FirstMove, Reason, Status};
use dipan_rules::{ByColor, Color, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::table::Table;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct GroupView {
    color: Color,
    stones: Vec<Point>,
    /// It is `None` while the solver is reading.
    answer: Option<GroupAnswer>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct GroupAnswer {
    status: Status,
    certainty: Certainty,
    reason: Option<Reason>,
    /// The eyes that the reason speaks of.
    eyes: Vec<Eye>,
    first_moves: ByColor<Option<FirstMove>>,
}

impl GroupView {
    pub(super) fn of(table: &Table) -> Option<GroupView> {
        let (board, stone) =
            (table.game().position().board(), table.group_question.as_ref()?.stone);
        let color = board.stone(stone)?;
        let Some(answer) = table.group_answer() else {
            return Some(GroupView { color, stones: board.chain(stone).collect(), answer: None });
        };
        let is_named = |eye: &&Eye| match answer.reason {
            Some(Reason::TwoEyes | Reason::OneEye) => {
                matches!(eye.kind, EyeKind::Real | EyeKind::Big)
            }
            Some(Reason::FalseEye) => eye.kind != EyeKind::Half,
            Some(Reason::HalfEye) => eye.kind != EyeKind::False,
            _ => false,
        };
        let shown = GroupAnswer {
            status: answer.status,
            certainty: answer.certainty,
            reason: answer.reason.clone(),
            eyes: answer.eyes.iter().filter(is_named).cloned().collect(),
            first_moves: answer.first_moves,
        };
        Some(GroupView { color, stones: answer.stake.stones.iter().collect(), answer: Some(shown) })
    }
}
