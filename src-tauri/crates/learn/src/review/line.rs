//! A line of play, and who owns what in it.

use dipan_rules::{Board, Color, Grid, Move, Point, Position};

/// The most moves of a search's line that are shown. Its later ones have had few visits.
pub(super) const LONGEST: usize = 7;

/// Ownership, from −1 to 1, that settles a chain's fate: at the line's end, and at its start.
const SURE_AT_END: f32 = 0.6;
const LIKELY_AT_START: f32 = 0.3;

#[derive(Clone)]
pub(super) struct Line {
    /// Starts with the move that is being judged.
    pub(super) moves: Vec<Move>,
    /// After each of the moves.
    pub(super) boards: Vec<Board>,
    /// Black's ownership after the first move, and after the last.
    ownership: [Grid<f32>; 2],
}

impl Line {
    pub(super) fn new(before: &Position, moves: Vec<Move>, ownership: [Grid<f32>; 2]) -> Line {
        let boards = (1..=moves.len()).map(|count| after(before, &moves[..count]).board().clone());
        Line { boards: boards.collect(), moves, ownership }
    }

    pub(super) fn point(&self, index: usize) -> Option<Point> {
        self.moves.get(index)?.point()
    }

    pub(super) fn end(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    /// How much the point is `color`'s after the first move, from −1 to 1.
    pub(super) fn share_at_start(&self, color: Color, point: Point) -> f32 {
        color.sign() * self.ownership[0][point]
    }

    /// The same by whichever end of the line gives `color` less.
    pub(super) fn least_share(&self, color: Color, point: Point) -> f32 {
        self.share_at_start(color, point).min(color.sign() * self.ownership[1][point])
    }

    /// Whether `color`'s stone is taken off the board, and the point does not come back to it.
    pub(super) fn captures(&self, color: Color, stone: Point) -> bool {
        self.end().stone(stone) != Some(color) && self.favours(!color, stone, LIKELY_AT_START)
    }

    pub(super) fn kills(&self, color: Color, stone: Point) -> bool {
        self.captures(color, stone) || self.favours(!color, stone, SURE_AT_END)
    }

    /// Whether the stone stays on the board, and has a fair chance to the end.
    pub(super) fn spares(&self, color: Color, stone: Point) -> bool {
        self.boards.iter().all(|board| board.stone(stone) == Some(color))
            && self.least_share(color, stone) > -LIKELY_AT_START
    }

    pub(super) fn keeps(&self, color: Color, stone: Point) -> bool {
        self.spares(color, stone) && self.favours(color, stone, SURE_AT_END)
    }

    fn favours(&self, color: Color, point: Point, at_end: f32) -> bool {
        self.share_at_start(color, point) >= LIKELY_AT_START
            && color.sign() * self.ownership[1][point] >= at_end
    }
}

pub(super) fn after(before: &Position, moves: &[Move]) -> Position {
    let mut position = before.clone();
    moves.iter().for_each(|&played| position.play_as_recorded(position.to_move(), played));
    position
}

/// Along the lines of the board.
pub(super) fn distance(one: Point, other: Point) -> usize {
    one.x().abs_diff(other.x()) + one.y().abs_diff(other.y())
}
