//! Changing a record by hand. An edit gives the change that it made, if it made one.

use std::collections::HashSet;

use dipan_learn::Exercise;
use dipan_record::{Node, NodeId, Record};
use dipan_rules::{Color, IllegalMove, Move, Point};
use dipan_store::save_format::{Event, VoidReason};

use super::Game;
use super::patch::{Patch, ReversibleEdit};
use super::state::NodeState;
use crate::command::Edit;
use crate::error::{SessionError, allow_only_if};
use crate::setup::Seat;

impl Game {
    /// The edit must already have passed [`Game::check_edit_keeps_moves_legal`].
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<Option<ReversibleEdit>, SessionError> {
        let (size, cursor) = (self.record.size(), self.cursor());
        let on_board = |point| size.contains(point).then_some(point).ok_or(IllegalMove::OffBoard);
        Ok(match edit {
            Edit::Comment { node: id, text } => {
                allow_only_if(self.record.contains(id))?;
                let mut node = self.record[id].clone();
                node.set_comment(&text);
                Some(self.commit_annotation(id, node))
            }
            Edit::Details { details, rules, komi } => self.edit_details(*details, rules, komi)?,
            _ if !self.is_browsing() => return Err(SessionError::NotAllowedNow),
            Edit::Mark { point, mark } => {
                let mut node = self.record[cursor].clone();
                node.set_mark(size, on_board(point)?, mark.as_ref());
                Some(self.commit_annotation(cursor, node))
            }
            Edit::Verdict { is_right } => {
                let id = self.node_for_verdict().ok_or(SessionError::NotAllowedNow)?;
                let mut node = self.record[id].clone();
                node.set_good_move(is_right);
                Some(self.commit_annotation(id, node))
            }
            Edit::Stone { point, color } => self.set_stone(on_board(point)?, color),
            Edit::ToMove { color } => {
                Some(self.set_up(|node, _| node.set_text("PL", &color.letter().to_string())))
            }
            Edit::Correct { from, to } => {
                self.relocate_played_stone(on_board(from)?, on_board(to)?)?
            }
            Edit::ReplaceMove { point } => {
                allow_only_if(self.is_recording())?;
                Some(self.replace_move(Move::Place(point))?)
            }
            // Against the computer, going on with the game would be playing for both sides.
            Edit::Move { point } => {
                self.add_move(Move::Place(point), self.played.seats == Seat::TWO_PEOPLE)?
            }
            Edit::Delete => Some(self.delete()?),
            Edit::Promote => Some(self.promote()?),
        })
    }

    /// Gives the node that carries the right or wrong mark for the line that ends at the cursor.
    pub(crate) fn node_for_verdict(&self) -> Option<NodeId> {
        Exercise::pupils_last_move(&self.record, self.cursor())
    }

    /// Refuses an edit that would make a legal move illegal, in any variation. That takes a replay
    /// of all that follows the changed node.
    pub(crate) fn check_edit_keeps_moves_legal(mut self, edit: Edit) -> Result<(), SessionError> {
        let before = self.record.clone();
        let change = self.edit(edit).ok().flatten().filter(|_| !self.is_recording());
        let Some(changed) = change.and_then(|change| change.changed_node()) else { return Ok(()) };
        let illegal = self.record.illegal_moves_from(changed);
        if illegal.is_empty() {
            return Ok(());
        }
        let known: HashSet<_> =
            before.illegal_moves_from(changed).iter().map(|node| node.id).collect();
        match illegal.iter().find(|illegal| !known.contains(&illegal.id)) {
            Some(new) => Err(SessionError::BreaksMove { number: new.number, reason: new.reason }),
            None => Ok(()),
        }
    }

    /// Plays a what-if, which is always a variation. If the record has that move already, the cursor just goes
    /// there.
    pub(crate) fn play_as_variation(
        &mut self,
        played: Move,
    ) -> Result<Option<ReversibleEdit>, SessionError> {
        self.add_move(played, false)
    }

    fn add_move(
        &mut self,
        played: Move,
        may_go_on: bool,
    ) -> Result<Option<ReversibleEdit>, SessionError> {
        self.check_move(played)?;
        let color = self.to_move();
        if let Some(known) = self.record.child_with_move(self.cursor(), (color, played)) {
            self.browse_to_node(known);
            return Ok(None);
        }
        Ok(Some(self.add_node(Node::with_move(color, played), may_go_on)))
    }

