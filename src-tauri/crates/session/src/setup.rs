use dipan_engine::Level;
use dipan_rules::{ByColor, Komi, Rules, Ruleset, Size};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Problem;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Seat {
    Person,
    Computer {
        level: Level,
    },
    /// The network file and the GTP program of [`Outside`](crate::Outside). A seat never names
    /// them itself, so no game file can make Dipan run a program.
    Network,
    Engine,
}

impl Seat {
    pub(crate) const TWO_PEOPLE: ByColor<Seat> =
        ByColor { black: Seat::Person, white: Seat::Person };

    pub(crate) fn check(seats: &ByColor<Seat>) -> Result<(), Problem> {
        let has_person = seats.black == Seat::Person || seats.white == Seat::Person;
        if has_person { Ok(()) } else { Err(Problem::NoPersonSeated) }
    }
}

/// The choices for a new game, as the user gave them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Setup {
    pub columns: usize,
    pub rows: usize,
    pub ruleset: Ruleset,
    /// None takes the usual komi for the rules and the handicap.
    pub komi: Option<f32>,
    /// 0 is an even game, 1 is "no komi", and more are stones.
    pub handicap: usize,
    pub free_placement: bool,
    pub seats: ByColor<Seat>,
}

/// What a form needs to know to offer only possible games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct SetupHints {
    pub default_komi: Komi,
    pub max_handicap: usize,
}

impl Default for Setup {
    /// A newcomer's game.
    fn default() -> Setup {
        Setup {
            columns: 9,
            rows: 9,
            ruleset: Ruleset::Chinese,
            komi: None,
            handicap: 0,
            free_placement: false,
            seats: ByColor { black: Seat::Person, white: Seat::Computer { level: Level::ALL[0] } },
        }
    }
}

impl Setup {
    pub fn hints(&self) -> Result<SetupHints, Problem> {
        Ok(SetupHints {
            default_komi: self.ruleset.default_komi(self.handicap > 0),
            max_handicap: self.size()?.max_handicap().max(1),
        })
    }

    pub(crate) fn size(&self) -> Result<Size, Problem> {
        Size::new(self.columns, self.rows).map_err(|_| Problem::BadSize)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Problem> {
        let SetupHints { default_komi, max_handicap } = self.hints()?;
        if self.handicap > max_handicap {
            return Err(Problem::BadHandicap { most: max_handicap });
        }
        let komi = self.komi.map_or(Ok(default_komi), Komi::new);
        Ok(Rules {
            ruleset: self.ruleset,
            komi: komi.map_err(|_| Problem::BadKomi { limit: Komi::LIMIT })?,
            handicap: if self.handicap == 1 { 0 } else { self.handicap },
        })
    }
}
