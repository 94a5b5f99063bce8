//! What a game of "Match my level" means to the user's rating.

use dipan_learn::MoveTraits;
use dipan_rules::Color;
use dipan_store::Key;
use dipan_store::save_format::{Format1RatedGame, RatingState, VoidReason};

use super::Game;

impl Game {
    pub(crate) fn rating_state(&self) -> Option<RatingState> {
        self.rating.state
    }

    pub(crate) fn void_reason(&self) -> Option<VoidReason> {
        self.rating.void_reason
    }

    pub(crate) fn rating_id(&self) -> Option<Key> {
        self.rating.id
    }

    /// The id is saved with the game's next change.
    pub(crate) fn set_rating_id(&mut self, id: Key) {
        self.rating.id = Some(id);
    }

    /// Gives what the game did to the rating, if format 1 has counted it.
    pub(crate) fn format_1_rating_change(&self) -> Option<Format1RatedGame> {
        self.rating.change?.entry
    }

    /// Gives the id under which the game is in a player's progress. An unrated game is identified
    /// by its opening, so that it counts once even if it is taken back and ends again.
    pub(crate) fn progress_log_id(&self) -> String {
        let opening =
            || self.record.position_after(MoveTraits::FEWEST_MOVES_PER_SIDE).board().hash();
        format!("{:x}", self.rating.id.map_or_else(opening, |Key(id)| id))
    }

    pub(crate) fn has_move_by(&self, color: Color) -> bool {
        let line = self.record.path_to(self.played.head).into_iter();
        line.filter_map(|id| self.record[id].played()).any(|(mover, _)| mover == color)
    }

    /// Whether the game's end has counted for a rank or belongs to another player too, so that undo
    /// must leave it standing.
    pub(super) fn has_binding_result(&self) -> bool {
        let is_binding = self.rating.state == Some(RatingState::Counted) || self.pairing.is_some();
        is_binding && self.ending().is_some()
    }

    pub(crate) fn void_pending_rating(&mut self, reason: VoidReason) {
        if self.rating.state == Some(RatingState::Pending) {
            self.force_void_rating(reason);
        }
    }

    pub(crate) fn force_void_rating(&mut self, reason: VoidReason) {
        self.rating.state = Some(RatingState::Void);
        self.rating.void_reason = Some(reason);
        self.touched.save = true;
    }

    pub(crate) fn mark_rating_counted(&mut self) {
        self.rating.state = Some(RatingState::Counted);
        self.touched.save = true;
    }

    /// Stops the game from counting, since its seats have changed. If only the colours were
    /// swapped, playing again still matches the user's level.
    pub(super) fn void_rating_for_seat_change(&mut self, is_swap: bool) {
        self.void_pending_rating(VoidReason::Seats);
        self.rating.state.take_if(|rating| !is_swap || *rating == RatingState::Counted);
        self.rating.change = None;
    }
}
