use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use dipan_net::{Fit, HumanModel, Network, Networks};
use dipan_rules::Position;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::classic::{ClassicPlayer, Difficulty};
use crate::people::{HumanLikePlayer, Style, TeachingPlayer, trusts};
use crate::{
    Cancel, Decision, EngineFailure, HumanLikeRank, Player, Rank, SearchLimits, SearchPlayer,
};

const MAX_LEVEL_SEARCH_LIMITS: SearchLimits =
    SearchLimits { visits: None, time: Some(Duration::from_secs(2)) };
/// Half of a phone's cores are slow ones, and the search would wait for them.
const MAX_THREADS: usize = if cfg!(any(target_os = "android", target_os = "ios")) { 4 } else { 8 };

/// The names that saves may hold for levels that are gone, each with the level of its strength.
const RETIRED_LEVELS: [(&str, &str); 13] = [
    ("1", "first-day"),
    ("2", "first-day"),
    ("3", "25k"),
    ("4", "20k"),
    ("5", "15k"),
    ("6", "12k"),
    ("7", "10k"),
    ("8", "7k"),
    ("9", "2k"),
    ("10", "3d"),
    ("11", "5d"),
    ("12", "max"),
    ("13", "max"),
];

/// The opponents that a user can choose. On the command line, in JSON and in saved games each
/// goes by its name: `first-day`, `25k` to `1k`, `1d` to `5d`, `max`, `teacher`, `classic-easy`,
/// `classic-medium` or `classic-hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
pub enum Level {
    ClassicEasy,
    ClassicMedium,
    ClassicHard,
    /// The weakest opponent, for someone who has just learnt the rules.
    FirstDay,
    /// An opponent that plays like people of that rank.
    Ranked(HumanLikeRank),
    /// An opponent that keeps the game close.
    Teacher,
    /// The strongest opponent, which searches for two seconds on several cores.
    Max,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownLevel {
    #[error("level {name} is gone; {successor} is about as strong")]
    Retired { name: String, successor: Level },
    #[error(
        "no level is called {0:?}; the levels are first-day, 25k to 1k, 1d to 5d, max, teacher, classic-easy, classic-medium, classic-hard"
    )]
    Name(String),
}

impl Level {
    pub const CLASSIC: [Level; 3] = [Level::ClassicEasy, Level::ClassicMedium, Level::ClassicHard];

    /// The levels that "Match my level" chooses from, weakest first.
    pub fn matchable_by_strength() -> impl Iterator<Item = Level> {
        let like_people =
            [Level::FirstDay].into_iter().chain(HumanLikeRank::all().map(Level::Ranked));
        like_people.chain([Level::Max])
    }

    /// Reads a name from a save, which may be that of a retired level.
    pub fn from_stored(name: &str) -> Option<Level> {
        match name.parse() {
            Ok(level) | Err(UnknownLevel::Retired { successor: level, .. }) => Some(level),
            Err(UnknownLevel::Name(_)) => None,
        }
    }

    /// Returns the rank to show. It is capped at the strongest human-like level, since nothing
    /// stronger has been measured against people.
    pub fn rank(self) -> Rank {
        Rank::from_elo(self.elo().min(HumanLikeRank::STRONGEST.rank().elo()))
    }

    /// Returns the level's Elo on 9×9, with GNU Go 3.8 at 0. The figure for `max` is a lower bound.
    /// The teacher adapts, so it is given that of a middling player.
    pub fn elo(self) -> f32 {
        match self {
            Level::ClassicEasy => -710.0,
            Level::ClassicMedium => -490.0,
            Level::ClassicHard => -320.0,
            Level::Max => Networks::built_in().fit().max_elo,
            Level::FirstDay => -1050.0,
            Level::Ranked(level) => level.rank().elo(),
            Level::Teacher => Rank::Kyu(10).elo(),
        }
    }

    /// Chooses the network that the level thinks with: the `strong` one from 1 dan up, and Dipan's
    /// own below that. `strong` is called only if it is needed, since it may load a file.
    pub fn network(
        self,
        networks: &Networks,
        strong: impl FnOnce() -> Arc<Network>,
    ) -> Arc<Network> {
        match self.rank() {
            Rank::Dan(_) => strong(),
            Rank::Kyu(_) => networks.main_network(),
        }
    }

    /// Creates the level's player on Dipan's own networks. The same seed gives the same play, except
    /// at `max`.
    pub fn new_player(self, seed: u64) -> Box<dyn Player> {
        let networks = Networks::built_in();
        self.new_player_with_networks(networks.main_network(), networks, seed)
    }

    /// Creates a player that thinks with `network`, and with the model of people in `networks`.
    /// Classic uses neither.
    pub fn new_player_with_networks(
        self,
        network: Arc<Network>,
        networks: &'static Networks,
        seed: u64,
    ) -> Box<dyn Player> {
        self.new_player_with_fit(network, &networks.human, networks.fit(), seed)
    }

    /// Does the same with other fitted numbers, for the program that fits them.
    pub fn new_player_with_fit(
        self,
        network: Arc<Network>,
        human: &'static HumanModel,
        fit: &Fit,
        seed: u64,
    ) -> Box<dyn Player> {
        let classic = |difficulty| ClassicPlayer::new(difficulty, seed);
        let usual: Box<dyn Player> = match self {
            Level::ClassicEasy => return Box::new(classic(Difficulty::EASY)),
            Level::ClassicMedium => return Box::new(classic(Difficulty::MEDIUM)),
            Level::ClassicHard => return Box::new(classic(Difficulty::HARD)),
            Level::Max => Box::new(SearchPlayer::new(
                network,
                MAX_LEVEL_SEARCH_LIMITS,
                search_thread_count(),
                seed,
            )),
            Level::FirstDay => {
                Box::new(HumanLikePlayer::new(network, human, |_| Style::FIRST_DAY, seed))
            }
            Level::Ranked(level) => {
                let trusts = trusts(fit, network.is_own());
                let style = move |size| Style::of(level, trusts, size);
                Box::new(HumanLikePlayer::new(network, human, style, seed))
            }
            Level::Teacher => Box::new(TeachingPlayer::new(network, human, seed)),
        };
        let nearest = match self.elo() {
            elo if elo < Level::ClassicMedium.elo() => Difficulty::EASY,
            elo if elo < Level::ClassicHard.elo() => Difficulty::MEDIUM,
            _ => Difficulty::HARD,
        };
        Box::new(WithLargeBoardFallback { usual, on_large_boards: classic(nearest) })
    }
}

/// How many threads a search that may have the whole device should take.
pub fn search_thread_count() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS)
}

/// A player that Classic replaces on boards that are too large for a network.
struct WithLargeBoardFallback {
    usual: Box<dyn Player>,
    on_large_boards: ClassicPlayer,
}

impl Player for WithLargeBoardFallback {
    fn set_move_time_limit(&mut self, budget: Option<Duration>) {
        self.usual.set_move_time_limit(budget);
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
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
        if let Some((_, successor)) = RETIRED_LEVELS.iter().find(|(retired, _)| *retired == name) {
            return Err(UnknownLevel::Retired {
                name: name.to_owned(),
                successor: successor.parse()?,
            });
        }
        let mut levels =
            Level::matchable_by_strength().chain(Level::CLASSIC).chain([Level::Teacher]);
        levels
            .find(|level| level.to_string() == name)
            .ok_or_else(|| UnknownLevel::Name(name.to_owned()))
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
