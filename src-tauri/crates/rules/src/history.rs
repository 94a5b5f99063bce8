use crate::{Board, Color, Grid, Move, Point, PointSet};

/// A move, with what it takes to go back over it.
#[derive(Clone, Copy, Debug)]
struct Turn {
    color: Color,
    played: Move,
    hash_before: u64,
    ko_before: Option<(Color, Point)>,
    /// Where its captures begin in the history's list.
    first_capture: usize,
    /// Its captures are then the mover's own stones.
    is_suicide: bool,
}

/// The moves that led to a board.
#[derive(Clone, Debug)]
pub(crate) struct History {
    turns: Vec<Turn>,
    captures: Vec<Point>,
    /// A stone on a point that never had one cannot repeat anything, which spares most searches.
    ever_occupied: PointSet,
}

impl History {
    pub(crate) fn starting_at(board: &Board) -> History {
        let ever_occupied = board.stones().map(|(point, _)| point).collect();
        History { turns: Vec::new(), captures: Vec::new(), ever_occupied }
    }

    /// Notes a move that is about to be played on `board`.
    pub(crate) fn push(&mut self, board: &Board, color: Color, played: Move) {
        let (hash_before, ko_before, first_capture) = (board.hash(), board.ko, self.captures.len());
        let is_suicide = false;
        self.turns.push(Turn { color, played, hash_before, ko_before, first_capture, is_suicide });
        if let Some(point) = played.point().filter(|&point| board.is_empty(point)) {
            self.ever_occupied.insert(point);
        }
    }

    /// Notes a stone that the latest move takes.
    pub(crate) fn push_capture(&mut self, stone: Point) {
        self.captures.push(stone);
    }

    /// Notes that the stones which the latest move took were the mover's own.
    pub(crate) fn note_suicide(&mut self) {
        if let Some(turn) = self.turns.last_mut() {
            turn.is_suicide = true;
        }
    }

    pub(crate) fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Color, Move)> + ExactSizeIterator {
        self.turns.iter().map(|turn| (turn.color, turn.played))
    }

    pub(crate) fn has_held_stone(&self, point: Point) -> bool {
        self.ever_occupied.contains(point)
    }

    pub(crate) fn has_seen(&self, hash: u64) -> bool {
        self.turns.iter().any(|turn| turn.hash_before == hash)
    }

    pub(crate) fn has_faced(&self, color: Color, hash: u64) -> bool {
        self.turns.iter().any(|turn| (turn.color, turn.hash_before) == (color, hash))
    }

    pub(crate) fn has_passed_on(&self, color: Color, hash: u64) -> bool {
        self.turns
            .iter()
            .any(|it| (it.color, it.played, it.hash_before) == (color, Move::Pass, hash))
    }

    /// Takes the last `count` moves back from `board`.
    pub(crate) fn rewind(&self, board: &Board, count: usize) -> Board {
        let mut stones = Grid::filled(None);
        board.stones().for_each(|(point, color)| stones[point] = Some(color));
        let (mut captures, mut ko) = (self.captures.as_slice(), board.ko);
        for turn in self.turns.iter().rev().take(count) {
            let (earlier, taken) = captures.split_at(turn.first_capture);
            let loser = if turn.is_suicide { turn.color } else { !turn.color };
            taken.iter().for_each(|&stone| stones[stone] = Some(loser));
            if let Move::Place(point) = turn.played {
                stones[point] = None;
            }
            (captures, ko) = (earlier, turn.ko_before);
        }
        let mut board = Board::from_fn(board.size(), |point| stones[point]);
        board.ko = ko;
        board
    }
}
