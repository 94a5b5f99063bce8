//! A move with the play that is expected after it, and who then owns what.

use dipan_rules::{Board, Color, Grid, Move, Point, Position};

/// A chain's fate counts as settled if its ownership, from −1 to 1, ends at least this high.
const SURE_OWNERSHIP_AT_END: f32 = 0.6;
/// For that, the ownership must also be at least this high right after the first move.
const LIKELY_OWNERSHIP_AT_START: f32 = 0.3;

/// A move that is being judged, and the moves that are expected to follow it.
#[derive(Clone)]
pub(super) struct Continuation {
    pub(super) moves: Vec<Move>,
    /// The board after each of the moves.
    pub(super) boards: Vec<Board>,
    /// Black's ownership after the first move, and after the last.
    black_ownership: [Grid<f32>; 2],
}

impl Continuation {
    pub(super) fn new(
        before: &Position,
        moves: Vec<Move>,
        black_ownership: [Grid<f32>; 2],
    ) -> Continuation {
        let board_after = |count| position_after(before, &moves[..count]).board().clone();
        let boards = (1..=moves.len()).map(board_after).collect();
        Continuation { boards, moves, black_ownership }
    }

    /// Gives the point of the move at `index`, or `None` for a pass or past the end.
    pub(super) fn point(&self, index: usize) -> Option<Point> {
        self.moves.get(index)?.point()
    }

    pub(super) fn last_board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    /// Tells how much `color` owns the point after the first move, from −1 to 1.
    pub(super) fn ownership_at_start(&self, color: Color, point: Point) -> f32 {
        color.sign() * self.black_ownership[0][point]
    }

    fn ownership_at_end(&self, color: Color, point: Point) -> f32 {
        color.sign() * self.black_ownership[1][point]
    }

    /// Tells how much `color` owns the point after the first move or the last, whichever is less.
    pub(super) fn least_ownership(&self, color: Color, point: Point) -> f32 {
        self.ownership_at_start(color, point).min(self.ownership_at_end(color, point))
    }

    /// Whether `color`'s stone is taken off the board, and `color` does not win the point back.
    pub(super) fn captures_stone_of(&self, color: Color, stone: Point) -> bool {
        self.last_board().stone(stone) != Some(color)
            && self.favours(!color, stone, LIKELY_OWNERSHIP_AT_START)
    }

    /// Whether `color`'s stone is captured, or is sure to die.
    pub(super) fn kills_stone_of(&self, color: Color, stone: Point) -> bool {
        self.captures_stone_of(color, stone) || self.favours(!color, stone, SURE_OWNERSHIP_AT_END)
    }

    /// Whether `color`'s stone stays on the board, and keeps a fair chance to live.
    pub(super) fn leaves_chance_to_live(&self, color: Color, stone: Point) -> bool {
        self.boards.iter().all(|board| board.stone(stone) == Some(color))
            && self.least_ownership(color, stone) > -LIKELY_OWNERSHIP_AT_START
    }

    /// Whether `color`'s stone stays on the board, and is sure to live.
    pub(super) fn keeps_alive(&self, color: Color, stone: Point) -> bool {
        self.leaves_chance_to_live(color, stone)
            && self.favours(color, stone, SURE_OWNERSHIP_AT_END)
    }

    fn favours(&self, color: Color, point: Point, least_at_end: f32) -> bool {
        self.ownership_at_start(color, point) >= LIKELY_OWNERSHIP_AT_START
            && self.ownership_at_end(color, point) >= least_at_end
    }
}

pub(super) fn position_after(before: &Position, moves: &[Move]) -> Position {
    let mut position = before.clone();
    for &played in moves {
        position.play_as_recorded(position.to_move(), played);
    }
    position
}
