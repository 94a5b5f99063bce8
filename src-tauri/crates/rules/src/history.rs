use crate::{Board, Color, Grid, Move, Point, PointSet};

/// A played move, with what is needed to undo it.
#[derive(Clone, Copy, Debug)]
struct PlayedMove {
    color: Color,
    played: Move,
    hash_before: u64,
    ko_before: Option<(Color, Point)>,
    /// The index in `History::captures` of the first stone that the move captured.
    first_capture: usize,
    /// Whether the captured stones were the mover's own.
    is_suicide: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct History {
    played_moves: Vec<PlayedMove>,
    captures: Vec<Point>,
    /// The points that have ever held a stone. A move elsewhere cannot repeat a position, which
    /// spares most superko checks.
    ever_occupied: PointSet,
}

impl History {
    pub(crate) fn starting_at(board: &Board) -> History {
        let ever_occupied = board.stones().map(|(point, _)| point).collect();
        History { played_moves: Vec::new(), captures: Vec::new(), ever_occupied }
    }

    /// Notes a move that is about to be played on `board`.
    pub(crate) fn push(&mut self, board: &Board, color: Color, played: Move) {
        let (hash_before, ko_before, first_capture) = (board.hash(), board.ko, self.captures.len());
        let is_suicide = false;
        self.played_moves.push(PlayedMove {
            color,
            played,
            hash_before,
            ko_before,
            first_capture,
            is_suicide,
        });
        if let Some(point) = played.point().filter(|&point| board.is_empty(point)) {
            self.ever_occupied.insert(point);
        }
    }

    pub(crate) fn push_capture(&mut self, stone: Point) {
        self.captures.push(stone);
    }

    pub(crate) fn mark_suicide(&mut self) {
        if let Some(entry) = self.played_moves.last_mut() {
            entry.is_suicide = true;
        }
    }

    pub(crate) fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Color, Move)> + ExactSizeIterator {
        self.played_moves.iter().map(|entry| (entry.color, entry.played))
    }

    pub(crate) fn has_held_stone(&self, point: Point) -> bool {
        self.ever_occupied.contains(point)
    }

    pub(crate) fn has_seen(&self, hash: u64) -> bool {
        self.played_moves.iter().any(|entry| entry.hash_before == hash)
    }

    pub(crate) fn has_seen_with_mover(&self, color: Color, hash: u64) -> bool {
        self.played_moves.iter().any(|entry| (entry.color, entry.hash_before) == (color, hash))
    }

    pub(crate) fn has_passed_with_board(&self, color: Color, hash: u64) -> bool {
        self.played_moves.iter().any(|entry| {
            (entry.color, entry.played, entry.hash_before) == (color, Move::Pass, hash)
        })
    }

    /// Takes the last `count` moves back from `board`.
    pub(crate) fn rewind(&self, board: &Board, count: usize) -> Board {
        let mut stones = Grid::filled(None);
        board.stones().for_each(|(point, color)| stones[point] = Some(color));
        let (mut captures, mut ko) = (self.captures.as_slice(), board.ko);
        for entry in self.played_moves.iter().rev().take(count) {
            let (earlier, taken) = captures.split_at(entry.first_capture);
            let loser = if entry.is_suicide { entry.color } else { !entry.color };
            taken.iter().for_each(|&stone| stones[stone] = Some(loser));
            if let Move::Place(point) = entry.played {
                stones[point] = None;
            }
            captures = earlier;
            ko = entry.ko_before;
        }
        let mut board = Board::from_fn(board.size(), |point| stones[point]);
        board.ko = ko;
        board
    }
}
