//! Undo for edits. A record can be far too large to copy, so an edit is a few patches, each of
//! which trades places with what it replaces and so becomes its own undoing.

use dipan_record::{Node, NodeId};

use super::Game;

pub(super) enum Patch {
    Node(NodeId, Node),
    /// Among the parent's variations; `None` is deleted.
    Place(NodeId, Option<usize>),
    KeepsResult(bool),
}

struct Entry {
    patches: Vec<Patch>,
    /// Where the cursor goes when the patches are next applied.
    cursor: NodeId,
    /// And where it goes the time after that.
    other_cursor: NodeId,
    /// Typing in one comment is one edit.
    comment_of: Option<NodeId>,
}

#[derive(Default)]
pub(super) struct Journal {
    done: Vec<Entry>,
    undone: Vec<Entry>,
}

impl Game {
    /// Carries out the patches, and moves the cursor.
    pub(super) fn commit(&mut self, patches: Vec<Patch>, cursor: NodeId) {
        let mut entry = Entry { patches, cursor, other_cursor: self.cursor, comment_of: None };
        self.swap(&mut entry);
        self.journal.done.push(entry);
        self.journal.undone.clear();
    }

    /// For an edit that leaves every position as it is, wherever the cursor may be.
    pub(super) fn commit_remark(&mut self, id: NodeId, node: Node, is_comment: bool) {
        let old = std::mem::replace(&mut self.record[id], node);
        let comment_of = is_comment.then_some(id);
        let goes_on =
            self.journal.done.last().is_some_and(|it| is_comment && it.comment_of == comment_of);
        if !goes_on || !self.journal.undone.is_empty() {
            let patches = vec![Patch::Node(id, old)];
            self.journal.done.push(Entry { patches, cursor: id, other_cursor: id, comment_of });
        }
        self.journal.undone.clear();
    }

    pub(super) fn can_undo_edit(&self) -> bool {
        !self.journal.done.is_empty()
    }

    pub(super) fn can_redo_edit(&self) -> bool {
        !self.journal.undone.is_empty()
    }

    pub(super) fn undo_edit(&mut self) {
        let Some(mut entry) = self.journal.done.pop() else { return };
        self.swap(&mut entry);
        self.journal.undone.push(entry);
    }

    pub(super) fn redo_edit(&mut self) {
        let Some(mut entry) = self.journal.undone.pop() else { return };
        self.swap(&mut entry);
        self.journal.done.push(entry);
    }

    /// Tells what the record would be like with the patch, and leaves it as it is.
    pub(super) fn imagine<T>(&mut self, patch: &mut Patch, look: impl FnOnce(&Game) -> T) -> T {
        self.swap_patch(patch);
        let seen = look(self);
        self.swap_patch(patch);
        seen
    }

    fn swap(&mut self, entry: &mut Entry) {
        entry.patches.iter_mut().for_each(|patch| self.swap_patch(patch));
        entry.patches.reverse();
        self.edition += 1;
        self.derive_result();
        self.visit(self.surviving(entry.cursor));
        std::mem::swap(&mut entry.cursor, &mut entry.other_cursor);
    }

    fn swap_patch(&mut self, patch: &mut Patch) {
        match patch {
            Patch::Node(id, node) => std::mem::swap(&mut self.record[*id], node),
            Patch::Place(id, place) => {
                let old = self.record.place(*id);
                self.record.set_place(*id, std::mem::replace(place, old));
            }
            Patch::KeepsResult(keeps) => std::mem::swap(&mut self.keeps_result, keeps),
        }
    }
}
