//! The edits that can be undone and redone. Playing on makes them final.

use dipan_record::NodeId;

use super::Table;
use crate::error::SessionError;
use crate::game::{Change, Game};

#[derive(Default)]
pub(super) struct Journal {
    done: Vec<Change>,
    undone: Vec<Change>,
    /// Whose comment the last edit changed. Typing in one comment is one edit.
    commented: Option<NodeId>,
}

impl Table {
    /// `comment` is the node, if all that the edit changes is its comment.
    pub(crate) fn edit(
        &mut self,
        comment: Option<NodeId>,
        edit: impl FnOnce(&mut Game) -> Result<Option<Change>, SessionError>,
    ) -> Result<(), SessionError> {
        let Some(change) = self.change(edit)? else { return Ok(()) };
        if comment.is_none() || comment != self.journal.commented {
            self.journal.done.push(change);
        }
        self.journal.commented = comment;
        self.journal.undone.clear();
        Ok(())
    }

    pub(crate) fn can_undo_edit(&self) -> bool {
        !self.journal.done.is_empty()
    }

    pub(crate) fn can_redo_edit(&self) -> bool {
        !self.journal.undone.is_empty()
    }

    pub(crate) fn undo_edit(&mut self) {
        let Some(mut change) = self.journal.done.pop() else { return };
        self.change(|game| game.reverse(&mut change));
        self.journal.undone.push(change);
        self.journal.commented = None;
    }

    pub(crate) fn redo_edit(&mut self) {
        let Some(mut change) = self.journal.undone.pop() else { return };
        self.change(|game| game.reverse(&mut change));
        self.journal.done.push(change);
    }
}
