//! Reads ladders: the attacker only ever gives atari, and the defender extends or captures.
//!
//! Networks in KataGo's format were trained on ladders as KataGo judges them, so the corner cases
//! follow its conventions: the defender wins any ko, unless its only liberties are a double ko.

use crate::{Board, Color, Point, PointSet};

/// After reading this many moves, a chain counts as safe. Only contrived boards get that far.
const MAX_NODES: usize = 25_000;

/// Reads ladders. It keeps a stack of boards between calls, so that reading seldom allocates.
#[derive(Default)]
pub struct LadderReader {
    boards: Vec<Board>,
    nodes: usize,
}

/// The chain under attack, identified by one of its stones.
#[derive(Clone, Copy)]
struct Prey {
    stone: Point,
    color: Color,
}

impl LadderReader {
    /// Whether a chain in atari is caught even though it moves first.
    pub fn is_caught(&mut self, board: &Board, stone: Point) -> bool {
        let Some(color) = board.stone(stone) else { return false };
        self.boards.clear();
        self.boards.push(board.clone());
        self.boards[0].pass();
        self.nodes = 0;
        !self.escapes(Prey { stone, color }) && self.nodes < MAX_NODES
    }

    /// The ataris that catch a chain with two liberties in a ladder.
    pub fn catching_moves(&mut self, board: &Board, stone: Point) -> PointSet {
        let Some(color) = board.stone(stone).filter(|_| board.liberty_count(stone) == 2) else {
            return PointSet::new();
        };
        let catches = |&atari: &Point| {
            let mut after_move = board.clone();
            after_move.play(!color, atari).is_ok() && self.is_caught(&after_move, stone)
        };
        board.liberties(stone).iter().filter(catches).collect()
    }

    fn board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    /// Whether `color` can play there, and `then` holds afterwards.
    fn holds_after_move(
        &mut self,
        color: Color,
        point: Point,
        then: impl FnOnce(&mut Self) -> bool,
    ) -> bool {
        if self.nodes >= MAX_NODES || self.board().check(color, point).is_err() {
            return false;
        }
        self.nodes += 1;
        let ply = self.boards.len();
        self.boards.extend_from_within(ply - 1..);
        self.boards[ply].place(color, point, |_| {});
        let holds = then(self);
        self.boards.truncate(ply);
        holds
    }

    /// Whether the line is so long that it must be a cycle of recaptures, which the defender loses.
    fn is_too_deep(&self) -> bool {
        self.boards.len() > self.board().size().area() * 3 / 2
    }

    /// Whether the chain escapes, with the defender to move.
    fn escapes(&mut self, prey: Prey) -> bool {
        let board = self.board();
        if self.is_too_deep() {
            return false;
        }
        if board.liberty_count(prey.stone) >= 2 || board.ko.is_some() {
            return true;
        }
        let (captures, extension) = (counter_captures(board, prey), board.liberties(prey.stone));
        let mut moves =
            captures.iter().chain(extension.iter().filter(|&at| !captures.contains(at)));
        moves.any(|point| {
            self.holds_after_move(prey.color, point, |ladders| !ladders.is_captured(prey))
        })
    }

    /// Whether the chain is captured, with the attacker to move.
    fn is_captured(&mut self, prey: Prey) -> bool {
        let board = self.board();
        let mut liberties = board.liberties(prey.stone).iter();
        let (Some(one), Some(other)) = (liberties.next(), liberties.next()) else { return true };
        if liberties.next().is_some() {
            return self.is_too_deep();
        }
        if self.is_too_deep() || is_dead_in_double_ko(board, prey, [one, other]) {
            return true;
        }
        let empty_neighbors = |at: Point| {
            at.neighbors().into_iter().filter(|&neighbor| board.is_empty(neighbor)).count()
        };
        let mut ataris = [(one, empty_neighbors(one)), (other, empty_neighbors(other))];
        ataris.sort_by_key(|&(_, empty_neighbors)| std::cmp::Reverse(empty_neighbors));
        // If extending on a liberty would gain three more, the attacker must play there.
        let is_apart = !one.neighbors().contains(&other);
        let urgent =
            ataris.iter().filter(|&&(_, empty_neighbors)| is_apart && empty_neighbors >= 3).count();
        ataris[..2 - urgent].iter().any(|&(point, _)| {
            self.holds_after_move(!prey.color, point, |ladders| !ladders.escapes(prey))
        })
    }
}

/// The points where the prey captures a neighbour.
fn counter_captures(board: &Board, prey: Prey) -> PointSet {
    let in_atari =
        |&at: &Point| board.stone(at) == Some(!prey.color) && board.liberty_count(at) == 1;
    let neighbors = board.chain(prey.stone).flat_map(Point::neighbors).filter(in_atari);
    neighbors.flat_map(|stone| board.liberties(stone).iter()).collect()
}

/// Whether both liberties are kos for the attacker to take, and connecting either gains nothing.
fn is_dead_in_double_ko(board: &Board, prey: Prey, liberties: [Point; 2]) -> bool {
    let is_useless_ko = |point: Point| {
        let is_wall = |side| !board.contains(side) || board.stone(side) == Some(prey.color);
        let taken = board.chains_captured_by(!prey.color, point).map(|head| board.chain_len(head));
        point.neighbors().into_iter().all(is_wall) && taken.sum::<usize>() == 1 && {
            let mut connected = board.clone();
            connected.play(prey.color, point).is_err() || connected.liberty_count(point) <= 2
        }
    };
    liberties.into_iter().all(is_useless_ko) && counter_captures(board, prey).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn catching_moves(diagram: &str) -> Vec<String> {
        let board: Board = diagram.parse().unwrap();
        let moves = LadderReader::default()
            .catching_moves(&board, board.size().parse_vertex("B6").unwrap());
        moves.iter().map(|point| board.size().vertex(point)).collect()
    }

    #[test]
    fn a_ladder_works_until_a_stone_stands_in_its_way() {
        let diagram = "
            . X X . . . .
            X O . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . ? .
            . . . . . . .";
        assert!(catching_moves(&diagram.replace('?', ".")).contains(&"B5".to_owned()));
        assert!(!catching_moves(&diagram.replace('?', "O")).contains(&"B5".to_owned()));
    }
}
