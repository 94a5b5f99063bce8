//! Editing the record, with undo and redo.

use dipan_record::NodeId;

use super::Table;
use crate::error::SessionError;
use crate::game::Game;
use crate::game::patch::Change;

impl Table {
    /// `comment` is the node, if all that the edit changes is its comment.
    pub(crate) fn edit(
        &mut self,
        comment: Option<NodeId>,
        edit: impl FnOnce(&mut Game) -> Result<Option<Change>, SessionError>,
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
        self.change(|game| game.reverse(&mut change));
        self.edits.undone.push(change);
        self.edits.commented = None;
    }

    pub(crate) fn redo_edit(&mut self) {
        let Some(mut change) = self.edits.undone.pop() else { return };
        self.change(|game| game.reverse(&mut change));
        self.edits.done.push(change);
    }
}
