//! A costly move: the variations that show it, the land that it gave away, and why.

use dipan_record::Record;
use dipan_rules::{Color, Move, Point, Position, Size};
use dipan_territory::Zone;
use serde::{Deserialize, Serialize};

use super::diagnosis::diagnose;
use super::examination::ExaminationResult;
use super::reviewed_move::round_to_tenths;
use super::theme::{Diagnosis, MistakeTheme};
use crate::exercise::{Exercise, ExerciseBuilder};

/// A move that a review shows to its player. Wherever a point is `None`, the move is a pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's number in the game, counted from 1.
    pub number: usize,
    pub color: Color,
    pub point: Option<Point>,
    /// The points that the mover lost.
    pub loss: f32,
    /// The better move, and the play expected after it.
    pub variation: Vec<Option<Point>>,
    /// Other moves that are about as good as the better one.
    also_good: Vec<Point>,
    /// A digit for each point of the board: how much less the mover owns it than after the better move.
    pub swing: String,
    /// The play expected after the mistake. It is empty in a review that was stored without it.
    #[serde(default)]
    pub punishment: Vec<Option<Point>>,
    /// The kind of mistake, if the variation and the punishment prove one.
    #[serde(default, rename = "finding")]
    pub diagnosis: Option<Diagnosis>,
}

impl Mistake {
    pub(super) fn new(number: usize, before: &Position, verdict: &ExaminationResult) -> Mistake {
        let ExaminationResult { better, worse, .. } = verdict;
        let color = before.to_move();
        let swing_digit = |point| {
            let lost =
                better.ownership_at_start(color, point) - worse.ownership_at_start(color, point);
            char::from_digit((lost * 7.0).clamp(0.0, 9.0) as u32, 10)
        };
        let points = |moves: &[Move]| moves.iter().map(|played| played.point()).collect();
        Mistake {
            number,
            color,
            point: worse.point(0),
            loss: round_to_tenths(verdict.loss),
            variation: points(&better.moves),
            also_good: verdict.also_good.clone(),
            swing: before.size().points().filter_map(swing_digit).collect(),
            punishment: points(&worse.moves[1..]),
            diagnosis: diagnose(&verdict.comparison(before)),
        }
    }

    /// Gives the point of the better move, or `None` if it was to pass.
    pub fn best(&self) -> Option<Point> {
        self.variation.first().copied().flatten()
    }

    pub fn theme(&self) -> Option<MistakeTheme> {
        self.diagnosis.as_ref().map(|diagnosis| diagnosis.theme)
    }

    /// Gives the stones that the mistake is about. Without a diagnosis there are none.
    pub fn stones(&self) -> &[Point] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.stones)
    }

    /// Finds the part of the board where most land was lost. A tie goes to the better move's part.
    pub fn zone_of_largest_loss(&self, size: Size) -> Zone {
        let best_zone = self.best().or(self.point).map_or(Zone::Center, |at| Zone::of(size, at));
        let land_lost = |zone: Zone| -> u32 {
            let digits = size.points().zip(self.swing.chars());
            let inside = digits.filter(|&(point, _)| Zone::of(size, point) == zone);
            inside.filter_map(|(_, digit)| digit.to_digit(10)).sum()
        };
        let worst = Zone::ALL.into_iter().max_by_key(|&zone| (land_lost(zone), zone == best_zone));
        worst.unwrap_or(best_zone)
    }

    /// Makes an exercise that asks for the better move, or one as good.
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

    /// Checks a mistake that was read from a file against its game's board and length.
    pub(super) fn is_valid_for(&self, size: Size, move_count: usize) -> bool {
        let moves = self.variation.iter().chain(&self.punishment).chain([&self.point]).flatten();
        let key_point = self.diagnosis.as_ref().map(|diagnosis| &diagnosis.point);
        (1..=move_count).contains(&self.number)
            && self.swing.len() == size.area()
            && moves.chain(self.stones()).chain(key_point).all(|&point| size.contains(point))
    }
}
