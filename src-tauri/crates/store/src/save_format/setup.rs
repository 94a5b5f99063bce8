use std::num::NonZeroU8;

use dipan_rules::{ByColor, Rules, TimeControl};
use serde::{Deserialize, Serialize};

use super::seats::StoredSeat;

/// The choices for the last new game, as a player's progress stores them.
#[derive(Serialize, Deserialize)]
pub struct StoredSetup {
    pub columns: usize,
    pub rows: usize,
    /// Chinese rules stand for any that score by area, and Japanese rules for the others.
    pub ruleset: Rules,
    /// The rules' own name, unless it is the one in `ruleset`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rulebook: Option<Rules>,
    pub komi: Option<f32>,
    pub handicap: usize,
    pub free_placement: bool,
    pub seats: ByColor<StoredSeat>,
    #[serde(default)]
    pub matches_level: bool,
    #[serde(default)]
    pub capture_goal: Option<NonZeroU8>,
    #[serde(default)]
    pub clock: Option<TimeControl>,
}
