//! Proves that one side wins a fight.
//!
//! Only wins are trusted, and the side to be proved has every doubt against it: its opponent may
//! retake any ko at once, and a repeated position counts as a loss. So a fight that hangs on a ko is
//! proved for neither side.

use std::collections::HashMap;

use dipan_rules::{Board, ByColor, Color};

use super::{Fight, after};

const DEEPEST: u8 = 25;

pub(super) struct Prover<'a> {
    fight: &'a Fight,
    /// For each side that is to be proved, by position and side to move.
    known: ByColor<HashMap<(u64, Color), Known>>,
    path: Vec<(u64, Color)>,
    nodes_left: usize,
}

#[derive(Clone, Copy)]
enum Known {
    Won,
    NotWithin(u8),
}

/// Who wins, and about how many moves that takes to show.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) winner: Color,
    pub(super) depth: u8,
}

impl<'a> Prover<'a> {
    pub(super) fn new(fight: &'a Fight, nodes: usize) -> Prover<'a> {
        Prover { fight, known: ByColor::default(), path: Vec::new(), nodes_left: nodes }
    }

    pub(super) fn nodes_left(&self) -> usize {
        self.nodes_left
    }

    /// `None` for a ko, or once the nodes are used up.
    pub(super) fn verdict(&mut self, board: &Board, to_move: Color) -> Option<Verdict> {
        let mut attempts = (1..=DEEPEST)
            .step_by(2)
            .flat_map(|depth| Color::BOTH.map(|winner| Verdict { winner, depth }));
        attempts.find(|it| self.wins(it.winner, board, to_move, it.depth))
    }

    fn wins(&mut self, side: Color, board: &Board, to_move: Color, depth: u8) -> bool {
        let key = (board.hash(), to_move);
        // What is known leaves out the ko, which hinders only `side`.
        let is_hindered = to_move == side && board.ko().is_some();
        match self.known[side].get(&key) {
            Some(Known::Won) if !is_hindered => return true,
            Some(&Known::NotWithin(tried)) if tried >= depth => return false,
            _ => {}
        }
        if let Some(winner) = self.fight.decided(board, to_move) {
            self.known[side]
                .insert(key, if winner == side { Known::Won } else { Known::NotWithin(DEEPEST) });
            return winner == side;
        }
        if depth == 0 || self.nodes_left == 0 || self.path.contains(&key) {
            return false;
        }

        self.nodes_left -= 1;
        self.path.push(key);
        let mut board = board.clone();
        if to_move != side {
            board.pass();
        }
        let moves = self.fight.moves(&board, to_move).into_iter();
        let mut results = moves
            .filter_map(|it| after(&board, to_move, it))
            .map(|it| self.wins(side, &it, !to_move, depth - 1));
        let wins = if to_move == side { results.any(|it| it) } else { results.all(|it| it) };
        self.path.pop();
        if wins || !is_hindered {
            self.known[side].insert(key, if wins { Known::Won } else { Known::NotWithin(depth) });
        }
        wins
    }
}
