//! Finds the stones that fare differently after two moves, and what each side plays for them.

use dipan_rules::{Board, Color, Point, PointSet, Position};

use super::comparison::Comparison;
use super::geometry::{NEAR_STEPS, chain_at, steps_to};
use super::line::Line;

/// A chain is at stake if the worse move costs this much of its ownership, from 0 to 2.
const LEAST_SWING: f32 = 0.15;
/// A chain that is captured at once in one line, and gets out of atari in the other, counts as
/// swinging this much, even if the search expects it to die later.
const SWING_OF_A_CAPTURE: f32 = 1.5;
/// Nearby chains share a fate if their ownership differs by less than this in both lines.
const MOST_DIFFERENCE_IN_A_GROUP: f32 = 0.4;
/// A move at most this many steps over empty points from some stones can be played for or against them.
const REACH_STEPS: usize = 3;
/// A player should look after their own stones before attacking, so those weigh a little more.
const WEIGHT_OF_OWN_STONES: f32 = 1.25;
/// A lone stone changes hands in many a fight that is about something else.
const WEIGHT_OF_A_LONE_STONE: f32 = 0.5;

/// Stones of one colour whose fate hangs on the choice between two moves.
pub(super) struct Contest<'a> {
    pub(super) before: &'a Position,
    pub(super) owner: Color,
    pub(super) stones: PointSet,
    /// A stone of the chain that matters most.
    pub(super) main: Point,
    /// The points that hang on the stones and on the land beside them.
    pub(super) worth: f32,
    /// The line in which the stones fare better.
    pub(super) defence: Branch<'a>,
    pub(super) attack: Branch<'a>,
}

/// One side's play for or against the stones.
pub(super) struct Branch<'a> {
    pub(super) line: &'a Line,
    /// The side's first move, if that is about the stones.
    pub(super) key: Option<Point>,
    /// The position after the key move, or else after the line's first move.
    pub(super) position: &'a Position,
    /// How the stones fare, from −1 for dead to 1 for alive.
    pub(super) survival: f32,
}

impl Branch<'_> {
    /// Whether the stone is still on the board after the key move.
    pub(super) fn has_stone(&self, owner: Color, stone: Point) -> bool {
        self.position.board().stone(stone) == Some(owner)
    }
}

impl<'a> Contest<'a> {
    /// Lists the contests of both colours, the largest first.
    pub(super) fn all(comparison: &Comparison<'a>) -> Vec<Contest<'a>> {
        let board = comparison.board();
        let mut chains: Vec<_> = (board.chains())
            .map(|(head, owner)| (head, owner, chain_swing(comparison, head, owner)))
            .filter(|&(_, _, swing)| swing >= LEAST_SWING)
            .collect();
        let weight = |&(head, _, swing): &(Point, Color, f32)| swing * board.chain_len(head) as f32;
        chains.sort_by(|one, other| weight(one).total_cmp(&weight(other)));

        let mut contests = Vec::new();
        while let Some(seed @ (main, owner, _)) = chains.pop() {
            let (mut stones, mut worth) = (chain_at(board, main), weight(&seed));
            let joins = |stones: &PointSet, &(head, color, _): &(Point, Color, f32)| {
                color == owner
                    && fare_alike(comparison, owner, [main, head])
                    && board.chain(head).any(|stone| is_beside(board, owner, stones, stone))
            };
            while let Some(index) = chains.iter().position(|chain| joins(&stones, chain)) {
                let chain = chains.remove(index);
                stones.extend(board.chain(chain.0));
                worth += weight(&chain);
            }
            contests.push(Contest::new(comparison, owner, stones, main, worth));
        }
        let urgency = |contest: &Contest| {
            let weight = if contest.is_movers() { WEIGHT_OF_OWN_STONES } else { 1.0 };
            contest.worth
                * weight
                * if contest.stones.len() == 1 { WEIGHT_OF_A_LONE_STONE } else { 1.0 }
        };
        contests.sort_by(|one, other| urgency(other).total_cmp(&urgency(one)));
        contests
    }

    fn new(
        comparison: &Comparison<'a>,
        owner: Color,
        stones: PointSet,
        main: Point,
        worth_of_stones: f32,
    ) -> Contest<'a> {
        let board = comparison.board();
        let is_land =
            |&point: &Point| board.is_empty(point) && steps_to(&stones, point) <= NEAR_STEPS;
        let land = board.size().points().filter(is_land).map(|point| comparison.swing(point));
        let worth = worth_of_stones + land.sum::<f32>().clamp(0.0, 2.0 * worth_of_stones);
        let branch = |(line, index): (&'a Line, usize)| {
            // A reply that comes after the better move too is no consequence of the worse one.
            let is_avoidable = |point| index == 0 || comparison.better.point(1) != Some(point);
            let key = line
                .point(index)
                .filter(|&point| is_about(board, owner, &stones, point) && is_avoidable(point));
            let position = &line.positions[if key.is_some() { index } else { 0 }];
            Branch { line, key, position, survival: line.mean_ownership(owner, &stones) }
        };
        let [defence, attack] = defence_and_attack(comparison, owner).map(branch);
        Contest { before: comparison.before, owner, stones, main, worth, defence, attack }
    }

