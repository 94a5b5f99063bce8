//! A move with its loss, its explanation, and the lines that show it.

use dipan_record::Record;
use dipan_rules::{Color, Point, Position, Size};
use serde::{Deserialize, Serialize};

use super::examination::{Examination, round_to_tenths};
use super::line::Line;
use super::parts::Explanation;
use crate::exercise::{Exercise, ExerciseBuilder};

/// A move that has been examined and explained. Wherever a point is `None`, the move is a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainedMove {
    /// The move's number in the game, counted from 1.
    pub number: usize,
    pub color: Color,
    pub point: Option<Point>,
    /// The points that the mover lost.
    pub loss: f32,
    /// The best move, and the play expected after it.
    pub variation: Vec<Option<Point>>,
    /// Other moves that are about as good as the best one.
    also_good: Vec<Point>,
    /// A digit for each point of the board: how much less the mover owns it than after the best move.
    pub swing: String,
    /// The play expected after the move. It is empty in a review that was stored without it.
    #[serde(default)]
    pub punishment: Vec<Option<Point>>,
    /// Only a good move has this: a pass in its place, and the play expected after that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) without_it: Option<Vec<Option<Point>>>,
    pub explanation: Explanation,
}

impl ExplainedMove {
    pub(super) fn new(
        examination: &Examination,
        explanation: Explanation,
        passed: Option<&Line>,
    ) -> ExplainedMove {
        let Examination { before, best, played, .. } = examination;
        let color = before.to_move();
        let swing_digit = |point| {
            let lost = best.ownership(color, point) - played.ownership(color, point);
            char::from_digit((lost * 7.0).clamp(0.0, 9.0) as u32, 10)
        };
        ExplainedMove {
            number: before.move_number() + 1,
            color,
            point: played.point(0),
            loss: round_to_tenths(examination.loss),
            variation: best.shown_moves(),
            also_good: examination.also_good.clone(),
            swing: before.size().points().filter_map(swing_digit).collect(),
            punishment: played.shown_moves().split_off(1),
            without_it: passed.map(Line::shown_moves),
            explanation,
        }
    }

    pub(crate) fn numbered(self, number: usize) -> ExplainedMove {
        ExplainedMove { number, ..self }
    }

    /// Gives the point of the best move, or `None` if it was to pass.
    pub fn best(&self) -> Option<Point> {
        self.variation.first().copied().flatten()
    }

    /// Whether the move is about as good as the best one.
    pub fn is_good(&self) -> bool {
        self.without_it.is_some()
    }

    /// Makes an exercise that asks for the best move, or one as good.
    pub fn exercise(&self, before: &Position) -> Exercise {
        let mut position = before.clone();
        position.set_to_move(self.color);
        let mut builder = ExerciseBuilder::new(&position, []);
        for point in std::iter::once(self.best()).chain(self.also_good.iter().copied().map(Some)) {
            let id = builder.add(Record::ROOT, self.color, point.into());
            builder.mark_solved(id);
        }
        if let Some(&reply) = self.punishment.first() {
            let id = builder.add(Record::ROOT, self.color, self.point.into());
            builder.add(id, !self.color, reply.into());
        }
        builder.finish()
    }

    /// Checks a move that was read from a file against its game's board and length.
    pub(crate) fn is_valid_for(&self, size: Size, move_count: usize) -> bool {
        let lines =
            self.variation.iter().chain(&self.punishment).chain(self.without_it.iter().flatten());
        let moves = lines.chain([&self.point]).flatten().chain(&self.also_good).copied();
        (1..=move_count).contains(&self.number)
            && self.swing.len() == size.area()
            && moves.chain(self.explanation.points()).all(|point| size.contains(point))
    }
}
