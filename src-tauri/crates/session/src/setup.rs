use std::num::NonZeroU8;

use dipan_engine::{Level, Rank, Rung};
use dipan_rules::{ByColor, Color, Komi, Rules, Ruleset, Size, TimeControl};
use dipan_store::Progress;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::matching::Terms;
use crate::{FairTerms, Problem};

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
    /// The other side of a room, which alone can fill this seat.
    Remote,
}

impl Seat {
    pub(crate) const TWO_PEOPLE: ByColor<Seat> =
        ByColor { black: Seat::Person, white: Seat::Person };

    pub(crate) const WEAKEST: Seat = Seat::Computer { level: Level::Numbered(Rung::LOWEST) };

    pub(crate) fn check(seats: &ByColor<Seat>) -> Result<(), Problem> {
        if [seats.black, seats.white].contains(&Seat::Remote) {
            return Err(Problem::OpponentNotSetUp);
        }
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
    /// The computer's level is replaced by the one that suits the user, and the result counts.
    #[serde(default)]
    pub matches_level: bool,
    /// Capture Go: whoever first takes that many stones wins.
    #[serde(default)]
    pub capture_goal: Option<NonZeroU8>,
    #[serde(default)]
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct LevelInfo {
    level: Level,
    /// An estimate.
    rank: Rank,
}

impl LevelInfo {
    pub fn all() -> Vec<LevelInfo> {
        Level::all().map(|level| LevelInfo { level, rank: Rank::from_elo(level.elo()) }).collect()
    }
}

/// What a form needs to know to offer only possible games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SetupHints {
    pub default_komi: Komi,
    pub max_handicap: usize,
    /// The level that the computer would play at.
    pub level: Option<Level>,
    pub fairer_terms: Option<FairTerms>,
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
    pub(crate) fn hints(&self, progress: &Progress) -> Result<SetupHints, Problem> {
        // A form asks while its handicap may still be that of a larger board.
        let max_handicap = self.max_handicap()?;
        let setup = Setup { handicap: self.handicap.min(max_handicap), ..self.clone() };
        let setup = setup.matched(progress)?;
        let opponent = setup.against_computer()?;
        Ok(SetupHints {
            default_komi: setup.default_komi(),
            max_handicap,
            level: opponent.map(|(_, level)| level),
            fairer_terms: opponent.and_then(|(terms, level)| terms.fairer(progress, level)),
        })
    }

    /// With the computer at the user's level, if that is asked for.
    pub(crate) fn matched(mut self, progress: &Progress) -> Result<Setup, Problem> {
        match self.against_computer()? {
            Some((terms, _)) if self.matches_level && self.capture_goal.is_none() => {
                self.seats[!terms.color] = Seat::Computer { level: terms.matched_level(progress) };
            }
            _ => self.matches_level = false,
        }
        Ok(self)
    }

    pub(crate) fn against_computer(&self) -> Result<Option<(Terms, Level)>, Problem> {
        let (size, rules) = (self.size()?, self.rules()?);
        Ok(Color::BOTH.into_iter().find_map(|color| match self.seats[!color] {
            Seat::Computer { level } => Some((Terms { size, rules, color }, level)),
            _ => None,
        }))
    }

    fn default_komi(&self) -> Komi {
        self.ruleset.default_komi(self.handicap > 0)
    }

    fn max_handicap(&self) -> Result<usize, Problem> {
        Ok(self.size()?.max_handicap().max(1))
    }

    pub(crate) fn time_control(&self) -> Result<Option<TimeControl>, Problem> {
        self.clock
            .is_none_or(TimeControl::is_playable)
            .then_some(self.clock)
            .ok_or(Problem::BadClock)
    }

    pub(crate) fn size(&self) -> Result<Size, Problem> {
        Size::new(self.columns, self.rows).map_err(|_| Problem::BadSize)
    }

    pub(crate) fn rules(&self) -> Result<Rules, Problem> {
        let max_handicap = self.max_handicap()?;
        if self.handicap > max_handicap {
            return Err(Problem::BadHandicap { most: max_handicap });
        }
        let komi = self.komi.map_or(Ok(self.default_komi()), Komi::new);
        Ok(Rules {
            ruleset: self.ruleset,
            komi: komi.map_err(|_| Problem::BadKomi { limit: Komi::LIMIT })?,
            handicap: if self.handicap == 1 { 0 } else { self.handicap },
        })
    }
}
