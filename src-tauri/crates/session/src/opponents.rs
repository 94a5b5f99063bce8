//! The players behind the computer's seats, and the analyst. Each is kept between its turns.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dipan_engine::{
    Analyst, Cancel, Cancelled, Decision, EngineFailure, GtpPlayer, GtpProgram, Level, Player,
    SearchAnalyst, search_thread_count,
};
use dipan_net::{Network, Networks};
use dipan_rules::{Position, Rules, Size};
use dipan_store::Settings;
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::environment::Environment;
use crate::error::{SessionError, file_name};
use crate::setup::Seat;

/// The opponents that the user has brought along.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExternalEngines {
    pub network: Option<PathBuf>,
    pub engine: Option<GtpProgram>,
}

impl From<&Settings> for ExternalEngines {
    fn from(settings: &Settings) -> ExternalEngines {
        let may_start_programs = cfg!(not(any(target_os = "android", target_os = "ios")));
        let timeout = Duration::from_secs(settings.engine_patience.max(1).into());
        let program = |path| GtpProgram { path, args: settings.engine_arguments.clone(), timeout };
        ExternalEngines {
            network: settings.network_file.as_ref().map(PathBuf::from),
            engine: settings.engine_program.clone().filter(|_| may_start_programs).map(program),
        }
    }
}

/// What a computer player was made from, which tells whether it can be reused.
#[derive(PartialEq)]
enum PlayerSource {
    Level(Level),
    Network(PathBuf),
    Engine(GtpProgram),
}

/// Who analyses positions. A `name` is the name of the network's or the engine's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum AnalystKind {
    #[default]
    BuiltIn,
    Network {
        name: String,
    },
    Engine {
        name: String,
    },
}

type NamedAnalyst = (AnalystKind, Box<dyn Analyst>);

pub struct Opponents {
    networks: &'static Networks,
    external: Mutex<ExternalEngines>,
    /// The engine's working folder, unless it is this program's own.
    engine_folder: Mutex<Option<PathBuf>>,
    /// The computer player of the current game. It is locked for as long as it thinks.
    kept: Mutex<Option<(PlayerSource, Box<dyn Player>)>>,
    /// The analyst in use, and the settings that it was chosen under.
    analyst: Mutex<Option<(ExternalEngines, NamedAnalyst)>>,
    /// Why the analyst is not the one that the user set up, until they have been told.
    analysts_failure: Mutex<Option<SessionError>>,
    next_seed: AtomicU64,
}

/// Why a piece of thinking gave no answer.
pub(crate) enum StopReason {
    Cancelled,
    Failed(SessionError),
}

impl From<Cancelled> for StopReason {
    fn from(_: Cancelled) -> StopReason {
        StopReason::Cancelled
    }
}

impl From<SessionError> for StopReason {
    fn from(error: SessionError) -> StopReason {
        StopReason::Failed(error)
    }
}

impl From<EngineFailure> for StopReason {
    fn from(failure: EngineFailure) -> StopReason {
        match failure {
            EngineFailure::Engine(cause) => {
                StopReason::Failed(SessionError::EngineFailed { cause })
            }
            _ => StopReason::Cancelled,
        }
    }
}

impl Opponents {
    pub fn new(environment: &Environment) -> Opponents {
        Opponents {
            networks: environment.networks,
            external: Mutex::default(),
            engine_folder: Mutex::default(),
            kept: Mutex::default(),
            analyst: Mutex::default(),
            analysts_failure: Mutex::default(),
            next_seed: environment.seed.into(),
        }
    }

    /// Gives Dipan's own network, which draws every map.
    pub(crate) fn built_in_network(&self) -> Arc<Network> {
        self.networks.main_network()
    }

