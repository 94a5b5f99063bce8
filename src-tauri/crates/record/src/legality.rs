//! Finds the moves of a tree that break the rules. Repetition is not checked: many records do not
//! say which rule they were played under.

use std::cmp::Reverse;

use dipan_rules::{Board, Color, IllegalMove, Move, Point, Position};

use crate::{NodeId, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalNode {
    pub id: NodeId,
    /// The move's number in its line.
    pub number: usize,
    pub reason: IllegalMove,
}

impl Record {
    /// The illegal moves of all variations, ordered by move number.
    pub fn illegal_moves(&self) -> Vec<IllegalNode> {
        self.illegal_moves_from(Record::ROOT)
    }

    /// The illegal moves at `first` and below it, ordered by move number.
    pub fn illegal_moves_from(&self, first: NodeId) -> Vec<IllegalNode> {
        let start =
            self.parent(first).map_or_else(|| self.empty_position(), |id| self.position_at(id));
        let (mut found, mut sizes) = (Vec::new(), Vec::new());
        // Each entry is a board, its move number, and the variations that are still to follow it.
        let mut forks = vec![(start.board().clone(), start.move_number(), vec![first])];
        while let Some((fork, fork_number, waiting)) = forks.last_mut() {
            let Some(mut id) = waiting.pop() else { break };
            let (mut board, mut number) = (fork.clone(), *fork_number);
            forks.pop_if(|(.., waiting)| waiting.is_empty());
            loop {
                number += usize::from(self[id].played().is_some());
                if let Err(reason) = self.apply_to_board(id, &mut board, &start) {
                    found.push(IllegalNode { id, number, reason });
                }
                match *self.children(id) {
                    [] => break,
                    [only] => id = only,
                    ref children => {
                        if sizes.is_empty() {
                            sizes = self.subtree_sizes();
                        }
                        // With the largest subtree last, the stack holds at most log₂(nodes) forks.
                        let mut waiting = children.to_vec();
                        waiting.sort_by_key(|child| Reverse(sizes[child.index()]));
                        forks.push((board, number, waiting));
                        break;
                    }
                }
            }
        }
        found.sort_by_key(|illegal| illegal.number);
        found
    }

    /// Applies a node to a `Board`, which is quicker than a `Position`. Only set-up and refused
    /// moves need a position.
    fn apply_to_board(
        &self,
        id: NodeId,
        board: &mut Board,
        start: &Position,
    ) -> Result<(), IllegalMove> {
        if ["AB", "AW", "AE"].iter().any(|name| self[id].has(name)) {
            let mut position = position_without_history(board, start);
            self.apply_setup(id, &mut position);
            board.clone_from(position.board());
        }
        match self[id].played() {
            Some((color, Move::Place(point))) if board.play(color, point).is_err() => {
                return force_move(board, color, point, start);
            }
            Some((_, Move::Pass)) => board.pass(),
            _ => {}
        }
        Ok(())
    }

    fn subtree_sizes(&self) -> Vec<u32> {
        let mut sizes = vec![1; self.ids().len()];
        // A node is always added after its parent.
        for id in self.ids().rev() {
            if let Some(parent) = self.parent(id) {
                sizes[parent.index()] += sizes[id.index()];
            }
        }
        sizes
    }
}

/// Plays a move that the board refuses, and which the rules may still allow.
fn force_move(
    board: &mut Board,
    color: Color,
    at: Point,
    start: &Position,
) -> Result<(), IllegalMove> {
    let mut position = position_without_history(board, start);
    let verdict = position.check(color, at);
    position.play_as_recorded(color, Move::Place(at));
    board.clone_from(position.board());
    verdict
}

fn position_without_history(board: &Board, start: &Position) -> Position {
    Position::from_board(board.clone(), start.rules(), start.to_move())
}
