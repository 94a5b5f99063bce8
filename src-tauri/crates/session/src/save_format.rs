//! How a session's values are stored.

use std::num::NonZeroU8;

use dipan_engine::Level;
use dipan_rules::{ByColor, Rules, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::setup::{Seat, Setup};

/// `last_setup` in `progress.json`.
#[derive(Serialize, Deserialize)]
struct StoredSetup {
    columns: usize,
    rows: usize,
    /// Chinese rules stand for any that score by area, and Japanese rules for the others.
    ruleset: Rules,
    /// The rules' name, unless it is the one in `ruleset`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rulebook: Option<Rules>,
    komi: Option<f32>,
    handicap: usize,
    free_placement: bool,
    seats: ByColor<StoredSeat>,
    #[serde(default)]
    matches_level: bool,
    #[serde(default)]
    capture_goal: Option<NonZeroU8>,
    #[serde(default)]
    clock: Option<TimeControl>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum StoredSeat {
    Person,
    Computer { level: String },
    Network,
    Engine,
}

impl From<Seat> for StoredSeat {
    fn from(seat: Seat) -> StoredSeat {
        match seat {
            Seat::Person | Seat::Remote => StoredSeat::Person,
            Seat::Computer { level } => StoredSeat::Computer { level: level.to_string() },
            Seat::Network => StoredSeat::Network,
            Seat::Engine => StoredSeat::Engine,
        }
    }
}

impl StoredSeat {
    /// `None` for a level that only a later version has.
    pub(crate) fn seat(&self) -> Option<Seat> {
        Some(match self {
            StoredSeat::Person => Seat::Person,
            StoredSeat::Computer { level } => Seat::Computer { level: Level::from_stored(level)? },
            StoredSeat::Network => Seat::Network,
            StoredSeat::Engine => Seat::Engine,
        })
    }
}

pub(crate) fn write_setup(setup: &Setup) -> Value {
    let ruleset = setup.rules.scoring.usual_rules();
    let stored = StoredSetup {
        columns: setup.columns,
        rows: setup.rows,
        ruleset,
        rulebook: Some(setup.rules).filter(|&rules| rules != ruleset),
        komi: setup.komi,
        handicap: setup.handicap,
        free_placement: setup.free_placement,
        seats: ByColor::from_fn(|color| setup.seats[color].into()),
        matches_level: setup.matches_level,
        capture_goal: setup.capture_goal,
        clock: setup.clock,
    };
    serde_json::to_value(stored).unwrap_or_default()
}

pub(crate) fn read_setup(json: &Value) -> Option<Setup> {
    let stored = StoredSetup::deserialize(json).ok()?;
    Some(Setup {
        columns: stored.columns,
        rows: stored.rows,
        rules: stored.rulebook.unwrap_or(stored.ruleset),
        komi: stored.komi,
        handicap: stored.handicap,
        free_placement: stored.free_placement,
        seats: ByColor { black: stored.seats.black.seat()?, white: stored.seats.white.seat()? },
        matches_level: stored.matches_level,
        capture_goal: stored.capture_goal,
        clock: stored.clock,
    })
}
