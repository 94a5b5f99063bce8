//! Exercises on the endgame, whose values the solver computes.

mod local;
mod play_out;

use dipan_fight::Endgame;
use dipan_record::Record;
use dipan_rules::{ByColor, Color, Move, Point, PointSet, Position};

pub use self::local::LocalEndgame;
pub use self::play_out::{EndgameMove, EndgameVerdict};
use crate::Exercise;

/// How a local endgame turns out when one side plays there first.
#[derive(Clone, Debug)]
pub struct EndgameResult {
    pub first: Color,
    /// The position after the line, which holds its moves.
    pub end: Position,
    /// The points of that part of the board that each side then owns.
    pub land: ByColor<PointSet>,
    /// Each side's land there, with its prisoners and the dead stones.
    pub points: ByColor<usize>,
}

impl Exercise {
    /// Gives the two results of a question about one endgame move, the pupil's line first.
    pub fn endgame_results(&self) -> Vec<EndgameResult> {
        let (record, part) = (self.record(), self.marked_part_of_endgame());
        let endgame = Endgame::of_part(self.position().board(), &self.open_points(), &part, 0);
        let Some(endgame) = endgame.filter(|_| !part.is_empty()) else { return Vec::new() };
        let result = |&id| {
            let (first, _) = record[id].played()?;
            let end = record.position_at(record.line_from(id).last()?);
            let land = endgame.land(end.board());
            let dead = |color: Color| land[color].filter(|at| !end.board().is_empty(at)).len();
            let points =
                ByColor::from_fn(|color| land[color].len() + dead(color) + end.prisoners()[color]);
            Some(EndgameResult { first, end, land, points })
        };
        record.children(Record::ROOT).iter().filter_map(result).collect()
    }

    /// Gives the open points around the marked one.
    pub(crate) fn marked_part_of_endgame(&self) -> PointSet {
        let open = self.open_points();
        let key = self.marked().into_iter().find(|&key| open.contains(key));
        key.map(|key| PointSet::flood(key, |at| open.contains(at))).unwrap_or_default()
    }
}

/// Plays the best moves of both sides until one of them passes.
fn best_line(endgame: &mut Endgame, start: &Position) -> Option<(Vec<Point>, Position)> {
    let (mut line, mut position) = (Vec::new(), start.clone());
    while let Move::Place(point) = endgame.best_move(position.board(), position.to_move())? {
        position.play(Move::Place(point)).ok()?;
        // A ko is decided by threats elsewhere, and a breach by points that are not read.
        (position.board().ko().is_none() && !endgame.is_breached(position.board())).then_some(())?;
        line.push(point);
    }
    Some((line, position))
}
