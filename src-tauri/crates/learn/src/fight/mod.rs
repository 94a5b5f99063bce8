//! A local fight over one chain, solved exactly.
//!
//! Both sides may play anywhere in an area around the chain, and wherever a liberty race leads out
//! of it. The attacker wins by capturing the chain. The defender wins by making it unconditionally
//! alive, by breaking out, or by leaving the attacker without a way forward, as in a seki.

mod proof;
mod tree;

use dipan_rules::{Board, Color, Life, Move, Point, PointSet};

/// A chain has broken out when its liberties come to this, with those outside the area counted twice.
const FREE_FROM: usize = 5;
/// A chain with this many liberties is a wall, and not part of the fight.
const WALL_FROM: usize = 4;

#[derive(Clone, Debug)]
pub struct Fight {
    target: Point,
    defender: Color,
    area: PointSet,
}

impl Fight {
    /// The area takes in the empty points within `reach` steps of the chain at `target`, where a
    /// step over a weak chain of either colour is free. `None` if there is no stone.
    pub fn around(board: &Board, target: Point, reach: usize) -> Option<Fight> {
        let defender = board.stone(target)?;
        let is_weak = |at| board.stone(at).is_some() && board.liberty_count(at) < WALL_FROM;
        let mut area: PointSet = board.chain(target).collect();
        for _ in 0..reach {
            let seeds: Vec<_> = area.iter().collect();
            seeds.into_iter().for_each(|at| area.extend(PointSet::flood(at, is_weak).iter()));
            let beside: Vec<_> = area.iter().flat_map(Point::neighbors).collect();
            area.extend(beside.into_iter().filter(|&at| board.is_empty(at)));
        }
        Some(Fight { target, defender, area })
    }

    /// The empty points of the area.
    pub fn room(&self, board: &Board) -> usize {
        self.area.iter().filter(|&at| board.is_empty(at)).count()
    }

    /// The winner, if the board alone shows one.
    fn decided(&self, board: &Board, to_move: Color) -> Option<Color> {
        if board.stone(self.target) != Some(self.defender) {
            return Some(!self.defender);
        }
        let liberties = board.liberties(self.target);
        let is_safe = match liberties.iter().filter(|&at| !self.area.contains(at)).count() {
            0 => {
                to_move != self.defender
                    && liberties.len() >= 2
                    && Life::of(board).owner(self.target) == Some(self.defender)
            }
            outside => liberties.len() + outside >= FREE_FROM,
        };
        is_safe.then_some(self.defender)
    }

    /// The likeliest first. Some may be illegal.
    fn moves(&self, board: &Board, color: Color) -> Vec<Move> {
        let liberties = board.liberties(self.target);
        // Once the chain is running, the points that it has left behind no longer matter.
        let is_running = liberties.iter().any(|at| !self.area.contains(at));
        let matters =
            |at: Point| !is_running || at.neighbors().into_iter().any(|by| liberties.contains(by));
        let mut points = liberties.clone();
        points.extend(self.area.iter().filter(|&at| board.is_empty(at) && matters(at)));
        let around = board.chain(self.target).flat_map(Point::neighbors);
        let attackers: PointSet = around
            .filter(|&at| board.stone(at) == Some(!self.defender))
            .map(|at| board.head(at))
            .collect();
        for head in attackers.iter().filter(|&head| board.liberty_count(head) <= 2) {
            points.extend(board.liberties(head).iter());
        }
        let urgency = |at: Point| {
            let room = at.neighbors().into_iter().filter(|&by| board.is_empty(by)).count();
            room + 3 * usize::from(liberties.contains(at)) + 4 * board.captures(color, at).count()
        };
        let mut points: Vec<_> = points.iter().collect();
        points.sort_by_cached_key(|&at| std::cmp::Reverse(urgency(at)));
        points
            .into_iter()
            .map(Move::Place)
            .chain((color == self.defender).then_some(Move::Pass))
            .collect()
    }
}

/// `None` if the move is illegal.
fn after(board: &Board, color: Color, played: Move) -> Option<Board> {
    if let Move::Place(point) = played {
        board.check(color, point).ok()?;
    }
    let mut board = board.clone();
    match played {
        Move::Place(point) => _ = board.play(color, point),
        Move::Pass => board.pass(),
    }
    Some(board)
}
