use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Rulebook;

/// The two ways of counting, each named after the rules that it stands for unless a [`Rulebook`]
/// says more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ruleset {
    /// Area counting, and no whole-board position may come twice.
    #[default]
    Chinese,
    /// Territory counting, and only the simple ko is barred.
    Japanese,
}

impl Ruleset {
    /// The best guess where a record names no rules.
    pub fn by_komi(komi: Komi) -> Ruleset {
        if komi == Ruleset::Chinese.default_komi(false) {
            Ruleset::Chinese
        } else {
            Ruleset::Japanese
        }
    }

    /// The usual komi. With a handicap, even one of no stones, it only breaks ties.
    pub fn default_komi(self, with_handicap: bool) -> Komi {
        Rulebook::from(self).usual_komi(with_handicap)
    }
}

/// Points given to White.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Komi(f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("komi is a number from -{limit} to {limit}", limit = Komi::LIMIT)]
pub struct BadKomi;

impl Komi {
    /// The area of the largest board.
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

    pub(crate) fn of_halves(halves: u8) -> Komi {
        Komi(f32::from(halves) / 2.0)
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that the players agree on before the first move, the board apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Rules {
    pub ruleset: Ruleset,
    pub komi: Komi,
    /// Black's handicap stones: none, or at least two.
    pub handicap: usize,
}

impl Rules {
    pub fn even(ruleset: Ruleset) -> Rules {
        Rules { ruleset, komi: ruleset.default_komi(false), handicap: 0 }
    }

    /// What White gets for the handicap stones under Chinese or Japanese rules. A
    /// [`Position`](crate::Position) knows it under any.
    pub fn handicap_points(self) -> usize {
        Rulebook::from(self.ruleset).handicap_points(self.handicap)
    }
}
