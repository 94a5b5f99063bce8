use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use dipan_net::Network;
use dipan_rules::Position;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::classic::{Classic, Difficulty};
use crate::people::{Imitator, Style, Teacher};
use crate::{
    Cancel, Decision, Failure, LevelNumber, LevelRank, Limits, Player, Rank, SearchPlayer,
};

const MAX_LIMITS: Limits = Limits { visits: None, time: Some(Duration::from_secs(2)) };
const MAX_THREADS: usize = 8;

/// The opponents that a user can choose. On the command line, in JSON and in saved games each
/// goes by its name: `first-day`, `25k` to `1k`, `teacher`, `1` upward, `max`, `classic-easy`,
/// `classic-medium` or `classic-hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
#[non_exhaustive]
pub enum Level {
    ClassicEasy,
    ClassicMedium,
    ClassicHard,
    Numbered(LevelNumber),
    /// Searches for two seconds on every core.
    Max,
    /// For someone who has just learnt the rules.
    FirstDay,
    /// Plays like people of that rank.
    Ranked(LevelRank),
    /// Keeps the game close.
    Teacher,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no level is called {0:?}; the levels are first-day, 25k to 1k, teacher, 1 to {top}, max, classic-easy, classic-medium, classic-hard",
    top = LevelNumber::all().count()
)]
pub struct UnknownLevel(String);

impl Level {
    /// The numbered levels and `max`, weakest first.
    pub fn ladder() -> impl Iterator<Item = Level> {
        LevelNumber::all().map(Level::Numbered).chain([Level::Max])
    }

    /// Those that play like people, weakest first, and then the searching levels that are clearly stronger.
    pub fn ranked_ladder() -> impl Iterator<Item = Level> {
        let reach = Level::Ranked(LevelRank::STRONGEST).elo() + 2.0 * Rank::ELO_PER_RANK;
        Level::like_people().chain(Level::ladder().filter(move |level| level.elo() > reach))
    }

    /// The numbered levels, `max` and Classic.
    pub fn all() -> impl Iterator<Item = Level> {
        Level::ladder().chain([Level::ClassicEasy, Level::ClassicMedium, Level::ClassicHard])
    }

    fn like_people() -> impl Iterator<Item = Level> {
        [Level::FirstDay].into_iter().chain(LevelRank::all().map(Level::Ranked))
    }

    /// Nothing ties a level to people above the strongest that plays like them, so none claims more.
    pub fn rank(self) -> Rank {
        Rank::from_elo(self.elo().min(LevelRank::STRONGEST.rank().elo()))
    }

    /// On 9×9, with GNU Go 3.8 at 0. That of `max` is a floor. The teacher adapts, and has that of
    /// a middling player.
    pub fn elo(self) -> f32 {
        match self {
            Level::ClassicEasy => -710.0,
            Level::ClassicMedium => -490.0,
            Level::ClassicHard => -320.0,
            Level::Numbered(rung) => rung.elo(),
            Level::Max => 1170.0,
            Level::FirstDay => -1050.0,
            Level::Ranked(level) => level.rank().elo(),
            Level::Teacher => Rank::Kyu(10).elo(),
        }
    }

    /// The same seed gives the same play, except at `max`.
    pub fn player(self, seed: u64) -> Box<dyn Player> {
        self.player_with(Network::built_in(), seed)
    }

    /// Plays with another network. Classic has no use for one.
    pub fn player_with(self, network: Arc<Network>, seed: u64) -> Box<dyn Player> {
        let classic = |difficulty| Classic::new(difficulty, seed);
        let usual: Box<dyn Player> = match self {
            Level::ClassicEasy => return Box::new(classic(Difficulty::EASY)),
            Level::ClassicMedium => return Box::new(classic(Difficulty::MEDIUM)),
            Level::ClassicHard => return Box::new(classic(Difficulty::HARD)),
            Level::Numbered(rung) => rung.player(network, seed),
            Level::Max => Box::new(SearchPlayer::new(network, MAX_LIMITS, usable_cores(), seed)),
            Level::FirstDay => Box::new(Imitator::new(network, Style::FIRST_DAY, seed)),
            Level::Ranked(level) => Box::new(Imitator::new(network, Style::of(level), seed)),
            Level::Teacher => Box::new(Teacher::new(network, seed)),
        };
        let nearest = match self.elo() {
            elo if elo < Level::ClassicMedium.elo() => Difficulty::EASY,
            elo if elo < Level::ClassicHard.elo() => Difficulty::MEDIUM,
            _ => Difficulty::HARD,
        };
        Box::new(OnAnyBoard { usual, on_large_boards: classic(nearest) })
    }
}

/// How many threads a search that may have the whole device should take.
pub fn usable_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

/// Classic stands in where the board is too large for a network.
struct OnAnyBoard {
    usual: Box<dyn Player>,
    on_large_boards: Classic,
}

impl Player for OnAnyBoard {
    fn set_budget(&mut self, budget: Option<Duration>) {
        self.usual.set_budget(budget);
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        if Network::can_play_on(position.size()) {
            self.usual.choose(position, cancel)
        } else {
            self.on_large_boards.choose(position, cancel)
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Level::ClassicEasy => f.write_str("classic-easy"),
            Level::ClassicMedium => f.write_str("classic-medium"),
            Level::ClassicHard => f.write_str("classic-hard"),
            Level::Numbered(rung) => rung.number().fmt(f),
            Level::Max => f.write_str("max"),
            Level::FirstDay => f.write_str("first-day"),
            Level::Ranked(level) => level.rank().fmt(f),
            Level::Teacher => f.write_str("teacher"),
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let mut levels = Level::all().chain(Level::like_people()).chain([Level::Teacher]);
        let found = levels.find(|level| level.to_string() == name);
        found.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

impl From<Level> for String {
    fn from(level: Level) -> String {
        level.to_string()
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownLevel;

    fn try_from(name: String) -> Result<Level, UnknownLevel> {
        name.parse()
    }
}
