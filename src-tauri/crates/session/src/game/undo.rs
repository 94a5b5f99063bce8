//! Undo and redo during play, which move the cursor by a person's turn at a time.

use std::time::Duration;

use dipan_record::NodeId;
use dipan_rules::{Margin, Outcome};

use super::{Event, Game};
use crate::Seat;

impl Game {
    pub(crate) fn can_undo(&self) -> bool {
        if self.is_studied() {
            return self.can_undo_edit();
        }
        self.undo_target().is_some() || self.can_lift_handicap_stone()
    }

    pub(crate) fn undo(&mut self) {
        if self.is_studied() {
            return self.undo_edit();
        }
        match self.undo_target() {
            Some(target) => {
                self.void_rating();
                self.spent = Duration::ZERO;
                self.go_to(target);
            }
            None => self.lift_handicap_stone(),
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        if self.is_studied() {
            return self.can_redo_edit();
        }
        self.cursor != self.tip || self.lifted_handicap_stone().is_some()
    }

    /// Goes on to where a person last had to act, or to the end of the line.
    pub(crate) fn redo(&mut self) {
        if self.is_studied() {
            return self.redo_edit();
        }
        if self.cursor == self.tip {
            return self.put_back_handicap_stone();
        }
        self.spent = Duration::ZERO;
        let line = self.record.path_to(self.tip);
        let mut ahead = line.into_iter().skip_while(|&id| id != self.cursor).skip(2);
        let next_choice = ahead.find(|&id| self.is_persons_step(id));
        self.go_to(next_choice.and_then(|id| self.record.parent(id)).unwrap_or(self.tip));
    }

    /// The node before the last thing that a person did.
    fn undo_target(&self) -> Option<NodeId> {
        let mut line = std::iter::successors(Some(self.cursor), |&id| self.record.parent(id));
        self.record.parent(line.find(|&id| self.is_persons_step(id))?)
    }

    /// Everything but the computer's moves, its resignation, and the end that a capture brings.
    fn is_persons_step(&self, id: NodeId) -> bool {
        let resigner = match Event::of(&self.record[id]) {
            Some(Event::End(Outcome::Win { winner, margin: Margin::Resignation })) => Some(!winner),
            Some(Event::End(Outcome::Win { margin: Margin::Unknown, .. })) => return false,
            _ => None,
        };
        let actor = self.record[id].played().map(|(color, _)| color).or(resigner);
        actor.is_none_or(|color| self.seats[color] == Seat::Person)
    }
}
