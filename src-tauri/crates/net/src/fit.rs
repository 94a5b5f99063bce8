//! The numbers that depend on the weights of Dipan's own networks. `scripts/fit` finds them, and
//! writes them to `weights/fit.json`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// The checksum of the weights that these numbers were fitted to.
    pub weights: String,
    pub map: MapFit,
    /// How much the opponents listen to Dipan's network at 9, 5 and 1 kyu, and at 1, 3 and 5 dan.
    pub trust_in_own_network: [Trust; 6],
    /// How much those of 1, 3 and 5 dan listen to a stronger network.
    pub trust_in_strong_network: [Trust; 3],
    /// A lower bound on the Elo of the strongest play.
    pub max_elo: f32,
    pub rank_on_9x9: RankRegression,
    pub rank_on_19x19: RankRegression,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapFit {
    /// The weight in the forecast of the position after the likeliest move.
    pub next_position_weight: f32,
    /// The lead that makes the odds of winning e to 1 grows by this times the square root of the
    /// number of undecided points.
    pub lead_scale_growth: f32,
    /// A chain is shown dead while its ownership, from its own side, is under this.
    pub dead_below: f32,
}

/// What a network's say in a move is multiplied by. Other boards lie between these two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trust {
    pub on_9x9: f32,
    pub on_19x19: f32,
}

/// A linear model from four traits of a player's moves to their rank in kyu.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankRegression {
    pub constant: f32,
    pub weights: [f32; 4],
    /// The model's error in ranks squared, for a game of the usual length.
    pub variance: f32,
    /// The number of moves that one side makes in a game of the usual length.
    pub usual_moves: f32,
}
