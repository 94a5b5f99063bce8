//! Playing on, undo and redo, in the game itself or in a side line.

use std::iter::successors;
use std::time::Duration;

use dipan_engine::Level;
use dipan_record::{Node, NodeId};
use dipan_rules::{ByColor, Margin, Move, Outcome, Point, PointSet, Position};
use dipan_store::save_format::{self, Event, VoidReason};

use super::state::Stage;
use super::{Game, LineInPlay};
use crate::error::SessionError;
use crate::setup::Seat;

impl Game {
    pub(crate) fn check_move(&self, played: Move) -> Result<(), SessionError> {
        if let Move::Place(point) = played {
            self.position().check(self.to_move(), point)?;
        }
        if self.position().move_number() >= Position::MAX_MOVES {
            return Err(SessionError::MoveLimit { limit: Position::MAX_MOVES });
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, played: Move) -> Result<(), SessionError> {
        self.check_move(played)?;
        let color = self.to_move();
        let clock = self.clock_after_move();
        let id = self.append_node(Node::with_move(color, played));
        if let Some(clock) = clock.filter(|_| self.side.is_none()) {
            self.record[id].set_clock(color, clock);
            self.state.clocks[color] = Some(clock);
        }
        self.spent = self.side.map_or(Duration::ZERO, |_| self.spent);
        let captured = self.position().prisoners()[color];
        if self.capture_goal().is_some_and(|goal| captured >= goal.get().into()) {
            self.end(Outcome::Win { winner: color, margin: Margin::Unknown }, None);
        }
        Ok(())
    }

    /// Goes on with a node of set-up stones, as a problem's solution may.
    pub(crate) fn add_setup(&mut self, node: Node) {
        self.append_node(node);
    }

    pub(crate) fn add_event(&mut self, event: Event, dead: Option<&PointSet>) {
        let mut node = event.node();
        save_format::set_dead_marks(&mut node, dead);
        self.append_node(node);
    }

    pub(crate) fn end(&mut self, outcome: Outcome, dead: Option<&PointSet>) {
        self.add_event(Event::End(outcome), dead);
    }

    pub(crate) fn mark_dead(&mut self, dead: PointSet) {
        let id = self.cursor();
        save_format::set_dead_marks(&mut self.record[id], Some(&dead));
        self.state.dead = Some(dead);
        self.touched.save = true;
        self.touched.play = true;
    }

    pub(crate) fn set_seats(&mut self, seats: ByColor<Seat>) -> Result<(), SessionError> {
        Seat::check(&seats)?;
        let has_result = self.ending().is_some() || self.has_imported_result();
        if self.side.is_none() && has_result && seats != self.played.seats {
            // The players of a finished game are part of its result, so others only play variations.
            self.begin_side_line(self.played.head, self.played.head);
        }
        let old = std::mem::replace(&mut self.line_mut().seats, seats);
        if self.side.is_none() && old != seats {
            self.void_rating_for_seat_change(ByColor::from_fn(|color| old[!color]) == seats);
        }
        if self.stones_to_place() > 0 && seats.black != Seat::Person {
            self.place_handicap_on_star_points();
        }
        self.touched.save = true;
        self.touched.play = true;
        Ok(())
    }

    /// Gives the side to move to an opponent that needs no network. False if that has it already.
    pub(crate) fn seat_fallback_opponent(&mut self) -> bool {
        let mut seats = *self.seats();
        seats[self.to_move()] = Seat::Computer { level: Level::ClassicHard };
        seats != *self.seats() && self.set_seats(seats).is_ok()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && self.state.stage == Stage::Playing
    }

    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.touched.save = true;
        self.touched.play = true;
    }

    /// Whether moves are what the game is waiting for.
    pub(crate) fn awaits_move(&self) -> bool {
        self.state.stage == Stage::Playing && !self.is_paused && !self.is_browsing()
    }

    pub(crate) fn is_in_side_line(&self) -> bool {
        self.side.is_some()
    }

    /// Returns to the played line. The side line's moves stay in the record as a variation.
    pub(crate) fn leave_side_line(&mut self) {
        self.side = None;
        self.refresh_after_play();
    }

    /// Gives the computer's last move, if it played that in answer to the person's pass.
    pub(crate) fn computers_reply_to_pass(&self) -> Option<Point> {
        let (color, reply) = self.record[self.cursor()].played().filter(|_| !self.is_browsing())?;
        let before = self.record[self.record.parent(self.cursor())?].played()?;
        reply
            .point()
            .filter(|_| before == (!color, Move::Pass) && self.seats()[color].is_computer())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.can_lift_handicap_stone()
    }

