//! What a game of "Match my level" means to the user's rating.

use dipan_store::save_format::{Rating, RatingChange, RatingState, VoidReason};

use super::Game;

impl Game {
    pub(crate) fn rating(&self) -> Option<RatingState> {
        self.rating.state
    }

    pub(crate) fn void_reason(&self) -> Option<VoidReason> {
        self.rating.void_reason
    }

    pub(crate) fn rating_change(&self) -> Option<RatingChange> {
        self.rating.change
    }

    pub(crate) fn void_rating(&mut self, reason: VoidReason) {
        if self.rating.state == Some(RatingState::Pending) {
            self.set_void(reason);
        }
    }

    pub(crate) fn set_void(&mut self, reason: VoidReason) {
        self.rating.state = Some(RatingState::Void);
        self.rating.void_reason = Some(reason);
        self.touched.save = true;
    }

    pub(crate) fn set_counted(&mut self, change: RatingChange) {
        self.rating =
            Rating { state: Some(RatingState::Counted), void_reason: None, change: Some(change) };
        self.touched.save = true;
    }

    /// Stops the game from counting, since its seats have changed. If only the colours were
    /// swapped, playing again still matches the user's level.
    pub(super) fn unrate(&mut self, is_swap: bool) {
        self.void_rating(VoidReason::Seats);
        self.rating.state.take_if(|rating| !is_swap || *rating == RatingState::Counted);
        self.rating.change = None;
    }
}
