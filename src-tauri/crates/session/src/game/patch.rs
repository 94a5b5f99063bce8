//! Undo for edits. An edit is a few patches, each of which trades places with what it replaces
//! and so becomes its own undoing.

use dipan_record::{Node, NodeId};

use super::{Game, LineInPlay};

pub(super) enum Patch {
    /// Replaces a node without changing any position, as a new comment does.
    Remark(NodeId, Node),
    Node(NodeId, Node),
    /// Moves a node to that index among its parent's children, or with `None` deletes it.
    Place(NodeId, Option<usize>),
    Played {
        head: NodeId,
        floor: NodeId,
    },
}

/// An edit that has been made, or undone. [`Game::toggle_edit`] turns one into the other.
pub(crate) struct ReversibleEdit {
    patches: Vec<Patch>,
    /// Where the cursor goes when the patches are next applied, and the time after that.
    cursors: [NodeId; 2],
}

impl ReversibleEdit {
    /// The node that now stands for another position, if there is one.
    pub(super) fn changed_node(&self) -> Option<NodeId> {
        self.patches.iter().find_map(|patch| match patch {
            Patch::Node(id, _) => Some(*id),
            _ => None,
        })
    }
}

impl Game {
    pub(crate) fn toggle_edit(&mut self, change: &mut ReversibleEdit) {
        self.apply(change);
        self.browse_to_node(self.nearest_surviving_ancestor(change.cursors[1]));
    }

    /// Carries out the patches. While studying, the cursor goes to the node.
    pub(super) fn commit(&mut self, patches: Vec<Patch>, cursor: NodeId) -> ReversibleEdit {
        let mut change = ReversibleEdit { patches, cursors: [cursor, self.cursor()] };
        self.apply(&mut change);
        if self.is_browsing() {
            self.browse_to_node(cursor);
        } else {
            self.recompute_state();
        }
        change
    }

    /// Replaces a node without changing any position or moving the cursor.
    pub(super) fn commit_annotation(&mut self, id: NodeId, node: Node) -> ReversibleEdit {
        let mut change =
            ReversibleEdit { patches: vec![Patch::Remark(id, node)], cursors: [id; 2] };
        self.apply(&mut change);
        change
    }

    fn apply(&mut self, change: &mut ReversibleEdit) {
        for patch in &mut change.patches {
            self.swap(patch);
        }
        change.patches.reverse();
        change.cursors.reverse();
        self.edits = self.edits.saturating_add(1);
        self.touched.save = true;
        if change.patches.iter().any(|patch| !matches!(patch, Patch::Remark(..))) {
            self.repair_lines_after_edit();
        }
    }

    fn swap(&mut self, patch: &mut Patch) {
        match patch {
            Patch::Remark(id, node) => std::mem::swap(&mut self.record[*id], node),
            Patch::Node(id, node) => {
                std::mem::swap(&mut self.record[*id], node);
                self.touched.positions = true;
            }
            Patch::Place(id, place) => {
                let old = self.record.sibling_index(*id);
                self.record.set_sibling_index(*id, std::mem::replace(place, old));
                self.touched.tree = true;
            }
            Patch::Played { head, floor } => {
                std::mem::swap(&mut self.played.head, head);
                std::mem::swap(&mut self.played.floor, floor);
            }
        }
    }

    /// Undone moves may no longer fit, and a side line may have been deleted or become the game.
    fn repair_lines_after_edit(&mut self) {
        self.played.tip = self.played.head;
        self.side = self.side.and_then(|side| {
            let head = self.nearest_surviving_ancestor(side.head);
            (head != self.played.head).then_some(LineInPlay {
                head,
                tip: head,
                floor: head,
                ..side
            })
        });
    }
}
