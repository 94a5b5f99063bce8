//! What a game of "Match my level" has done to the player's rating.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Key;

#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// It is `None` for a game that was never meant to count.
    pub state: Option<RatingState>,
    pub void_reason: Option<VoidReason>,
    /// The id under which the result counts. A game that format 1 has counted has none.
    pub id: Option<Key>,
    /// Only format 1 stored this with the game.
    pub change: Option<Format1RatingChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RatingState {
    Pending,
    /// The user has taken a move back, or had other help.
    Void,
    Counted,
}

/// Why a game has stopped counting for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum VoidReason {
    Undo,
    /// The user had a hint, a review, or the teaching mode's warning.
    Advice,
    Variation,
    Edit,
    Seats,
    /// The user insisted on dead stones that the computer disputed.
    Marks,
    /// The game ended before the user had played a move.
    NoMoves,
    /// The game has already counted, with another result.
    CountedBefore,
}

/// What a result did to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Format1RatingChange {
    /// It is 1 for the user's win, a half for a draw, and 0 for a loss.
    pub score: f32,
    pub elo: f32,
    /// The game's entry in the player's history. Saves of the first release have none.
    #[serde(default)]
    pub entry: Option<Format1RatedGame>,
}

/// One game of a rating's history in format 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Format1RatedGame {
    /// The time in milliseconds since 1970.
    pub at: i64,
    pub elo_before: f32,
    pub elo_after: f32,
}