    pub(super) fn board(&self) -> &'a Board {
        self.before.board()
    }

    /// Whether the stones belong to the side that is choosing its move.
    pub(super) fn is_movers(&self) -> bool {
        self.owner == self.before.to_move()
    }

    /// Gives the branch of the better move.
    pub(super) fn better(&self) -> &Branch<'a> {
        if self.is_movers() { &self.defence } else { &self.attack }
    }

    /// Gives the main chain, if it is most of the stones.
    pub(super) fn only_chain(&self) -> Option<PointSet> {
        let chain = chain_at(self.board(), self.main);
        (3 * chain.len() >= 2 * self.stones.len()).then_some(chain)
    }
}

/// Gives the line that is good for `owner`'s stones and the one that is bad, each with the index of
/// the first move by the side that it is good for.
fn defence_and_attack<'a>(comparison: &Comparison<'a>, owner: Color) -> [(&'a Line, usize); 2] {
    let (better, worse) = ((comparison.better, 0), (comparison.worse, 1));
    if owner == comparison.mover() { [better, worse] } else { [worse, better] }
}

fn chain_swing(comparison: &Comparison, head: Point, owner: Color) -> f32 {
    let board = comparison.board();
    let sum: f32 = board.chain(head).map(|stone| comparison.swing(stone)).sum();
    let swing = sum / board.chain_len(head) as f32;
    let [defended, attacked] = defence_and_attack(comparison, owner)
        .map(|(line, index)| line.positions.get(index).map(Position::board));
    let is_captured = attacked.is_some_and(|board| board.stone(head) != Some(owner));
    let gets_out = defended
        .is_some_and(|board| board.stone(head) == Some(owner) && board.liberty_count(head) > 1);
    if is_captured && gets_out { swing.max(SWING_OF_A_CAPTURE) } else { swing }
}

fn fare_alike(comparison: &Comparison, owner: Color, heads: [Point; 2]) -> bool {
    let [one, other] = heads.map(|head| chain_at(comparison.board(), head));
    [comparison.better, comparison.worse].into_iter().all(|line| {
        let difference = line.mean_ownership(owner, &one) - line.mean_ownership(owner, &other);
        difference.abs() < MOST_DIFFERENCE_IN_A_GROUP
    })
}

/// Whether a stone is within two empty points of the others.
fn is_beside(board: &Board, owner: Color, stones: &PointSet, stone: Point) -> bool {
    let is_open = |point| board.contains(point) && board.stone(point) != Some(!owner);
    let liberties = stones.neighbors_where(is_open);
    let reached = &liberties | &liberties.neighbors_where(is_open);
    stone.neighbors().into_iter().any(|point| is_open(point) && reached.contains(point))
}

/// Whether a move is within reach of the stones, or takes a liberty from a short chain beside them.
fn is_about(board: &Board, owner: Color, stones: &PointSet, point: Point) -> bool {
    let rivals = stones.neighbors_where(|at| board.stone(at) == Some(!owner));
    let is_liberty_of =
        |rival| board.liberty_count(rival) <= 4 && board.liberties(rival).contains(point);
    let grow = |near: PointSet, _| &near | &near.neighbors_where(|at| board.is_empty(at));
    let is_diagonal = point.diagonals().into_iter().any(|at| stones.contains(at));
    is_diagonal
        || (0..REACH_STEPS).fold(stones.clone(), grow).contains(point)
        || rivals.iter().any(is_liberty_of)
}
