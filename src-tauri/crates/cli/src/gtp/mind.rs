//! Who does the engine's thinking, as the command line chose.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use dipan_engine::{Cancel, Decision, Level, Limits, Player, RandomPlayer, SearchPlayer};
use dipan_net::Network;
use dipan_rules::{Position, Size};

use crate::args::{RulesArg, load_network};

/// For each move, when there is neither a clock nor a number of visits.
const DEFAULT_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// classic-easy, classic-medium, classic-hard, max (with a network) or random
    /// [default: max with a network, else classic-hard]
    #[arg(long, value_name = "NAME", value_parser = parse_level)]
    level: Option<Strength>,
    #[arg(long, value_enum, default_value_t = RulesArg::Chinese)]
    pub(super) rules: RulesArg,
    /// A network in KataGo's format, .bin.gz or .txt.gz
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Search this much for each move, whatever the time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    visits: Option<u32>,
    /// Threads that search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Makes the play repeatable; for a search, with --visits and one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy)]
enum Strength {
    Level(Level),
    Max,
    Random,
}

fn parse_level(name: &str) -> Result<Strength, String> {
    match name {
        "max" => Ok(Strength::Max),
        "random" => Ok(Strength::Random),
        _ => name.parse().map(Strength::Level).map_err(|error| format!("{error}, max, random")),
    }
}

pub(super) enum Mind {
    Plain(Box<dyn Player>),
    Searching { network: Arc<Network>, player: Box<SearchPlayer> },
}

impl Mind {
    pub(super) fn new(args: &Args) -> Result<Mind> {
        let seed = args.seed.unwrap_or_else(rand::random);
        let network = args.network.as_deref().map(load_network).transpose()?;
        Ok(match (args.level, network) {
            (None | Some(Strength::Max), Some(network)) => {
                let cores = std::thread::available_parallelism().map_or(1, usize::from);
                let limits = Limits { visits: args.visits, time: None };
                let threads = args.threads.map_or(cores, usize::from);
                let player = Box::new(SearchPlayer::new(network.clone(), limits, threads, seed));
                Mind::Searching { network, player }
            }
            (Some(Strength::Max), None) => bail!("the level max needs --network FILE"),
            (None, None) => Mind::Plain(Level::ClassicHard.player(seed)),
            (Some(Strength::Level(level)), _) => Mind::Plain(level.player(seed)),
            (Some(Strength::Random), _) => Mind::Plain(Box::new(RandomPlayer::new(seed))),
        })
    }

    pub(super) fn network(&self) -> Option<&Network> {
        match self {
            Mind::Plain(_) => None,
            Mind::Searching { network, .. } => Some(network),
        }
    }

    pub(super) fn can_play_on(&self, size: Size) -> bool {
        self.network().is_none() || Network::can_play_on(size)
    }

    /// Classic answers within a second, and takes no notice of the clock's `budget`.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        budget: Option<Duration>,
    ) -> Result<Decision> {
        let player: &mut dyn Player = match self {
            Mind::Plain(player) => player.as_mut(),
            Mind::Searching { player, .. } => {
                let is_timed = player.limits.visits.is_none();
                player.limits.time = is_timed.then(|| budget.unwrap_or(DEFAULT_TIME));
                player.as_mut()
            }
        };
        Ok(player.choose(position, &Cancel::default())?)
    }
}
