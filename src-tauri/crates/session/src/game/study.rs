//! Looking through a record. The game waits where it was left, and nobody is on move.

use dipan_record::{NodeId, Record};
use dipan_rules::ByColor;
use serde::Deserialize;
use ts_rs::TS;

use super::Game;
use crate::{Problem, Seat};

/// A place in the record, as seen from the cursor. One that does not exist is the nearest that does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    Start,
    Back,
    Forward,
    End,
    /// The neighbours of the line that the cursor is in, at its last fork.
    PreviousVariation,
    NextVariation,
    /// After that many moves of the current line.
    Move {
        number: usize,
    },
    Node {
        id: NodeId,
    },
}

/// Where play goes on after studying.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub(super) cursor: NodeId,
    pub(super) tip: NodeId,
}

impl Game {
    pub(crate) fn is_studied(&self) -> bool {
        self.bookmark.is_some()
    }

    pub(crate) fn begin_study(&mut self) {
        self.bookmark.get_or_insert(Bookmark { cursor: self.cursor, tip: self.tip });
    }

    pub(crate) fn return_to_game(&mut self) {
        let Bookmark { cursor, tip } = self.place_of_play();
        (self.bookmark, self.tip) = (None, tip);
        self.go_to(cursor);
    }

    pub(crate) fn play_from_here(&mut self) {
        if self.place_of_play().cursor != self.cursor {
            self.void_rating();
            self.spent = std::time::Duration::ZERO;
            self.keeps_result |= self.record.outcome().is_some();
        }
        (self.bookmark, self.paused) = (None, false);
    }

    /// Plays on from before the move at the cursor.
    pub(crate) fn play_instead(&mut self, seats: ByColor<Seat>) -> Result<(), Problem> {
        self.set_seats(seats)?;
        self.visit(self.find(Place::Back));
        self.play_from_here();
        Ok(())
    }

    /// Where the game stands, or what editing has left of that.
    pub(super) fn place_of_play(&self) -> Bookmark {
        let Some(Bookmark { cursor, tip }) = self.bookmark else {
            return Bookmark { cursor: self.cursor, tip: self.tip };
        };
        Bookmark { cursor: self.surviving(cursor), tip: self.surviving(tip) }
    }

    /// The nodes from the root through the cursor to the end of its line.
    pub(crate) fn line(&self) -> Vec<NodeId> {
        self.record.path_to(self.tip)
    }

    /// The start, and then the node of each move in the line.
    pub(crate) fn milestones(&self) -> Vec<NodeId> {
        let line = self.line();
        let has_move = |id: &NodeId| self.record[*id].played().is_some();
        let start = line.iter().copied().take_while(|id| !has_move(id)).last();
        start.into_iter().chain(line.iter().copied().filter(has_move)).collect()
    }

    /// Whether the current line has any.
    pub(crate) fn has_moves(&self) -> bool {
        self.position().move_number() > 0 || self.milestones().len() > 1
    }

    pub(crate) fn find(&self, place: Place) -> NodeId {
        let found = match place {
            Place::Start => Some(Record::ROOT),
            Place::Back => self.record.parent(self.cursor),
            Place::Forward => self.line().into_iter().skip_while(|&id| id != self.cursor).nth(1),
            Place::End => Some(self.tip),
            Place::PreviousVariation => self.neighbor(-1),
            Place::NextVariation => self.neighbor(1),
            Place::Move { number } => self.milestones().get(number).copied().or(Some(self.tip)),
            Place::Node { id } => Some(id).filter(|&id| self.record.contains(id)),
        };
        found.unwrap_or(self.cursor)
    }

    /// Stays in the current line if that passes through the node.
    pub(crate) fn visit(&mut self, id: NodeId) {
        self.tip = self.surviving(self.tip);
        let from = if self.line().contains(&id) { self.tip } else { id };
        self.tip = self.record.line_from(from).last().unwrap_or(from);
        self.go_to(id);
    }

    fn neighbor(&self, offset: isize) -> Option<NodeId> {
        self.record.path_to(self.cursor).into_iter().rev().find_map(|id| {
            let siblings = self.record.children(self.record.parent(id)?);
            siblings.get(self.record.place(id)?.checked_add_signed(offset)?).copied()
        })
    }

    /// The node, or its last forebear that has not been deleted.
    pub(super) fn surviving(&self, id: NodeId) -> NodeId {
        let path = self.record.path_to(id).into_iter().skip(1);
        path.take_while(|&id| self.record.place(id).is_some()).last().unwrap_or(Record::ROOT)
    }
}
