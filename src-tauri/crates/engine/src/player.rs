use std::str::FromStr;

use dipan_rules::{Move, Point, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::classic::{Classic, Difficulty};
use crate::{Cancel, Cancelled, GtpError};

pub trait Player: Send {
    /// Decides for the side to move. A move that comes back is legal.
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    Resign,
}

impl Decision {
    pub fn played(self) -> Option<Move> {
        match self {
            Decision::Play(played) => Some(played),
            Decision::Resign => None,
        }
    }

    pub(crate) fn place_or_pass(point: Option<Point>) -> Decision {
        Decision::Play(point.map_or(Move::Pass, Move::Place))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Engine(#[from] GtpError),
}

/// The opponents that a user can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    ClassicEasy,
    ClassicMedium,
    ClassicHard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no level is called {0:?}; the levels are {all}", all = level_names())]
pub struct UnknownLevel(String);

fn level_names() -> String {
    Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

impl Level {
    /// Weakest first.
    pub const ALL: &[Level] = &[Level::ClassicEasy, Level::ClassicMedium, Level::ClassicHard];

    /// The name on the command line and in saved games.
    pub fn name(self) -> &'static str {
        match self {
            Level::ClassicEasy => "classic-easy",
            Level::ClassicMedium => "classic-medium",
            Level::ClassicHard => "classic-hard",
        }
    }

    /// The same seed gives the same play.
    pub fn player(self, seed: u64) -> Box<dyn Player> {
        let difficulty = match self {
            Level::ClassicEasy => Difficulty::EASY,
            Level::ClassicMedium => Difficulty::MEDIUM,
            Level::ClassicHard => Difficulty::HARD,
        };
        Box::new(Classic::new(difficulty, seed))
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let found = Level::ALL.iter().find(|level| level.name() == name);
        found.copied().ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}
