use dipan_rules::{Board, Color, Grid, Point, PointSet, Position, Rules, Size};
use dipan_territory::{DistanceMap, Territory};

use super::weights::*;
use crate::shape;

const OPENING_MOVES: usize = 15;
/// With this many liberties a chain is comfortable even on the edge, so counting stops.
const MOST_LIBERTIES_COUNTED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct ScoredMove {
    pub(super) point: Point,
    pub(super) score: i32,
}

/// Scores moves on boards of one size.
pub(super) struct Scorer {
    edge: PointSet,
    /// Each point's score for its place on the board, and its extra score in the opening.
    place: Grid<(i32, i32)>,
}

impl Scorer {
    pub(super) fn new(size: Size) -> Scorer {
        let mut place = Grid::filled((0, 0));
        for point in size.points() {
            let (across, down) = size.lines(point);
            let is_central = 3 * across > size.columns() && 3 * down > size.rows();
            let is_three_four = matches!((across, down), (3, 4) | (4, 3));
            let always = if size.is_edge(point) {
                FIRST_LINE_PENALTY
            } else {
                weight_if(is_central, CENTER_BONUS)
            };
            place[point] = (always, weight_if(is_three_four, OPENING_THREE_FOUR));
        }
        for star in size.star_points() {
            place[star].1 = OPENING_STAR_POINT;
        }
        Scorer { edge: size.points().filter(|&point| size.is_edge(point)).collect(), place }
    }

    /// Scores legal `points` as move `number` of the game.
    pub(super) fn score(
        &self,
        board: &Board,
        color: Color,
        number: usize,
        points: impl IntoIterator<Item = Point>,
    ) -> Vec<ScoredMove> {
        let edge_stones = self.edge.iter().filter(|&point| !board.is_empty(point));
        let edge_chains: PointSet = edge_stones.map(|stone| board.head(stone)).collect();
        let scored = |point| {
            let (always, opening) = self.place[point];
            let mut score = always + weight_if(number <= OPENING_MOVES, opening);
            score += fight_score(board, color, point, &edge_chains)
                + neighbor_score(board, color, point);
            ScoredMove { point, score }
        };
        points.into_iter().map(scored).collect()
    }
}

/// Adds to each move's score the territory that it gains on the distance map.
pub(super) fn add_territory_gain(position: &Position, moves: &mut [ScoredMove]) {
    let color = position.to_move();
    let lead = |board: Board| {
        let map = DistanceMap::new(&board);
        let by_area = Position::from_board(board, Rules::CHINESE, color);
        Territory::by_distance(&by_area, &map).estimate().black_lead * color.sign()
    };
    let before = lead(position.board().clone());
    for ScoredMove { point, score } in moves {
        let mut after = position.board().clone();
        if after.play(color, *point).is_ok() {
            *score += ((lead(after) - before) * SCORE_PER_TERRITORY_POINT as f32) as i32;
        }
    }
}

/// Classic is wary of the edge: there a chain seems to have one liberty fewer, but never none.
fn perceived_liberties(liberties: usize, on_edge: bool) -> usize {
    if on_edge && liberties > 1 { liberties - 1 } else { liberties }
}

/// Scores a move's captures, ataris and rescues, and the new stone's own safety.
fn fight_score(board: &Board, color: Color, point: Point, edge_chains: &PointSet) -> i32 {
    let on_edge = board.size().is_edge(point)
        || shape::friendly_chains(board, color, point).any(|head| edge_chains.contains(head));
    let true_left = shape::liberties_after(board, color, point, MOST_LIBERTIES_COUNTED);
    let left = perceived_liberties(true_left, on_edge);
    let mut score =
        weight_if(left == 1, ONE_LIBERTY_LEFT) + weight_if(left == 2, TWO_LIBERTIES_LEFT);
    let mut ataris = 0;
    for (head, owner) in board.chains_around(point) {
        let liberties = board.liberty_count(head);
        let before = perceived_liberties(liberties, edge_chains.contains(head));
        if owner == color {
            score += weight_if(before == 1 && left > 1, RESCUE_FROM_ATARI);
            score += weight_if(before == 2 && left > 2, RESCUE_FROM_TWO_LIBERTIES);
        } else if liberties == 1 {
            let stones = board.chain_len(head) as i32;
            score += if stones == 1 && true_left == 1 {
                KO_CAPTURE_SCORE
            } else {
                SCORE_PER_CAPTURED_STONE * stones
            };
        } else {
            let after = perceived_liberties(liberties - 1, edge_chains.contains(head));
            ataris += i32::from(after == 1);
            score += weight_if((before, after) == (2, 1), ENEMY_LIBERTIES_TWO_TO_ONE);
            score += weight_if((before, after) == (3, 2), ENEMY_LIBERTIES_THREE_TO_TWO);
        }
    }
    score + ENEMY_IN_ATARI * ataris + weight_if(ataris >= 2, DOUBLE_ATARI)
}

/// Scores a move by the stones and empty points next to it.
fn neighbor_score(board: &Board, color: Color, point: Point) -> i32 {
    let count = |points: [Point; 4], side| {
        points.into_iter().filter(|&at| board.stone(at) == Some(side)).count() as i32
    };
    let (friendly_chains, enemies) =
        (count(point.neighbors(), color), count(point.neighbors(), !color));
    let room = point.neighbors().into_iter().filter(|&at| board.is_empty(at)).count() as i32;
    let friends_near = friendly_chains + count(point.diagonals(), color);
    let connects_a_chain_in_atari =
        || shape::friendly_chains(board, color, point).any(|head| board.liberty_count(head) == 1);
    FRIENDLY_NEIGHBOR * friendly_chains
        + ENEMY_NEIGHBOR * enemies
        + EMPTY_NEIGHBOR * room
        + weight_if(friends_near >= 3, THREE_FRIENDS_NEAR)
        + weight_if(friends_near >= 5, FIVE_FRIENDS_NEAR)
        + weight_if(
            friendly_chains >= 3 && enemies == 0 && !connects_a_chain_in_atari(),
            OWN_TERRITORY_FILLED,
        )
}

fn weight_if(condition: bool, weight: i32) -> i32 {
    if condition { weight } else { 0 }
}
