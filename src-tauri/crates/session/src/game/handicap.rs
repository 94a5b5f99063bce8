//! Handicap stones. They go into the root, where every Go program looks for them, so placing
//! them freely has an undo of its own.

use dipan_record::Record;
use dipan_rules::Point;

use super::{FreeHandicap, Game};
use crate::error::SessionError;
use crate::setup::Seat;

impl Game {
    pub(crate) fn stones_to_place(&self) -> usize {
        if !self.is_placing_freely() || (self.is_browsing() && !self.is_recording()) {
            return 0;
        }
        self.position().rules().handicap.saturating_sub(self.handicap_stones().len())
    }

    pub(crate) fn place_handicap_stone(&mut self, point: Point) -> Result<(), SessionError> {
        self.position().check(self.to_move(), point)?;
        self.free_handicap = Some(FreeHandicap::default());
        self.edit_handicap_stones(|stones| stones.push(point));
        Ok(())
    }

    /// Completes the handicap on star points.
    pub(super) fn place_handicap_on_star_points(&mut self) {
        let wanted = self.position().rules().handicap;
        let stars = self.record.size().handicap_points(wanted).unwrap_or_default();
        self.edit_handicap_stones(|stones| {
            let free: Vec<_> = stars.into_iter().filter(|star| !stones.contains(star)).collect();
            stones.extend(free);
            stones.truncate(wanted);
        });
    }

    pub(crate) fn can_lift_handicap_stone(&self) -> bool {
        self.is_placing_freely()
            && self.seats().black == Seat::Person
            && !self.handicap_stones().is_empty()
    }

    pub(crate) fn lift_handicap_stone(&mut self) {
        let stone = self.edit_handicap_stones(Vec::pop);
        self.free_handicap.get_or_insert_default().lifted.extend(stone);
    }

    pub(super) fn lifted_handicap_stone(&self) -> Option<Point> {
        let free = self.free_handicap.as_ref().filter(|_| self.stones_to_place() > 0)?;
        free.lifted.last().copied()
    }

    pub(super) fn put_back_handicap_stone(&mut self) {
        let stone = self.free_handicap.get_or_insert_default().lifted.pop();
        self.edit_handicap_stones(|stones| stones.extend(stone));
    }

    /// Once a move has been played on them, the stones stay.
    fn is_placing_freely(&self) -> bool {
        self.free_handicap.is_some() && self.record.children(Record::ROOT).is_empty()
    }

    fn handicap_stones(&self) -> Vec<Point> {
        self.record[Record::ROOT].points("AB", self.record.size()).collect()
    }

    fn edit_handicap_stones<T>(&mut self, edit: impl FnOnce(&mut Vec<Point>) -> T) -> T {
        let mut stones = self.handicap_stones();
        let result = edit(&mut stones);
        self.record[Record::ROOT].set_points("AB", stones);
        self.played.tip = self.played.head;
        self.touched.positions = true;
        self.refresh_after_play();
        result
    }
}