    pub(crate) fn networks(&self) -> &'static Networks {
        self.networks
    }

    /// Sets the user's own network and engine. The change takes effect at the next move.
    pub fn set_external_engines(&self, external: ExternalEngines) {
        *self.external.lock() = external;
    }

    pub(crate) fn set_engine_folder(&self, folder: PathBuf) {
        *self.engine_folder.lock() = Some(folder);
    }

    /// Starts another copy of the user's engine, has it play a move, and gives its name and version.
    pub(crate) fn test_engine(&self) -> Result<String, SessionError> {
        let program = self.external.lock().engine.clone().ok_or(SessionError::OpponentNotSetUp)?;
        let mut engine = self.engine(program);
        let empty = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        let name =
            engine.choose(&empty, &Cancel::default()).and_then(|_| engine.ask_name_and_version());
        name.map_err(|failure| match StopReason::from(failure) {
            StopReason::Failed(error) => error,
            StopReason::Cancelled => SessionError::internal("command"),
        })
    }

    fn engine(&self, program: GtpProgram) -> GtpPlayer {
        let folder = self.engine_folder.lock().clone();
        GtpPlayer::new(program).with_working_folder(folder.unwrap_or_else(|| ".".into()))
    }

    /// Frees the memory or the process of a player that has left the game.
    pub(crate) fn drop_unseated_player(&self, seats: [Seat; 2]) {
        // A player that is still thinking is freed by a later call.
        let Some(mut kept) = self.kept.try_lock() else { return };
        let dismissed = kept.take_if(|(source, _)| match source {
            &mut PlayerSource::Level(level) => !seats.contains(&Seat::Computer { level }),
            PlayerSource::Network(_) => !seats.contains(&Seat::Network),
            PlayerSource::Engine(_) => !seats.contains(&Seat::Engine),
        });
        // Ending a process can take a moment, and the caller holds the session's lock.
        if let Some(player) = dismissed {
            std::thread::spawn(|| drop(player));
        }
    }

    /// Asks an attached KataGo, or else the user's network, or else the built-in one.
    pub(crate) fn analyse<T>(
        &self,
        ask: impl Fn(&mut dyn Analyst) -> Result<T, EngineFailure>,
    ) -> Result<T, StopReason> {
        self.analyse_with_analyst_kind(ask).map(|(answer, _)| answer)
    }

    pub(crate) fn analyse_with_analyst_kind<T>(
        &self,
        ask: impl Fn(&mut dyn Analyst) -> Result<T, EngineFailure>,
    ) -> Result<(T, AnalystKind), StopReason> {
        let (external, mut kept) = (self.external.lock().clone(), self.analyst.lock());
        let known = kept.take().filter(|(old, _)| *old == external).map(|(_, analyst)| analyst);
        let engine = external.engine.clone().map(|program| -> NamedAnalyst {
            let name = file_name(program.path.as_ref());
            (AnalystKind::Engine { name }, Box::new(self.engine(program)))
        });
        let (mut candidates, mut failure) = (known.into_iter().chain(engine), None);
        loop {
            let (kind, mut analyst) = candidates.next().unwrap_or_else(|| {
                *self.analysts_failure.lock() = failure.take();
                self.network_analyst(external.network.as_deref())
            });
            // An engine that fails is started anew once. A network never fails this way.
            match ask(&mut *analyst) {
                Err(EngineFailure::Engine(cause)) => {
                    failure = Some(SessionError::EngineFailed { cause })
                }
                answer => {
                    *kept = Some((external.clone(), (kind.clone(), analyst)));
                    return Ok((answer?, kind));
                }
            }
        }
    }

    pub(crate) fn take_analysts_failure(&self) -> Option<SessionError> {
        self.analysts_failure.lock().take()
    }

    fn network_analyst(&self, path: Option<&Path>) -> NamedAnalyst {
        let loaded = path.map(load_network).transpose().unwrap_or_else(|error| {
            *self.analysts_failure.lock() = Some(error);
            None
        });
        let name = path.filter(|_| loaded.is_some()).map(file_name);
        let network = loaded.map_or_else(|| self.built_in_network(), Arc::new);
        let kind = name.map_or(AnalystKind::BuiltIn, |name| AnalystKind::Network { name });
        (kind, Box::new(SearchAnalyst::new(network, search_thread_count())))
    }

    pub(crate) fn choose_move(
        &self,
        seat: Seat,
        position: &Position,
        budget: Option<Duration>,
        cancel: &Cancel,
    ) -> Result<Decision, StopReason> {
        let ExternalEngines { network, engine } = self.external.lock().clone();
        let source = match seat {
            Seat::Computer { level } => Some(PlayerSource::Level(level)),
            Seat::Network if !Network::can_play_on(position.size()) => {
                return Err(
                    SessionError::BoardTooLargeForNetwork { limit: Network::MAX_SIDE }.into()
                );
            }
            Seat::Network => network.map(PlayerSource::Network),
            _ => engine.map(PlayerSource::Engine),
        };
        let source = source.ok_or(SessionError::OpponentNotSetUp)?;
        let mut kept = self.kept.lock();
        let player = match kept.take().filter(|(old, _)| *old == source) {
            Some((_, player)) => player,
            None => self.new_player(&source)?,
        };
        let (_, player) = kept.insert((source, player));
        player.set_move_time_limit(budget);
        Ok(player.choose(position, cancel)?)
    }

    fn new_player(&self, source: &PlayerSource) -> Result<Box<dyn Player>, SessionError> {
        let seed = self.next_seed.fetch_add(1, Ordering::Relaxed);
        let human = &self.networks.human;
        Ok(match source {
            PlayerSource::Engine(program) => Box::new(self.engine(program.clone())),
            PlayerSource::Level(level) => {
                level.new_player_with_networks(self.built_in_network(), human, seed)
            }
            PlayerSource::Network(path) => {
                Level::Max.new_player_with_networks(Arc::new(load_network(path)?), human, seed)
            }
        })
    }
}

pub(crate) fn load_network(path: &Path) -> Result<Network, SessionError> {
    Network::load(path)
        .map_err(|cause| SessionError::CannotLoadNetwork { file: file_name(path), cause })
}