    /// Goes back to before the last thing that a person did.
    pub(crate) fn undo(&mut self) {
        let Some(target) = self.undo_target() else { return self.lift_handicap_stone() };
        let is_recorded = self.is_imported() && target < self.played.floor;
        if self.side.is_none() && (is_recorded || self.has_binding_result()) {
            self.begin_side_line(self.played.head, self.played.head);
        }
        let LineInPlay { mut head, floor, .. } = *self.line();
        while head > target.max(floor) && self.can_be_dropped(head) {
            self.record.set_sibling_index(head, None);
            head = self.record.parent(head).unwrap_or(target);
        }
        self.void_pending_rating(VoidReason::Undo);
        self.jump_head_to(target);
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.line().head != self.line().tip || self.lifted_handicap_stone().is_some()
    }

    /// Goes on to where a person next had to act, or to the end of the line.
    pub(crate) fn redo(&mut self) {
        let LineInPlay { head, tip, .. } = *self.line();
        let ahead = self.nodes_between(head, tip);
        let next_choice = ahead.iter().skip(1).position(|&id| self.is_persons_step(id));
        let redone = &ahead[..next_choice.map_or(ahead.len(), |index| index + 1)];
        let Some(&target) = redone.last() else { return self.put_back_handicap_stone() };
        for &id in redone {
            self.attach_node(id);
        }
        self.jump_head_to(target);
        let played = self.played;
        self.side.take_if(|side| side.head == played.head && side.seats == played.seats);
    }

    /// The nodes after `start`, up to and including `end`.
    pub(super) fn nodes_between(&self, start: NodeId, end: NodeId) -> Vec<NodeId> {
        let back = successors(Some(end), |&id| self.record.parent(id));
        let mut nodes: Vec<_> = back.take_while(|&id| id > start).collect();
        nodes.reverse();
        nodes
    }

    /// Starts to play a variation from `head`. Redo then leads to `tip`.
    pub(super) fn begin_side_line(&mut self, head: NodeId, tip: NodeId) {
        self.side = Some(LineInPlay { head, tip, floor: tip, seats: self.line().seats });
        self.played.tip = self.played.head;
    }

    /// Moves the head of the current line, and keeps the record's result in step with how the game
    /// ends.
    pub(super) fn move_head(&mut self, id: NodeId) {
        let before = self.ending();
        self.line_mut().head = id;
        if self.ending() != before {
            self.record.set_outcome(self.ending());
        }
    }

    pub(super) fn refresh_after_play(&mut self) {
        self.touched.save = true;
        self.touched.tree = true;
        self.touched.play = true;
        self.recompute_state();
    }

    /// Adds a node after the head, unless the record has that move there already.
    fn append_node(&mut self, node: Node) -> NodeId {
        let head = self.line().head;
        if self.side.is_none() && self.has_imported_result() {
            self.begin_side_line(head, head);
        }
        let known = node.played().and_then(|played| self.record.child_with_move(head, played));
        let id = known.unwrap_or_else(|| self.record.add(head, node));
        let is_in_side_line = self.side.is_some();
        let line = self.line_mut();
        line.floor = known.filter(|_| is_in_side_line).unwrap_or(line.floor.min(head));
        line.tip = id;
        self.attach_node(id);
        self.move_head(id);
        self.refresh_after_play();
        id
    }

    /// Puts a node into the tree: first among its siblings if it is in the played line, and last if
    /// it is in a side line.
    fn attach_node(&mut self, id: NodeId) {
        let place = self.side.map_or(0, |_| self.record.sibling_index(id).unwrap_or(usize::MAX));
        self.record.set_sibling_index(id, Some(place));
    }

    fn jump_head_to(&mut self, target: NodeId) {
        self.spent = self.side.map_or(Duration::ZERO, |_| self.spent);
        self.move_head(target);
        self.refresh_after_play();
    }

    fn can_be_dropped(&self, id: NodeId) -> bool {
        self.record.children(id).is_empty() && !save_format::has_user_content(&self.record[id])
    }

    fn undo_target(&self) -> Option<NodeId> {
        let mut line = successors(Some(self.line().head), |&id| self.record.parent(id));
        self.record.parent(line.find(|&id| self.is_persons_step(id))?)
    }

    /// Whether a person caused the node. The computer's moves and resignation, and a win at capture
    /// Go, happen by themselves.
    fn is_persons_step(&self, id: NodeId) -> bool {
        let resigner = match Event::ending(&self.record[id]) {
            Some(Outcome::Win { winner, margin: Margin::Resignation }) => Some(!winner),
            Some(Outcome::Win { margin: Margin::Unknown, .. }) => return false,
            _ => None,
        };
        let actor = self.record[id].played().map(|(color, _)| color).or(resigner);
        actor.is_none_or(|color| self.seats()[color] == Seat::Person)
    }
}
