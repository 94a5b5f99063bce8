//! Taking down a game from a real board. It is one line whose sides alternate, so a move that is
//! put in or taken out far back gives all the later ones to the other side.
//!
//! Such an edit is never refused for what it does to later moves: the second half of a forgotten
//! exchange mends what the first half broke.

use chrono::NaiveDate;
use dipan_record::{IllegalNode, Node, NodeId, Record};
use dipan_rules::{Move, Position};
use dipan_store::save_format::Event;

use super::patch::{Patch, ReversibleEdit};
use super::{Activity, BrowsingCursor, Game, Provenance};
use crate::error::{SessionError, allow_only_if};
use crate::setup::{Seat, Setup};

impl Game {
    /// Starts an empty game to record. The setup's seats and clock are ignored.
    pub(crate) fn new_for_recording(
        choices: &Setup,
        date: NaiveDate,
    ) -> Result<Game, SessionError> {
        let setup = Setup { capture_goal: None, ..choices.clone().without_computer_or_clock() };
        let mut game = Game::new(&setup, date)?;
        game.provenance = Provenance::Imported;
        game.begin_recording();
        Ok(game)
    }

    pub(crate) fn is_recording(&self) -> bool {
        matches!(self.activity, Activity::Recording(_))
    }

    /// Whether the record is a single line that two people played elsewhere, so that recording can
    /// go on.
    pub(crate) fn can_resume_recording(&self) -> bool {
        let is_plain = |id: NodeId| {
            self.record.children(id).len() <= usize::from(id != self.played.head)
                && Event::of(&self.record[id]).is_none()
        };
        self.is_imported()
            && self.played.seats == Seat::TWO_PEOPLE
            && (self.side.is_none() && self.room.is_none() && self.pairing.is_none())
            && (self.time_control.is_none() && self.capture_goal().is_none())
            && self.record.main_line().all(is_plain)
    }

    pub(crate) fn begin_recording(&mut self) {
        let head = self.played.head;
        self.activity = Activity::Recording(BrowsingCursor { cursor: head, end: head });
        self.is_paused = false;
        self.played.tip = head;
        self.refresh_after_play();
    }

    pub(crate) fn finish_recording(&mut self) {
        self.provenance = Provenance::of_import(&self.record);
        self.played.floor = self.played.head;
        self.end_study();
        self.refresh_after_play();
    }

    /// The first move that cannot have been played as it stands.
    pub(crate) fn first_illegal_move(&self) -> Option<IllegalNode> {
        self.record.illegal_moves().first().copied()
    }

    pub(crate) fn last_recorded_move(&self) -> Option<NodeId> {
        self.record.main_line().filter(|&id| self.record[id].played().is_some()).last()
    }

    pub(crate) fn check_move_and_move_limit(&self, played: Move) -> Result<(), SessionError> {
        if self.record.move_count() >= Position::MAX_MOVES {
            return Err(SessionError::MoveLimit { limit: Position::MAX_MOVES });
        }
        self.check_move(played)
    }

    /// Inserts a move after the cursor, and moves the cursor to it.
    pub(crate) fn insert_move(&mut self, played: Move) -> Result<ReversibleEdit, SessionError> {
        self.check_move_and_move_limit(played)?;
        let (cursor, node) = (self.cursor(), Node::with_move(self.to_move(), played));
        Ok(self.splice_and_swap_colors(cursor, Some(node), cursor))
    }

    /// Removes a move, and puts the cursor on the node before it.
    pub(crate) fn remove_move(&mut self, id: NodeId) -> Result<ReversibleEdit, SessionError> {
        allow_only_if(self.record[id].played().is_some())?;
        Ok(self.splice_and_swap_colors(self.record.parent(id).unwrap_or(Record::ROOT), None, id))
    }

    /// Replaces the move at the cursor.
    pub(crate) fn replace_move(&mut self, played: Move) -> Result<ReversibleEdit, SessionError> {
        let (id, before) = (self.cursor(), self.state.before_move.as_ref());
        let ((color, _), before) =
            self.record[id].played().zip(before).ok_or(SessionError::NoMoveThere)?;
        played.point().map_or(Ok(()), |point| before.check(color, point))?;
        let mut node = self.record[id].clone();
        node.set_played(color, played);
        Ok(self.commit(vec![Patch::Node(id, node)], id))
    }

    /// Replaces all that follows `fork` by `first`, and then by the nodes after `rest` with their
    /// sides swapped. Those are copies, since ids must grow along a line.
    fn splice_and_swap_colors(
        &mut self,
        fork: NodeId,
        first: Option<Node>,
        rest: NodeId,
    ) -> ReversibleEdit {
        let swapped = |id: NodeId| {
            let mut node = self.record[id].clone();
            if let Some((color, played)) = node.played() {
                node.set_played(!color, played);
            }
            node
        };
        let goes_to_first = first.is_some();
        let later = self.nodes_between(rest, self.played.head).into_iter().map(swapped);
        let nodes: Vec<_> = first.into_iter().chain(later).collect();

        let old = self.record.children(fork).first().copied();
        let head = nodes.into_iter().fold(fork, |at, node| self.record.add(at, node));
        let new = self.nodes_between(fork, head).first().copied();
        if let Some(id) = new {
            self.record.set_sibling_index(id, None);
        }
        let places =
            [old.map(|id| Patch::Place(id, None)), new.map(|id| Patch::Place(id, Some(0)))];
        let mut patches: Vec<_> = places.into_iter().flatten().collect();
        patches.push(Patch::Played { head, floor: head });
        self.commit(patches, new.filter(|_| goes_to_first).unwrap_or(fork))
    }
}
