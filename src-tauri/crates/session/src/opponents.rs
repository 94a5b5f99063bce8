//! The players behind the computer's seats, and the analyst. Each is kept between its turns.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dipan_engine::{
    Analyst, Cancel, Cancelled, Decision, Failure, GtpPlayer, Level, Player, Program,
    SearchAnalyst, usable_cores,
};
use dipan_net::Network;
use dipan_rules::Position;
use dipan_store::Settings;
use parking_lot::Mutex;

use crate::host::file_name;
use crate::{Problem, Seat};

/// The opponents that the user has brought along.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outside {
    pub network: Option<PathBuf>,
    pub engine: Option<Program>,
}

impl From<&Settings> for Outside {
    fn from(settings: &Settings) -> Outside {
        let may_start_programs = cfg!(not(any(target_os = "android", target_os = "ios")));
        let patience = Duration::from_secs(settings.engine_patience.max(1).into());
        let program = |path| Program { path, args: settings.engine_arguments.clone(), patience };
        Outside {
            network: settings.network_file.as_ref().map(PathBuf::from),
            engine: settings.engine_program.clone().filter(|_| may_start_programs).map(program),
        }
    }
}

/// What a kept player was made from.
#[derive(PartialEq)]
enum Origin {
    Level(Level),
    Network(PathBuf),
    Engine(Program),
}

pub struct Opponents {
    outside: Mutex<Outside>,
    /// Locked for as long as the player thinks.
    kept: Mutex<Option<(Origin, Box<dyn Player>)>>,
    /// With those of the outside opponents that were set up when it was chosen.
    analyst: Mutex<Option<(Outside, Box<dyn Analyst>)>>,
    next_seed: AtomicU64,
}

impl Opponents {
    pub fn new(seed: u64) -> Opponents {
        Opponents {
            outside: Mutex::default(),
            kept: Mutex::default(),
            analyst: Mutex::default(),
            next_seed: seed.into(),
        }
    }

    /// Takes effect at the next move.
    pub fn configure(&self, outside: Outside) {
        *self.outside.lock() = outside;
    }

    /// Tells whether the file is a network that can be played against.
    pub fn try_network(&self, path: &Path) -> Result<(), Problem> {
        load(path).map(drop)
    }

    /// Frees the memory or the process of a player that has left the game.
    pub(crate) fn dismiss_unless_seated(&self, seats: [Seat; 2]) {
        // One that is still thinking goes at the next call.
        let Some(mut kept) = self.kept.try_lock() else { return };
        let dismissed = kept.take_if(|(origin, _)| match origin {
            &mut Origin::Level(level) => !seats.contains(&Seat::Computer { level }),
            Origin::Network(_) => !seats.contains(&Seat::Network),
            Origin::Engine(_) => !seats.contains(&Seat::Engine),
        });
        // Ending a process can take a moment, and the caller holds the session's lock.
        if let Some(player) = dismissed {
            std::thread::spawn(|| drop(player));
        }
    }

    /// Asks an attached KataGo, or else the user's network, or else the built-in one.
    pub(crate) fn analyse<T>(
        &self,
        ask: impl Fn(&mut dyn Analyst) -> Result<T, Failure>,
    ) -> Result<T, Cancelled> {
        let (outside, mut kept) = (self.outside.lock().clone(), self.analyst.lock());
        let searcher =
            |network| Box::new(SearchAnalyst::new(network, usable_cores())) as Box<dyn Analyst>;
        let known = kept.take().filter(|(old, _)| *old == outside).map(|(_, analyst)| analyst);
        let engine =
            outside.engine.clone().map(|it| Box::new(GtpPlayer::new(it)) as Box<dyn Analyst>);
        let network = std::iter::once_with(|| {
            let loaded = outside.network.as_deref().and_then(|path| load(path).ok());
            searcher(loaded.map_or_else(Network::built_in, Arc::new))
        });
        for mut analyst in known.into_iter().chain(engine).chain(network) {
            let answer = ask(&mut *analyst);
            if !matches!(answer, Err(Failure::Engine(_))) {
                *kept = Some((outside.clone(), analyst));
                return answer.map_err(|_| Cancelled);
            }
        }
        Err(Cancelled)
    }

    pub(crate) fn decide(
        &self,
        seat: Seat,
        position: &Position,
        budget: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Result<Decision, Problem>, Cancelled> {
        match self.ask(seat, position, budget, cancel) {
            Ok(Ok(decision)) => Ok(Ok(decision)),
            Ok(Err(Failure::Engine(cause))) => Ok(Err(Problem::EngineFailed { cause })),
            Ok(Err(_)) => Err(Cancelled),
            Err(problem) => Ok(Err(problem)),
        }
    }

    fn ask(
        &self,
        seat: Seat,
        position: &Position,
        budget: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Result<Decision, Failure>, Problem> {
        let Outside { network, engine } = self.outside.lock().clone();
        let origin = match seat {
            Seat::Computer { level } => Some(Origin::Level(level)),
            Seat::Network if !Network::can_play_on(position.size()) => {
                return Err(Problem::BoardTooLargeForNetwork { limit: Network::MAX_SIDE });
            }
            Seat::Network => network.map(Origin::Network),
            _ => engine.map(Origin::Engine),
        };
        let origin = origin.ok_or(Problem::OpponentNotSetUp)?;
        let mut kept = self.kept.lock();
        let player = match kept.take().filter(|(old, _)| *old == origin) {
            Some((_, player)) => player,
            None => origin.player(self.next_seed.fetch_add(1, Ordering::Relaxed))?,
        };
        let (_, player) = kept.insert((origin, player));
        player.set_budget(budget);
        Ok(player.choose(position, cancel))
    }
}

impl Origin {
    fn player(&self, seed: u64) -> Result<Box<dyn Player>, Problem> {
        Ok(match self {
            Origin::Engine(program) => Box::new(GtpPlayer::new(program.clone())),
            Origin::Level(level) => level.player(seed),
            Origin::Network(path) => Level::Max.player_with(Arc::new(load(path)?), seed),
        })
    }
}

fn load(path: &Path) -> Result<Network, Problem> {
    Network::load(path).map_err(|cause| Problem::CannotLoadNetwork { file: file_name(path), cause })
}
