//! The figures that a review keeps for every move.

use dipan_rules::{Color, Point};
use serde::{Deserialize, Serialize};

/// One move of a reviewed game, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub color: Color,
    /// Where the move was played, or `None` for a pass.
    pub point: Option<Point>,
    /// Black's estimated lead after the move.
    pub black_lead: f32,
    /// The points that the mover lost.
    pub loss: f32,
    /// Where the best move was, or `None` if it was to pass.
    pub best: Option<Point>,
}
