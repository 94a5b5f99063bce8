//! The players behind the computer's seats, and the analyst. Each is kept between its turns.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use dipan_engine::{
    Analyst, Cancel, Cancelled, Decision, EngineFailure, GtpPlayer, GtpProgram, Level, Player,
    SearchAnalyst, search_thread_count,
};
use dipan_learn::Explainer;
use dipan_net::{Network, Networks, Transformer};
use dipan_rules::{Position, Rules, Size};
use dipan_store::Settings;
use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::environment::Environment;
use crate::error::{Notice, SessionError, file_name};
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
    Transformer,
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
    transformer: Arc<Transformer>,
    has_reported_transformer: AtomicBool,
    /// The user's network, while the analyst or a player holds it.
    users_network: Mutex<(PathBuf, Weak<Network>)>,
    external: Mutex<ExternalEngines>,
    /// The engine's working folder, unless it is this program's own.
    engine_folder: Mutex<Option<PathBuf>>,
    /// The computer player of the current game. It is locked for as long as it thinks.
    kept: Mutex<Option<(PlayerSource, Box<dyn Player>)>>,
    /// The analyst in use, and the settings that it was chosen under.
    analyst: Mutex<Option<(ExternalEngines, NamedAnalyst)>>,
    /// Why a network or an engine has been replaced, until the user has been told.
    untold: Mutex<Vec<Notice>>,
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
            transformer: Arc::clone(&environment.transformer),
            has_reported_transformer: AtomicBool::default(),
            users_network: Mutex::default(),
            external: Mutex::default(),
            engine_folder: Mutex::default(),
            kept: Mutex::default(),
            analyst: Mutex::default(),
            untold: Mutex::default(),
            next_seed: environment.seed.into(),
        }
    }

    /// Gives Dipan's own network, which draws every map.
    pub(crate) fn built_in_network(&self) -> Arc<Network> {
        self.networks.main_network()
    }

    pub(crate) fn expects_transformer(&self) -> bool {
        self.transformer.is_expected()
    }

    /// Gives the transformer, or else Dipan's own network. A fault is reported once.
    fn strongest_network(&self) -> Arc<Network> {
        let loaded = self.transformer.network().unwrap_or_else(|cause| {
            if !self.has_reported_transformer.swap(true, Ordering::Relaxed) {
                self.untold.lock().push(SessionError::TransformerUnusable { cause }.into());
            }
            None
        });
        loaded.unwrap_or_else(|| self.built_in_network())
    }

    fn users_network(&self, path: &Path) -> Result<Arc<Network>, SessionError> {
        let mut shared = self.users_network.lock();
        let known = shared.1.upgrade().filter(|_| shared.0 == path);
        let network = known.map_or_else(|| load_network(path).map(Arc::new), Ok)?;
        *shared = (path.to_owned(), Arc::downgrade(&network));
        Ok(network)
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

    /// Asks an attached KataGo, or else the user's network, or else the strongest of Dipan's.
    pub(crate) fn analyse<T>(
        &self,
        ask: impl FnMut(&mut dyn Analyst) -> Result<T, EngineFailure>,
    ) -> Result<T, StopReason> {
        self.analyse_with_analyst_kind(ask).map(|(answer, _)| answer)
    }

    /// Lends that analyst to an explainer.
    pub(crate) fn explain<T>(
        &self,
        cancel: &Cancel,
        ask: impl Fn(&mut Explainer) -> Result<T, EngineFailure>,
    ) -> Result<T, StopReason> {
        let network = self.built_in_network();
        self.analyse(|analyst| ask(&mut Explainer { analyst, network: &network, cancel }))
    }

    pub(crate) fn analyse_with_analyst_kind<T>(
        &self,
        mut ask: impl FnMut(&mut dyn Analyst) -> Result<T, EngineFailure>,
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
                self.untold
                    .lock()
                    .extend(failure.take().map(|problem| Notice::AnalystReplaced { problem }));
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

    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.untold.lock())
    }

    fn network_analyst(&self, path: Option<&Path>) -> NamedAnalyst {
        let loaded =
            path.map(|path| self.users_network(path)).transpose().unwrap_or_else(|problem| {
                self.untold.lock().push(Notice::AnalystReplaced { problem });
                None
            });
        let name = path.filter(|_| loaded.is_some()).map(file_name);
        let network = loaded.unwrap_or_else(|| self.strongest_network());
        let kind = match name {
            Some(name) => AnalystKind::Network { name },
            None if network.is_own() => AnalystKind::BuiltIn,
            None => AnalystKind::Transformer,
        };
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
        let (level, network) = match *source {
            PlayerSource::Engine(ref program) => return Ok(Box::new(self.engine(program.clone()))),
            PlayerSource::Level(level) => {
                (level, level.network(self.networks, || self.strongest_network()))
            }
            PlayerSource::Network(ref path) => (Level::Max, self.users_network(path)?),
        };
        Ok(level.new_player_with_networks(network, self.networks, seed))
    }
}

pub(crate) fn load_network(path: &Path) -> Result<Network, SessionError> {
    Network::load(path)
        .map_err(|cause| SessionError::CannotLoadNetwork { file: file_name(path), cause })
}
