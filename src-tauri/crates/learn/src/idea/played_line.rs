use dipan_record::Record;
use dipan_rules::{Board, Move, Point, PointSet};

use crate::Exercise;

/// The moves of one line of an exercise, with the board before each and after the last.
pub(super) struct PlayedLine {
    moves: Vec<Move>,
    boards: Vec<Board>,
}

impl PlayedLine {
    /// Follows the tree from a first move, always by its first variation.
    pub(super) fn of(exercise: &Exercise, first: Move) -> Option<PlayedLine> {
        let (record, mut position) = (exercise.record(), exercise.position());
        let start = record.child_with_move(Record::ROOT, (position.to_move(), first))?;
        let moves: Vec<_> =
            record.line_from(start).filter_map(|id| Some(record[id].played()?.1)).collect();
        let mut boards = vec![position.board().clone()];
        for &played in &moves {
            position.play(played).ok()?;
            boards.push(position.board().clone());
        }
        Some(PlayedLine { moves, boards })
    }

    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Gives the board after so many moves.
    pub(super) fn board(&self, moves: usize) -> &Board {
        &self.boards[moves]
    }

    pub(super) fn end(&self) -> &Board {
        self.board(self.len())
    }

    pub(super) fn point(&self, index: usize) -> Option<Point> {
        self.moves.get(index)?.point()
    }

    pub(super) fn captured_at(&self, index: usize) -> PointSet {
        let (before, after) = (self.board(index), self.board(index + 1));
        before.stones().map(|(at, _)| at).filter(|&at| after.is_empty(at)).collect()
    }
}
