//! Looking through a record. The game waits where it was left, and nobody is on move.

use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Position};
use dipan_store::save_format::VoidReason;

use super::{Activity, BrowsingCursor, Game};
use crate::command::Place;
use crate::setup::Seat;

impl Game {
    pub(crate) fn is_browsing(&self) -> bool {
        self.browsed().is_some()
    }

    /// Begins to study, and stays in the current line if that passes through the node.
    pub(crate) fn browse_to_node(&mut self, id: NodeId) {
        let end = self.nearest_surviving_ancestor(self.end_of_line());
        let end = if self.is_on_path_to(id, end) { end } else { self.end_of_line_through(id) };
        self.set_browsed(BrowsingCursor { cursor: id, end });
        self.recompute_state();
    }

    /// Goes to a place. From the fork where a variation began, the way on is the game again.
    pub(crate) fn browse(&mut self, place: Place) {
        let id = self.node_at(place);
        if place == Place::MainLine {
            self.set_browsed(BrowsingCursor { cursor: id, end: self.played.head });
        }
        self.browse_to_node(id);
    }

    pub(crate) fn end_study(&mut self) {
        self.activity = Activity::Playing;
        self.recompute_state();
    }

    /// Plays on from the cursor. Anywhere but at the head of a line, that begins a side line.
    pub(crate) fn play_from_here(&mut self) {
        let cursor = self.cursor();
        if cursor == self.played.head {
            self.side = None;
        } else if cursor != self.line().head {
            self.begin_side_line(cursor, self.end_of_line());
            self.void_pending_rating(VoidReason::Variation);
        }
        self.activity = Activity::Playing;
        self.is_paused = false;
        self.refresh_after_play();
    }

    /// Begins a side line with players of its own, before the move at the cursor.
    pub(crate) fn branch_before_cursor(&mut self, seats: ByColor<Seat>) {
        let before = self.node_at(Place::Back);
        self.begin_side_line(before, before);
        self.line_mut().seats = seats;
        self.void_pending_rating(VoidReason::Variation);
        self.activity = Activity::Playing;
        self.is_paused = false;
        self.refresh_after_play();
    }

    /// Lists the nodes from the root, through the cursor, to the end of its line.
    pub(crate) fn current_line_nodes(&self) -> Vec<NodeId> {
        self.record.path_to(self.end_of_line())
    }

    pub(crate) fn end_of_line(&self) -> NodeId {
        match (self.browsed(), self.side) {
            (Some(_), _) if self.is_recording() => self.played.head,
            (Some(browsed), _) => browsed.end,
            (None, Some(side)) => self.nearest_surviving_ancestor(side.tip),
            (None, None) => self.played.head,
        }
    }

    /// Lists the node of the starting position, and then the node of each move in the line.
    pub(crate) fn start_and_move_nodes(&self) -> Vec<NodeId> {
        let line = self.current_line_nodes();
        let has_move = |id: &NodeId| self.record[*id].played().is_some();
        let start = line.iter().copied().take_while(|id| !has_move(id)).last();
        start.into_iter().chain(line.iter().copied().filter(has_move)).collect()
    }

    /// Whether the current line has any moves.
    pub(crate) fn has_moves(&self) -> bool {
        self.position().move_number() > 0
            || self.current_line_nodes().into_iter().any(|id| self.record[id].played().is_some())
    }

    /// The positions at some nodes of the current line, which are given in its order.
    pub(crate) fn positions(&self, nodes: &[NodeId]) -> Vec<(NodeId, Position)> {
        let (mut position, mut found) = (self.record.empty_position(), Vec::new());
        for id in nodes.last().map_or_else(Vec::new, |&last| self.record.path_to(last)) {
            self.record.apply(id, &mut position);
            if nodes.get(found.len()) == Some(&id) {
                found.push((id, position.clone()));
            }
        }
        found
    }

    pub(crate) fn is_on_played_line(&self) -> bool {
        self.is_on_path_to(self.cursor(), self.played.head)
    }

    pub(crate) fn node_at(&self, place: Place) -> NodeId {
        let (cursor, end) = (self.cursor(), self.end_of_line());
        let found = match place {
            Place::Start => Some(Record::ROOT),
            Place::Back => self.record.parent(cursor),
            Place::Forward => {
                let variation = self.record.children(cursor).first().filter(|_| self.is_browsing());
                self.nodes_between(cursor, end).first().or(variation).copied()
            }
            Place::End => Some(end),
            Place::PreviousVariation => self.neighboring_variation(-1),
            Place::NextVariation => self.neighboring_variation(1),
            Place::NextComment => self
                .nodes_between(cursor, end)
                .into_iter()
                .find(|&id| self.record[id].is_commented()),
            Place::MainLine => {
                let [own, played] = [cursor, self.played.head].map(|id| self.record.path_to(id));
                own.into_iter().zip(played).take_while(|(a, b)| a == b).last().map(|(id, _)| id)
            }
            Place::Move { number } => {
                self.start_and_move_nodes().get(number).copied().or(Some(end))
            }
            Place::Node { id } => Some(id).filter(|&id| self.record.contains(id)),
        };
        found.unwrap_or(cursor)
    }

    /// Whether the path from the root to `end` passes through the node.
    pub(super) fn is_on_path_to(&self, id: NodeId, end: NodeId) -> bool {
        std::iter::successors(Some(end), |&at| self.record.parent(at)).any(|at| at == id)
    }

    /// Gives the node or, if it has been deleted, its nearest ancestor that has not.
    pub(super) fn nearest_surviving_ancestor(&self, id: NodeId) -> NodeId {
        let path = self.record.path_to(id).into_iter().skip(1);
        path.take_while(|&id| self.record.sibling_index(id).is_some())
            .last()
            .unwrap_or(Record::ROOT)
    }

    fn set_browsed(&mut self, browsed: BrowsingCursor) {
        let activity = if self.is_recording() { Activity::Recording } else { Activity::Studying };
        self.activity = activity(browsed);
    }

    fn end_of_line_through(&self, id: NodeId) -> NodeId {
        if self.is_on_path_to(id, self.played.head) {
            return self.played.head;
        }
        self.record.line_from(id).last().unwrap_or(id)
    }

    fn neighboring_variation(&self, offset: isize) -> Option<NodeId> {
        self.record.path_to(self.cursor()).into_iter().rev().find_map(|id| {
            let siblings = self.record.children(self.record.parent(id)?);
            siblings.get(self.record.sibling_index(id)?.checked_add_signed(offset)?).copied()
        })
    }
}
