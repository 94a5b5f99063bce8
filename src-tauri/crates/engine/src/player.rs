use std::time::Duration;

use dipan_rules::{Move, Point, Position};

use crate::{Cancel, Cancelled, GtpError};

pub trait Player: Send {
    /// Decides for the side to move. A move that comes back is legal.
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure>;

    /// Sets the longest time that the game's clock allows for the next move. A player that is
    /// always quick ignores it.
    fn set_move_time_limit(&mut self, _budget: Option<Duration>) {}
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

/// Why a player or an analyst gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineFailure {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Engine(#[from] GtpError),
}
