//! Finds the moves of a tree that break the rules. Repetition is not checked: many records do not
//! say which rule they were played under.

use dipan_rules::{IllegalMove, Move, Position};

use crate::{NodeId, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct IllegalNode {
    pub id: NodeId,
    /// The move's number in its line.
    pub number: usize,
    pub reason: IllegalMove,
}

impl Record {
    /// In every variation, by rising move number.
    pub fn illegal_moves(&self) -> Vec<IllegalNode> {
        let (mut found, mut sizes) = (Vec::new(), Vec::new());
        // Each entry is a position, its move number, and the variations that are still to follow it.
        let mut forks = vec![(self.start(), 0, vec![Record::ROOT])];
        while let Some((fork, fork_number, mut waiting)) = forks.pop() {
            let Some(mut id) = waiting.pop() else { continue };
            let (mut position, mut number) = (without_past(&fork), fork_number);
            if !waiting.is_empty() {
                forks.push((fork, fork_number, waiting));
            }
            loop {
                self.apply_setup(id, &mut position);
                if let Some((color, played)) = self[id].played() {
                    number += 1;
                    if let Move::Place(point) = played
                        && let Err(reason) = position.board().check(color, point)
                    {
                        found.push(IllegalNode { id, number, reason });
                    }
                    position.play_as_recorded(color, played);
                }
                match *self.children(id) {
                    [] => break,
                    [only] => id = only,
                    ref children => {
                        if sizes.is_empty() {
                            sizes = self.subtree_sizes();
                        }
                        // With the largest last, at most log₂(nodes) forks wait at a time.
                        let mut waiting = children.to_vec();
                        waiting.sort_by_key(|child| std::cmp::Reverse(sizes[child.index()]));
                        forks.push((position, number, waiting));
                        break;
                    }
                }
            }
        }
        found.sort_by_key(|illegal| illegal.number);
        found
    }

    fn subtree_sizes(&self) -> Vec<u32> {
        let mut sizes = vec![1; self.ids().len()];
        // A node is always added after its parent.
        for id in self.ids().rev() {
            self.parent(id)
                .into_iter()
                .for_each(|parent| sizes[parent.index()] += sizes[id.index()]);
        }
        sizes
    }
}

fn without_past(position: &Position) -> Position {
    Position::from_board(position.board().clone(), position.rules(), position.to_move())
}
