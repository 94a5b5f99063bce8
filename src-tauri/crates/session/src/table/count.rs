//! From a request to count, through the dead stones, to the result.

use dipan_engine::DeadStones;
use dipan_rules::{Color, Count, Point, PointSet, Position, Scoring};
use dipan_store::save_format::Event;

use super::slot::JobSlot;
use super::{CountRequest, Table};
use crate::game::state::Stage;
use crate::setup::Seat;

impl Table {
    pub(crate) fn shows_count(&self) -> bool {
        self.shows_count
    }

    pub(crate) fn set_count_shown(&mut self, is_shown: bool) {
        self.shows_count = is_shown;
        self.count_request.take_if(|_| !is_shown);
    }

    pub(crate) fn count_request(&self) -> Option<CountRequest> {
        self.count_request
    }

    /// Hides the count if it was shown only because the computer refused to end the game.
    pub(crate) fn set_count_request(&mut self, request: Option<CountRequest>) {
        self.shows_count &= self.count_request != Some(CountRequest::Refused);
        self.count_request = request;
    }

    /// Whether the players are marking dead stones.
    pub(crate) fn is_counting(&self) -> bool {
        self.game.state().stage == Stage::Counting && !self.game.is_browsing()
    }

    /// Whether the game is being counted, or ended with a count.
    pub(crate) fn is_counting_or_counted(&self) -> bool {
        self.is_counting() || self.game.state().dead.is_some()
    }

    pub(crate) fn needs_dead_stones(&self) -> bool {
        let is_asked = self.count_request == Some(CountRequest::AwaitsComputer);
        (self.is_counting() || self.shows_count || is_asked) && self.dead_stones.is_idle()
    }

    /// Gives the dead stones that Dipan found, if the players' marks differ from them.
    pub(crate) fn suggested_marks(&self) -> Option<&PointSet> {
        let marked = self.game.state().dead.as_ref().filter(|_| self.is_counting())?;
        Some(self.dead_stones.ready()?.dead()).filter(|&suggested| suggested != marked)
    }

    /// Lists the stones that the user has marked in their own favour, against a judgement that
    /// the computer is sure of.
    pub(crate) fn disputed_stones(&self) -> Vec<Point> {
        let Some((suggested, marked)) = self.suggested_marks().zip(self.game.state().dead.as_ref())
        else {
            return Vec::new();
        };
        let seats = self.game.seats();
        let is_disputed = |&(at, color): &(Point, Color)| {
            let loser = if marked.contains(at) { color } else { !color };
            let is_sure = self.dead_stones.ready().is_some_and(|found| found.is_sure_of(at));
            marked.contains(at) != suggested.contains(at) && seats[loser].is_computer() && is_sure
        };
        self.game.position().board().stones().filter(is_disputed).map(|(at, _)| at).collect()
    }

    /// Goes on with whatever was waiting for the dead stones. If they could not be found, the
    /// players mark them by hand.
    pub(super) fn apply_found_dead_stones(&mut self) {
        let found = match &self.dead_stones {
            JobSlot::Idle | JobSlot::Wanted => return,
            JobSlot::Ready(found) => Some(found),
            JobSlot::Failed => None,
        };
        let dead = found.map(|found| found.dead().clone()).unwrap_or_default();
        let is_in_room = Color::BOTH.iter().any(|&color| self.game.seats()[color] == Seat::Remote);
        if self.count_request == Some(CountRequest::AwaitsComputer) {
            if found.is_none_or(|found| is_winner_certain(self.game.position(), found)) {
                self.change(|game| game.add_event(Event::Count, Some(&dead)));
            } else {
                self.count_request = Some(CountRequest::Refused);
                self.shows_count = true;
            }
        } else if self.is_counting() && self.game.state().dead.is_none() && !is_in_room {
            self.change(|game| game.mark_dead(dead));
        }
    }
}

/// Whether the open points can no longer change the winner.
fn is_winner_certain(position: &Position, found: &DeadStones) -> bool {
    let open = found.unsettled_points(position, found.dead());
    let stones = open.iter().filter(|&point| position.board().stone(point).is_some()).count();
    // Under territory rules a stone that dies is a point of land and a prisoner.
    let prisoners = if position.rules().scoring == Scoring::Territory { stones } else { 0 };
    let swing = open.len() + prisoners;
    swing == 0
        || Count::with_unsettled_points(position, found.dead(), &open).black_lead().abs()
            > swing as f32
}
