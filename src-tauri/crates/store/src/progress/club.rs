use serde::{Deserialize, Serialize};

use crate::Key;

/// How a game against another of the device's players ended. A game's latest result counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubResult {
    pub game: Key,
    /// It is 1 for the player's win, a half for a draw and 0 for a loss. A withdrawn result has none.
    pub score: Option<f32>,
    /// The player's rank before the game, from which their first result starts.
    pub own_kyu: f32,
    /// The opponent's rank, made weaker by what the handicap and the komi were worth to the player.
    pub opponent_kyu: f32,
}
