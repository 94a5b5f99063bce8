//! What a game of "Match my level" means to the user's rating.

use dipan_store::RatedGame;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rating {
    Pending,
    /// The user has taken a move back, or had other help.
    Void,
    Counted,
}

/// Why a game has stopped counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum VoidReason {
    Undo,
    /// A hint, a review, or the teaching mode's warning.
    Advice,
    Variation,
    Edit,
    Seats,
    /// The user insisted on dead stones that the computer disputed.
    Marks,
}

/// What a result did to the rating, so that it can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gain {
    /// 1 for the user's win, and a half for a draw.
    pub(crate) score: f32,
    pub(crate) elo: f32,
    /// Its entry in the player's history. Older saves have none.
    #[serde(default)]
    pub(crate) entry: Option<RatedGame>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Rated {
    pub(super) rating: Option<Rating>,
    pub(super) reason: Option<VoidReason>,
    /// It stays when the result is undone, since the same result counts again.
    pub(super) gain: Option<Gain>,
}

impl Game {
    pub(crate) fn rating(&self) -> Option<Rating> {
        self.rated.rating
    }

    pub(crate) fn void_reason(&self) -> Option<VoidReason> {
        self.rated.reason
    }

    pub(crate) fn gain(&self) -> Option<Gain> {
        self.rated.gain
    }

    pub(crate) fn void_rating(&mut self, reason: VoidReason) {
        if self.rated.rating == Some(Rating::Pending) {
            self.set_void(reason);
        }
    }

    pub(crate) fn set_void(&mut self, reason: VoidReason) {
        self.rated.rating = Some(Rating::Void);
        self.rated.reason = Some(reason);
        self.touched.save = true;
    }

    pub(crate) fn set_counted(&mut self, gain: Gain) {
        self.rated = Rated { rating: Some(Rating::Counted), reason: None, gain: Some(gain) };
        self.touched.save = true;
    }

    /// For other seats. With the colours merely swapped, it is still a game at the user's level.
    pub(super) fn unrate(&mut self, is_swap: bool) {
        self.void_rating(VoidReason::Seats);
        self.rated.rating.take_if(|rating| !is_swap || *rating == Rating::Counted);
        self.rated.gain = None;
    }
}
