//! The computer players behind the GTP engine, as the command line configures them.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use dipan_engine::{Cancel, Decision, Level, Player, RandomPlayer, SearchLimits, SearchPlayer};
use dipan_net::{Arithmetic, Network, Networks};
use dipan_rules::{Position, Rules, Size};

use crate::args::{RulesParser, load_network, strongest_network};

/// The thinking time for a move, when there is neither a clock nor a number of visits.
const DEFAULT_TIME_PER_MOVE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// first-day, 25k to 1k, 1d to 5d, max, teacher, classic-easy, classic-medium, classic-hard or random [default: max]
    #[arg(long, value_name = "NAME", value_parser = parse_level)]
    level: Option<LevelChoice>,
    #[arg(long, default_value = "chinese", value_parser = RulesParser)]
    pub(super) rules: Rules,
    /// A network in KataGo's format, .bin.gz or .txt.gz [default: KataGo's transformer, or else the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Run that network with floats, as KataGo does, and not with the faster integers
    #[arg(long, requires = "network")]
    exact: bool,
    /// At max, search this much for each move, whatever the time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Threads that search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Makes the play repeatable; for a search, with --visits and the same --threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The answer to `name`. Lizzie shows scores and land only if it begins with KataGo
    #[arg(long, value_name = "TEXT", default_value = "Dipan")]
    pub(super) name: String,
    /// The answer to `version`. Under another name than KataGo, Lizzie wants 0.15 or more
    #[arg(long, value_name = "TEXT", default_value = env!("CARGO_PKG_VERSION"))]
    pub(super) engine_version: String,
}

#[derive(Clone, Copy)]
enum LevelChoice {
    Level(Level),
    Random,
}

fn parse_level(name: &str) -> Result<LevelChoice, String> {
    match name {
        "random" => Ok(LevelChoice::Random),
        _ => name.parse().map(LevelChoice::Level).map_err(|error| format!("{error}, random")),
    }
}

pub(super) struct Players {
    pub(super) network: Arc<Network>,
    /// With `--network`, a board that is too large for a network is refused instead of left to
    /// Classic.
    has_custom_network: bool,
    /// The player for level `max`, which also serves the analysis commands at any level.
    search_player: SearchPlayer,
    /// The player for the other levels, and for boards that are too large for a network.
    player: Box<dyn Player>,
    is_max: bool,
}

impl Players {
    pub(super) fn new(args: &Args) -> Result<Players> {
        let seed = args.seed.unwrap_or_else(rand::random);
        let arithmetic = if args.exact { Arithmetic::exact() } else { Arithmetic::fastest() };
        let chosen =
            args.network.as_deref().map(|path| load_network(path, arithmetic)).transpose()?;
        let network = chosen.clone().unwrap_or_else(strongest_network);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let limits = SearchLimits { visits: args.visits, time: None };
        let threads = args.threads.map_or(cores, usize::from);
        let level_choice = args.level.unwrap_or(LevelChoice::Level(Level::Max));
        Ok(Players {
            has_custom_network: args.network.is_some(),
            search_player: SearchPlayer::new(network.clone(), limits, threads, seed),
            player: match level_choice {
                LevelChoice::Level(level) => {
                    let networks = Networks::built_in();
                    let usual = || level.network(networks, || Arc::clone(&network));
                    level.new_player_with_networks(chosen.unwrap_or_else(usual), networks, seed)
                }
                LevelChoice::Random => Box::new(RandomPlayer::new(seed)),
            },
            is_max: matches!(level_choice, LevelChoice::Level(Level::Max)),
            network,
        })
    }

    pub(super) fn can_play_on(&self, size: Size) -> bool {
        !self.has_custom_network || Network::can_play_on(size)
    }

    pub(super) fn search_player_for(&mut self, size: Size) -> Result<&mut SearchPlayer> {
        ensure!(Network::can_play_on(size), "the board is too large for a network");
        Ok(&mut self.search_player)
    }

    /// Chooses a move. The levels below `max` answer within a second, and ignore the clock's
    /// `budget`.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        budget: Option<Duration>,
    ) -> Result<Decision> {
        let is_timed = self.search_player.limits.visits.is_none();
        self.search_player.limits.time = is_timed.then(|| budget.unwrap_or(DEFAULT_TIME_PER_MOVE));
        let searches = self.is_max && Network::can_play_on(position.size());
        let player: &mut dyn Player =
            if searches { &mut self.search_player } else { &mut *self.player };
        Ok(player.choose(position, &Cancel::default())?)
    }
}
