//! A move with the play that is expected after it, and who then owns what.

use dipan_engine::PositionAnalysis;
use dipan_rules::{Color, Grid, LadderReader, Move, Point, PointSet, Position};

use super::geometry::{FAR_STEPS, chains_beside};

/// A line is cut to this many moves, since the later ones have had few visits.
const MOST_MOVES: usize = 7;
/// A chase counts as a ladder from this many moves: two runs from atari, and the capture.
const FEWEST_LADDER_MOVES: usize = 6;

/// A move that is being judged, and the moves that are expected to follow it.
#[derive(Clone)]
pub(crate) struct Line {
    /// The moves until play goes elsewhere. The reply is among them wherever it is.
    pub(super) moves: Vec<Move>,
    /// The moves that are expected after those.
    pub(super) sequel: Vec<Move>,
    /// The position after each of `moves`.
    pub(super) positions: Vec<Position>,
    /// Black's lead after the first move, and after the last.
    pub(super) black_lead: [f32; 2],
    black_ownership: [Grid<f32>; 2],
}

impl Line {
    /// Takes the searches after the first of the moves and after the last.
    pub(super) fn new(
        before: &Position,
        moves: Vec<Move>,
        searches: [&PositionAnalysis; 2],
    ) -> Line {
        let positions = (1..=moves.len()).map(|count| position_after(before, &moves[..count]));
        Line {
            positions: positions.collect(),
            moves,
            sequel: expected_moves(searches[1]).to_vec(),
            black_lead: searches.map(|search| search.black_lead),
            black_ownership: searches.map(|search| search.black_ownership.clone()),
        }
    }

    /// Gives the point of the move at `index`, or `None` for a pass or past the end.
    pub(super) fn point(&self, index: usize) -> Option<Point> {
        self.moves.get(index)?.point()
    }

    pub(super) fn end(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// Tells how much `color` owns the point, from −1 to 1.
    pub(super) fn ownership(&self, color: Color, point: Point) -> f32 {
        let [at_start, at_end] = &self.black_ownership;
        color.sign() * at_start[point].midpoint(at_end[point])
    }

    /// Tells how much `color` owns the points on average. For its own stones, −1 is dead.
    pub(super) fn mean_ownership(&self, color: Color, points: &PointSet) -> f32 {
        let sum: f32 = points.iter().map(|point| self.ownership(color, point)).sum();
        sum / points.len().max(1) as f32
    }

    /// Whether a side's stone is still on the board at the end, and more likely to stay than not.
    pub(super) fn keeps_stone(&self, color: Color, stone: Point) -> bool {
        self.end().board().stone(stone) == Some(color) && self.ownership(color, stone) > 0.0
    }

    /// Whether any move after the first, or either of the two after the line, is near the point.
    pub(super) fn comes_near(&self, point: Point, steps: usize) -> bool {
        let later = self.moves[1..].iter().chain(self.sequel.iter().take(2));
        later.filter_map(|played| played.point()).any(|at| at.manhattan_distance(point) <= steps)
    }

    /// Gives the moves to show, which go on for as long as they would end on an atari.
    pub(super) fn shown_moves(&self) -> Vec<Option<Point>> {
        let (mut moves, mut position) = (self.moves.clone(), self.end().clone());
        for &next in &self.sequel {
            let (board, last) = (position.board(), moves.last().and_then(|played| played.point()));
            let mut touched = last.into_iter().flat_map(|last| board.chains_around(last));
            let mut is_in_atari = |point| {
                touched.any(|(head, _)| {
                    board.liberty_count(head) == 1 && board.liberties(head).contains(point)
                })
            };
            if !next.point().is_some_and(&mut is_in_atari) {
                break;
            }
            moves.push(next);
            position.play_as_recorded(position.to_move(), next);
        }
        moves.into_iter().map(Move::point).collect()
    }
}

fn expected_moves(search: &PositionAnalysis) -> &[Move] {
    search.suggestions.first().map_or(&[], |best| &best.variation)
}

/// Lists `first`, the reply, and the moves that are expected to follow until play goes elsewhere.
/// `search` is of the position after `first`.
pub(super) fn local_sequence(first: Move, search: &PositionAnalysis) -> Vec<Move> {
    let mut moves = vec![first];
    let expected = expected_moves(search).iter().map_while(|played| played.point());
    for point in expected.take(MOST_MOVES - 1) {
        let mut earlier = moves.iter().filter_map(|played| played.point());
        if moves.len() > 1 && !earlier.any(|stone| stone.manhattan_distance(point) <= FAR_STEPS) {
            break;
        }
        moves.push(Move::Place(point));
    }
    moves
}

/// If the move runs from an atari into a ladder, lists that move and the chase up to the capture.
pub(super) fn ladder_chase(before: &Position, played: Point) -> Option<Vec<Move>> {
    let (board, mover) = (before.board(), before.to_move());
    chains_beside(board, mover, played).find(|&head| board.liberty_count(head) == 1)?;
    let mut ladders = LadderReader::default();
    let mut moves = vec![Move::Place(played)];
    let mut position = position_after(before, &moves);
    while position.board().stone(played) == Some(mover) {
        let board = position.board();
        let point = match board.liberty_count(played) {
            1 => board.liberties(played).iter().next()?,
            _ if position.to_move() == mover => return None,
            _ => ladders.catching_moves(board, played).iter().next()?,
        };
        // If the chain may not run to its last liberty, its owner passes and lets it be captured.
        let is_stuck = position.to_move() == mover && position.check(mover, point).is_err();
        let step = if is_stuck { Move::Pass } else { Move::Place(point) };
        position.play(step).ok()?;
        moves.push(step);
    }
    (moves.len() >= FEWEST_LADDER_MOVES).then_some(moves)
}

pub(crate) fn position_after(before: &Position, moves: &[Move]) -> Position {
    let mut position = before.clone();
    for &played in moves {
        position.play_as_recorded(position.to_move(), played);
    }
    position
}