    /// Adds the node after the cursor, and goes there. At the end of an unfinished game it may
    /// become part of the game, and anywhere else it is a variation.
    fn add_node(&mut self, node: Node, may_go_on: bool) -> ReversibleEdit {
        let is_open_end = self.cursor() == self.played.head && self.ending().is_none();
        let id = self.record.add(self.cursor(), node);
        self.record.set_sibling_index(id, None);
        if may_go_on && is_open_end && !self.has_imported_result() {
            return self.change_played_line(vec![Patch::Place(id, Some(0))], id, id);
        }
        self.void_pending_rating(VoidReason::Variation);
        self.commit(vec![Patch::Place(id, Some(usize::MAX))], id)
    }

    /// Deletes the cursor's node. If that is in the played line, the next variation there becomes
    /// the game.
    fn delete(&mut self) -> Result<ReversibleEdit, SessionError> {
        let id = self.cursor();
        let parent = self.record.parent(id).ok_or(SessionError::NotAllowedNow)?;
        let patches = vec![Patch::Place(id, None)];
        if !self.is_on_played_line() {
            return Ok(self.commit(patches, parent));
        }
        let next = self.record.children(parent).iter().find(|&&other| other != id);
        let head = next.and_then(|&next| self.record.line_from(next).last()).unwrap_or(parent);
        Ok(self.change_played_line(patches, head, parent))
    }

    fn promote(&mut self) -> Result<ReversibleEdit, SessionError> {
        allow_only_if(!self.is_on_played_line())?;
        let forks = self
            .current_line_nodes()
            .into_iter()
            .filter(|&id| self.record.sibling_index(id) > Some(0));
        let patches = forks.map(|id| Patch::Place(id, Some(0))).collect();
        Ok(self.change_played_line(patches, self.end_of_line(), self.cursor()))
    }

    fn change_played_line(
        &mut self,
        mut patches: Vec<Patch>,
        head: NodeId,
        at: NodeId,
    ) -> ReversibleEdit {
        let ending = Event::ending(&self.record[head]);
        if !self.has_imported_result() && ending != self.ending() {
            let mut root = self.root_only_record();
            root.set_outcome(ending);
            patches.push(Patch::Remark(Record::ROOT, root[Record::ROOT].clone()));
        }
        let keeps_floor =
            !self.has_imported_result() && self.is_on_path_to(self.played.floor, head);
        let floor = if keeps_floor { self.played.floor } else { head };
        patches.push(Patch::Played { head, floor });
        self.void_pending_rating(VoidReason::Edit);
        self.commit(patches, at)
    }

    fn set_stone(&mut self, point: Point, stone: Option<Color>) -> Option<ReversibleEdit> {
        let size = self.record.size();
        let change = |node: &mut Node, before: Option<&NodeState>| {
            let was = before.and_then(|state| state.position.board().stone(point));
            for (name, sets) in
                [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)]
            {
                node.set_point(name, size, point, sets == stone && stone != was);
            }
        };
        (self.position().board().stone(point) != stone).then(|| self.set_up(change))
    }

    /// Changes the set-up at the cursor. SGF keeps set-up apart from moves, so after a move this
    /// adds a node. `change` gets the node and the state before it.
    fn set_up(&mut self, change: impl FnOnce(&mut Node, Option<&NodeState>)) -> ReversibleEdit {
        let id = self.cursor();
        let mut node = self.record[id].clone();
        if node.played().is_some() || Event::of(&node).is_some() {
            node = Node::default();
            change(&mut node, Some(&self.state));
            return self.add_node(node, true);
        }
        let before = self.record.parent(id).map(|parent| NodeState::at(&self.record, parent));
        change(&mut node, before.as_ref());
        self.replace(id, node)
    }

    fn relocate_played_stone(
        &mut self,
        from: Point,
        to: Point,
    ) -> Result<Option<ReversibleEdit>, SessionError> {
        let stone = self.position().board().stone(from).map(|color| (color, Move::Place(from)));
        let mut path = self.record.path_to(self.cursor()).into_iter().rev();
        let found = stone.zip(path.find(|&id| self.record[id].played() == stone));
        let ((color, _), id) = found.ok_or(SessionError::NoMoveThere)?;
        let mut node = self.record[id].clone();
        node.set_played(color, Move::Place(to));
        Ok((from != to).then(|| self.replace(id, node)))
    }

    fn replace(&mut self, id: NodeId, node: Node) -> ReversibleEdit {
        self.void_pending_rating(VoidReason::Edit);
        self.commit(vec![Patch::Node(id, node)], self.cursor())
    }
}
