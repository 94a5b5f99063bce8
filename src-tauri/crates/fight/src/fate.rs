//! What can become of some stones, and how sure that is.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What becomes of the stones at stake, from worst to best for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Dies,
    /// The side with more ko threats wins.
    Ko,
    Seki,
    Lives,
}

/// How sure the solver is of something that it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    Likely,
    /// Every line in the fight's area has been read to its end.
    Proved,
}

/// What has been proved of a fate so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) worst: Fate,
    pub(crate) best: Fate,
}

impl Fate {
    pub(crate) fn next_worse(self) -> Fate {
        match self {
            Fate::Dies | Fate::Ko => Fate::Dies,
            Fate::Seki => Fate::Ko,
            Fate::Lives => Fate::Seki,
        }
    }

    pub(crate) fn next_better(self) -> Fate {
        match self {
            Fate::Dies => Fate::Ko,
            Fate::Ko => Fate::Seki,
            Fate::Seki | Fate::Lives => Fate::Lives,
        }
    }

    pub(crate) fn nearest_to(survival: f32) -> Fate {
        match survival {
            ..-0.4 => Fate::Dies,
            ..0.4 => Fate::Ko,
            _ => Fate::Lives,
        }
    }

    /// The fate on the estimator's scale, where a seki is as good as life.
    pub(crate) fn survival(self) -> f32 {
        match self {
            Fate::Dies => -1.0,
            Fate::Ko => 0.0,
            Fate::Seki | Fate::Lives => 1.0,
        }
    }
}

impl Bounds {
    pub(crate) const UNKNOWN: Bounds = Bounds { worst: Fate::Dies, best: Fate::Lives };

    pub(crate) fn exact(self) -> Option<Fate> {
        (self.worst == self.best).then_some(self.best)
    }

    /// Whether all is known but the difference between life and seki.
    pub(crate) fn tells_survival(self) -> bool {
        self.worst >= self.best.min(Fate::Seki)
    }
}
