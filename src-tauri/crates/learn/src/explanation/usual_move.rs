//! Whether it has cost something to leave the opening book.

use dipan_engine::EngineFailure;
use dipan_openings::Book;
use dipan_rules::{Move, Point, Position};

use super::explainer::Explainer;
use super::line::position_after;

/// A move is called usual only on the strength of so many games.
const FEWEST_GAMES: u32 = 20;
/// A move that is more lines than this from the usual one is about something else.
const MOST_LINES_APART: usize = 5;
/// So is a move within this many lines of a stone outside the corner.
const LINES_TO_ANOTHER_FIGHT: usize = 2;
const VISITS: u32 = 96;
/// The usual move must prove better by so many points. Dipan's own network is less sure.
const LEAST_COST_POINTS: f32 = 2.0;
const LEAST_COST_POINTS_BY_OWN_NETWORK: f32 = 3.0;

/// Gives the move that strong players most often make, if this one leaves the book beside it.
pub(crate) fn usual_move_in_place_of(before: &Position, played: Move) -> Option<Point> {
    let played = played.point().filter(|_| before.move_number() < Book::CORNER_MOVES)?;
    let page = Book::built_in().page_left_by(before, played)?;
    let is_stone_outside = |&at: &Point| !before.board().is_empty(at) && !page.area.contains(at);
    let mut outside = before.size().points().filter(is_stone_outside);
    if outside.any(|at| at.chebyshev_distance(played) <= LINES_TO_ANOTHER_FIGHT) {
        return None;
    }
    let usual = page.moves.first().filter(|_| page.games >= FEWEST_GAMES && !page.is_settled)?;
    let nearest = usual.points.iter().copied().min_by_key(|at| at.manhattan_distance(played));
    nearest.filter(|at| at.chebyshev_distance(played) <= MOST_LINES_APART)
}

impl Explainer<'_> {
    /// Gives the usual move that this one has left, and the points that doing so has cost on this
    /// very board. It gives `None` unless that is clearly something.
    pub(crate) fn cost_of_leaving_book(
        &mut self,
        before: &Position,
        played: Move,
    ) -> Result<Option<(Point, f32)>, EngineFailure> {
        let Some(usual) = usual_move_in_place_of(before, played) else { return Ok(None) };
        let kept = self.search(&position_after(before, &[Move::Place(usual)]), VISITS)?;
        let left = self.search(&position_after(before, &[played]), VISITS)?;
        let cost = before.to_move().sign() * (kept.black_lead - left.black_lead);
        let least =
            if left.is_built_in { LEAST_COST_POINTS_BY_OWN_NETWORK } else { LEAST_COST_POINTS };
        Ok((cost >= least).then_some((usual, cost)))
    }
}

#[cfg(test)]
mod tests {
    use dipan_record::Record;

    use super::*;

    /// White is to answer Black's approach in the upper right, and plays L13 after these moves.
    fn leaves_book_after(moves: &str) -> bool {
        let sgf = format!("(;SZ[19];W[pd]{moves};B[qf])");
        let record = dipan_record::read(sgf.as_bytes()).unwrap().first;
        let before = record.position_at(record.main_line().last().unwrap_or(Record::ROOT));
        let played = before.size().parse_vertex("L13").unwrap();
        usual_move_in_place_of(&before, Move::Place(played)).is_some()
    }

    #[test]
    fn a_move_leaves_the_book_only_in_the_opening_and_away_from_other_fights() {
        assert!(leaves_book_after(";B[dd];W[dp]"));
        assert!(!leaves_book_after(";B[ig];W[dp]"));
        assert!(!leaves_book_after(&";B[];W[]".repeat(30)));
    }
}
