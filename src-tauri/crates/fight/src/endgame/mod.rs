//! Solves a small endgame exactly, in points of territory and prisoners.
//!
//! Play is confined to some open points. All stones elsewhere are taken to be safe, and all land
//! elsewhere to be settled.

mod cells;
mod search;

use dipan_rules::{Board, ByColor, Color, Move, Point, PointSet};

use self::cells::{Cells, Mask, State};
use self::search::Search;

pub struct Endgame {
    cells: Cells,
    search: Search,
}

impl Endgame {
    /// Returns `None` if there are too many open points, or some land beside them has no one owner.
    /// All questions together may read `most_positions`.
    pub fn new(board: &Board, open: &PointSet, most_positions: u64) -> Option<Endgame> {
        Endgame::of_part(board, open, open, most_positions)
    }

    /// Confines play to a part of the open points that touches no other.
    pub fn of_part(
        board: &Board,
        open: &PointSet,
        part: &PointSet,
        most_positions: u64,
    ) -> Option<Endgame> {
        Some(Endgame { cells: Cells::new(board, open, part)?, search: Search::new(most_positions) })
    }

    /// Lists the legal moves and the pass, each with the points by which its player then leads on
    /// the open points after best play. Earlier prisoners are not counted.
    pub fn values(&mut self, board: &Board, to_move: Color) -> Option<Vec<(Move, i32)>> {
        let values = self.search.values(&self.cells, self.cells.state(board, to_move))?;
        let played = |cell: Option<usize>| Move::from(cell.map(|cell| self.cells.point(cell)));
        Some(values.into_iter().map(|(cell, value)| (played(cell), value)).collect())
    }

    /// Gives the points by which the side to move leads after best play.
    pub fn value(&mut self, board: &Board, to_move: Color) -> Option<i32> {
        self.search.value(&self.cells, self.cells.state(board, to_move))
    }

    /// Gives the best move, which is a pass if nothing gains more and the board shows the result.
    pub fn best_move(&mut self, board: &Board, to_move: Color) -> Option<Move> {
        let values = self.values(board, to_move)?;
        let best = values.iter().map(|&(_, value)| value).max()?;
        let is_shown = self.cells.lead(&self.cells.state(board, to_move)) == best;
        // Of equal moves, the one that keeps most liberties looks least like a trick.
        let plainness = |&played: &Move| match played {
            Move::Pass => {
                if is_shown {
                    usize::MAX
                } else {
                    0
                }
            }
            Move::Place(point) => liberties_after(board, to_move, point),
        };
        let good = values.into_iter().filter(|&(_, value)| value == best);
        good.map(|(played, _)| played).max_by_key(plainness)
    }

    /// Gives the open points that each side would count if the game ended now, with those under
    /// dead stones.
    pub fn land(&self, board: &Board) -> ByColor<PointSet> {
        let State { stones, .. } = self.cells.state(board, Color::Black);
        let land = self.cells.land(stones);
        ByColor::from_fn(|color| self.points(land[color]))
    }

    /// Whether a stone stands at the door of the other side's settled land, where it could go on
    /// further than is read.
    pub fn is_breached(&self, board: &Board) -> bool {
        self.cells.is_breached(self.cells.state(board, Color::Black).stones)
    }

    fn points(&self, mask: Mask) -> PointSet {
        cells::each(mask).map(|cell| self.cells.point(cell)).collect()
    }
}

fn liberties_after(board: &Board, color: Color, point: Point) -> usize {
    let mut after = board.clone();
    after.play(color, point).map_or(0, |_| after.liberty_count(point))
}
