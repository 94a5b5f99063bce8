use std::num::NonZeroU8;

use dipan_engine::{Level, Rank};
use dipan_rules::{ByColor, Komi, Rulebook, Rules, Ruleset, Size, TimeControl};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::SessionError;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Seat {
    Person,
    Computer {
        level: Level,
    },
    /// The network file and the GTP program of [`ExternalEngines`](crate::ExternalEngines). A seat never names
    /// them itself, so no game file can make Dipan run a program.
    Network,
    Engine,
    /// The other side of a room, which alone can fill this seat.
    Remote,
}

impl Seat {
    pub(crate) const TWO_PEOPLE: ByColor<Seat> =
        ByColor { black: Seat::Person, white: Seat::Person };

    pub(crate) const WEAKEST: Seat = Seat::Computer { level: Level::FirstDay };

    /// Whether Dipan has to find this seat's moves.
    pub(crate) fn is_computer(self) -> bool {
        !matches!(self, Seat::Person | Seat::Remote)
    }

    pub(crate) fn check(seats: &ByColor<Seat>) -> Result<(), SessionError> {
        if [seats.black, seats.white].contains(&Seat::Remote) {
            return Err(SessionError::OpponentNotSetUp);
        }
        let has_person = seats.black == Seat::Person || seats.white == Seat::Person;
        if has_person { Ok(()) } else { Err(SessionError::NoPersonSeated) }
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
    /// The computer's level is replaced by the one that suits the user, and the result counts.
    #[serde(default)]
    pub matches_level: bool,
    /// Capture Go: whoever first takes that many stones wins.
    #[serde(default)]
    pub capture_goal: Option<NonZeroU8>,
    #[serde(default)]
    pub clock: Option<TimeControl>,
}

/// A [`Setup`] under any rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct GameSetup {
    #[serde(flatten)]
    pub(crate) setup: Setup,
    /// It outranks the setup's ruleset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    rulebook: Option<Rulebook>,
}

impl GameSetup {
    pub fn new(setup: Setup, rulebook: Rulebook) -> GameSetup {
        let ruleset = rulebook.counting();
        let rulebook = Some(rulebook).filter(|&it| it != ruleset.into());
        GameSetup { setup: Setup { ruleset, ..setup }, rulebook }
    }

    pub(crate) fn rulebook(&self) -> Rulebook {
        self.rulebook.unwrap_or(self.setup.ruleset.into())
    }

    /// With the rulebook's way of counting and, unless another was chosen, its komi.
    pub(crate) fn resolved(&self) -> Setup {
        let komi = self.setup.komi.unwrap_or(self.usual_komi().points());
        Setup { ruleset: self.rulebook().counting(), komi: Some(komi), ..self.setup.clone() }
    }

    pub(crate) fn usual_komi(&self) -> Komi {
        self.rulebook().usual_komi(self.setup.handicap > 0)
    }
}

impl From<Setup> for GameSetup {
    fn from(setup: Setup) -> GameSetup {
        GameSetup { setup, rulebook: None }
    }
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct LevelInfo {
    level: Level,
    /// An estimate.
    rank: Rank,
}

impl LevelInfo {
    pub fn all() -> Vec<LevelInfo> {
        Level::all().map(LevelInfo::of).collect()
    }

    /// Those that "Match my level" seats, weakest first.
    pub fn ladder() -> Vec<LevelInfo> {
        Level::ranked_ladder().map(LevelInfo::of).collect()
    }

    fn of(level: Level) -> LevelInfo {
        LevelInfo { level, rank: level.rank() }
    }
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
            seats: ByColor { black: Seat::Person, white: Seat::WEAKEST },
            matches_level: true,
            capture_goal: None,
            clock: None,
        }
    }
}

impl Setup {
    /// With two people seated and no clock, nothing happens unasked.
    pub(crate) fn idle(self) -> Setup {
        Setup { seats: Seat::TWO_PEOPLE, matches_level: false, clock: None, ..self }
    }

    pub(crate) fn default_komi(&self) -> Komi {
        self.ruleset.default_komi(self.handicap > 0)
    }

    pub(crate) fn max_handicap(&self) -> Result<usize, SessionError> {
        Ok(self.size()?.max_handicap().max(1))
    }

    pub(crate) fn time_control(&self) -> Result<Option<TimeControl>, SessionError> {
        self.clock
            .is_none_or(TimeControl::is_playable)
            .then_some(self.clock)
            .ok_or(SessionError::BadClock)
    }

    pub(crate) fn size(&self) -> Result<Size, SessionError> {
        Size::new(self.columns, self.rows).map_err(|_| SessionError::BadSize)
    }

    pub(crate) fn rules(&self) -> Result<Rules, SessionError> {
        let max_handicap = self.max_handicap()?;
        if self.handicap > max_handicap {
            return Err(SessionError::BadHandicap { most: max_handicap });
        }
        let komi = self.komi.map_or(Ok(self.default_komi()), Komi::new);
        Ok(Rules {
            ruleset: self.ruleset,
            komi: komi.map_err(|_| SessionError::BadKomi { limit: Komi::LIMIT })?,
            handicap: if self.handicap == 1 { 0 } else { self.handicap },
        })
    }
}
