use std::num::NonZeroU8;

use dipan_engine::{Level, Rank};
use dipan_rules::{ByColor, Komi, Rules, Size, TimeControl};
use dipan_store::save_format::{Pairing, StoredSeat, StoredSetup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::SessionError;

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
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

    pub(crate) const WEAKEST_COMPUTER: Seat = Seat::Computer { level: Level::FirstDay };

    /// Whether Dipan has to find this seat's moves.
    pub(crate) fn is_computer(self) -> bool {
        !matches!(self, Seat::Person | Seat::Remote)
    }

    /// Shows the other side of a room as remote, though a save seats two people.
    pub(crate) fn with_pairing(
        mut seats: ByColor<Seat>,
        pairing: Option<Pairing>,
    ) -> ByColor<Seat> {
        if let Some(Pairing::Room(own)) = pairing.filter(|_| seats == Seat::TWO_PEOPLE) {
            seats[!own] = Seat::Remote;
        }
        seats
    }

    pub(crate) fn to_stored(seats: ByColor<Seat>) -> ByColor<StoredSeat> {
        ByColor::from_fn(|color| match seats[color] {
            Seat::Person | Seat::Remote => StoredSeat::Person,
            Seat::Computer { level } => StoredSeat::Computer { level: level.to_string() },
            Seat::Network => StoredSeat::Network,
            Seat::Engine => StoredSeat::Engine,
        })
    }

    /// Gives `None` if a level is unknown.
    pub(crate) fn from_stored(stored: &ByColor<StoredSeat>) -> Option<ByColor<Seat>> {
        let seat = |stored: &StoredSeat| match stored {
            StoredSeat::Person => Some(Seat::Person),
            StoredSeat::Computer { level } => {
                Level::from_stored(level).map(|level| Seat::Computer { level })
            }
            StoredSeat::Network => Some(Seat::Network),
            StoredSeat::Engine => Some(Seat::Engine),
        };
        Some(ByColor { black: seat(&stored.black)?, white: seat(&stored.white)? })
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
    /// The rules' own komi and handicap are ignored, and the fields below are used.
    pub rules: Rules,
    /// Without a komi, the usual one for the rules and the handicap is taken.
    pub komi: Option<f32>,
    /// 0 means an even game, 1 means no komi, and a higher number is that many stones.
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
    /// The level's estimated rank. The first day's opponent and the strongest play have none.
    rank: Option<Rank>,
}

impl LevelInfo {
    pub fn classic() -> Vec<LevelInfo> {
        Level::CLASSIC.map(LevelInfo::of).into()
    }

    /// Lists the levels that "Match my level" chooses from, weakest first.
    pub fn ladder() -> Vec<LevelInfo> {
        Level::matchable_by_strength().map(LevelInfo::of).collect()
    }

    fn of(level: Level) -> LevelInfo {
        LevelInfo {
            level,
            rank: (!matches!(level, Level::FirstDay | Level::Max)).then(|| level.rank()),
        }
    }
}

impl Default for Setup {
    /// The default is a game for a newcomer.
    fn default() -> Setup {
        Setup {
            columns: 9,
            rows: 9,
            rules: Rules::CHINESE,
            komi: None,
            handicap: 0,
            free_placement: false,
            seats: ByColor { black: Seat::Person, white: Seat::WEAKEST_COMPUTER },
            matches_level: true,
            capture_goal: None,
            clock: None,
        }
    }
}

impl Setup {
    pub(crate) fn to_stored(&self) -> StoredSetup {
        let ruleset = self.rules.scoring.usual_rules();
        StoredSetup {
            columns: self.columns,
            rows: self.rows,
            ruleset,
            rulebook: Some(self.rules).filter(|&rules| rules != ruleset),
            komi: self.komi,
            handicap: self.handicap,
            free_placement: self.free_placement,
            seats: Seat::to_stored(self.seats),
            matches_level: self.matches_level,
            capture_goal: self.capture_goal,
            clock: self.clock,
        }
    }

    pub(crate) fn from_stored(stored: StoredSetup) -> Option<Setup> {
        Some(Setup {
            columns: stored.columns,
            rows: stored.rows,
            rules: stored.rulebook.unwrap_or(stored.ruleset),
            komi: stored.komi,
            handicap: stored.handicap,
            free_placement: stored.free_placement,
            seats: Seat::from_stored(&stored.seats)?,
            matches_level: stored.matches_level,
            capture_goal: stored.capture_goal,
            clock: stored.clock,
        })
    }

    /// Seats two people and removes the clock, so that nothing happens by itself.
    pub(crate) fn without_computer_or_clock(self) -> Setup {
        Setup { seats: Seat::TWO_PEOPLE, matches_level: false, clock: None, ..self }
    }

    pub(crate) fn default_komi(&self) -> Komi {
        self.rules.usual_komi(self.handicap > 0)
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

    pub(crate) fn validated_rules(&self) -> Result<Rules, SessionError> {
        let max_handicap = self.max_handicap()?;
        if self.handicap > max_handicap {
            return Err(SessionError::BadHandicap { most: max_handicap });
        }
        let komi = self.komi.map_or(Ok(self.default_komi()), Komi::new);
        Ok(Rules {
            komi: komi.map_err(|_| SessionError::BadKomi { limit: Komi::LIMIT })?,
            handicap: if self.handicap == 1 { 0 } else { self.handicap },
            ..self.rules
        })
    }
}
