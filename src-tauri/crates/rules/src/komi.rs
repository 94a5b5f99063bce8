use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// Points given to White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Komi(f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("komi is a number from -{limit} to {limit}", limit = Komi::LIMIT)]
pub struct BadKomi;

impl Komi {
    /// The largest komi either way, which is the area of the largest board.
    pub const LIMIT: f32 = 625.0;

    /// Rounds to a quarter point, the finest that is in use, which keeps every count exact.
    pub fn new(points: f32) -> Result<Komi, BadKomi> {
        // Adding zero turns -0 into 0.
        let rounded = (points * 4.0).round() / 4.0 + 0.0;
        if points.abs() <= Komi::LIMIT { Ok(Komi(rounded)) } else { Err(BadKomi) }
    }

    pub fn points(self) -> f32 {
        self.0
    }

    pub(crate) const fn from_halves(halves: u8) -> Komi {
        Komi(halves as f32 / 2.0)
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
