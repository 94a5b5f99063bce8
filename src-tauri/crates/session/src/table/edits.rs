//! Editing the record, with undo and redo.

use dipan_record::NodeId;

use super::Table;
use crate::error::SessionError;
use crate::game::Game;
use crate::game::patch::ReversibleEdit;

impl Table {
    /// Makes an edit that can be undone. If it only changes a comment, `comment` names that node,
    /// so that all typing in one comment is one edit.
    pub(crate) fn edit(
        &mut self,
        comment: Option<NodeId>,
        edit: impl FnOnce(&mut Game) -> Result<Option<ReversibleEdit>, SessionError>,
    ) -> Result<(), SessionError> {
        let Some(change) = self.change(edit)? else { return Ok(()) };
        if comment.is_none() || comment != self.edits.commented {
            self.edits.done.push(change);
        }
        self.edits.commented = comment;
        self.edits.undone.clear();
        Ok(())
    }

    pub(crate) fn can_undo_edit(&self) -> bool {
        !self.edits.done.is_empty()
    }

    pub(crate) fn can_redo_edit(&self) -> bool {
        !self.edits.undone.is_empty()
    }

    pub(crate) fn undo_edit(&mut self) {
        let Some(mut change) = self.edits.done.pop() else { return };
        self.change(|game| game.toggle_edit(&mut change));
        self.edits.undone.push(change);
        self.edits.commented = None;
    }

    pub(crate) fn redo_edit(&mut self) {
        let Some(mut change) = self.edits.undone.pop() else { return };
        self.change(|game| game.toggle_edit(&mut change));
        self.edits.done.push(change);
    }
}
