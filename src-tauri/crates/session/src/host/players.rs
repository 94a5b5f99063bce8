//! Commands about the device's players. Each is on disk before it shows.

use dipan_rules::{ByColor, Color};
use dipan_store::{PlayerError, Players};
use serde::Deserialize;
use ts_rs::TS;

use super::Host;
use super::autosave::{self, Autosave, Loaded};
use super::batch::Batch;
use super::step::caught;
use super::stored::ProgressFile;
use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::session::Input;
use crate::setup::Setup;
use crate::view::View;

/// An `id` is one that the [roster](Host::roster) gave.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PlayerCommand {
    /// And switches to them.
    Add {
        name: String,
    },
    Switch {
        id: String,
    },
    Rename {
        id: String,
        name: String,
    },
    Remove {
        id: String,
    },
    /// Undoes a removal.
    Restore {
        id: String,
    },
    /// A new game that is saved for both. The current player takes `color`.
    PlayWith {
        id: String,
        setup: Setup,
        color: Color,
    },
    /// The map has been explained to the current player.
    SeeMap,
}

impl Host {
    /// Reads and writes files before it returns.
    pub fn player_command(&self, command: PlayerCommand) -> Result<View, SessionError> {
        self.in_turn(|| match command {
            PlayerCommand::Add { name } => self.change_players(|all| all.add(&name)),
            PlayerCommand::Switch { id } => self.change_players(|all| all.switch_to(&id)),
            PlayerCommand::Rename { id, name } => self.change_players(|all| all.rename(&id, &name)),
            PlayerCommand::Remove { id } => self.change_players(|all| all.remove(&id)),
            PlayerCommand::Restore { id } => self.change_players(|all| all.restore(&id)),
            PlayerCommand::PlayWith { id, setup, color } => self.play_with(&id, &setup, color),
            PlayerCommand::SeeMap => self.step(Input::MapSeen),
        })
    }

    /// Refuses unless the folder is this app's, and has all that has been saved.
    pub(super) fn settle_files(&self) -> Result<(), SessionError> {
        self.folder().flush();
        self.load_stored();
        self.folder().flush();
        self.folder().fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// For work on the files of the game on the board, which stands still and saves nothing.
    pub(super) fn at_rest<T>(
        &self,
        work: impl FnOnce() -> Result<T, SessionError>,
    ) -> Result<(T, View), SessionError> {
        let was_asleep = self.locked(|inner| {
            if inner.session.is_live() {
                return Err(SessionError::RoomIsLive);
            }
            let was_asleep = inner.session.profile().is_asleep();
            self.feed(inner, Input::Asleep(true)).map(|_| was_asleep)
        })?;
        let done = caught(|| self.settle_files().and_then(|()| work()));
        let view = self.step(Input::Asleep(was_asleep));
        Ok((done?, view?))
    }

    /// Puts the current player's game and progress, as their files have them, in the place of the
    /// session's. To be called [at rest](Host::at_rest).
    pub(super) fn hand_over(&self, players: Players) -> Result<(), SessionError> {
        // It keeps the stored files from being read anew half way.
        let _files = self.0.settings.lock();
        let (folder, home) = (self.folder(), self.folder().home_of(players.current()));
        let loaded = home.latest_game().map(|path| autosave::load(path, folder));
        let Loaded { game, file, notices } = loaded.unwrap_or_default();
        let (progress, permit) = self.read_progress(&home, folder.tenure());
        let (progress, is_recovered) = (progress.unwrap_or_default(), file.is_none());
        self.locked(|inner| {
            let identity = (&players).into();
            folder.set_players(players);
            // The last player's game stays theirs, even if nothing was played in it.
            inner.autosave = Autosave::default();
            inner.batch.take().iter_mut().for_each(Batch::stop);
            inner.import.take().iter().for_each(|import| import.cancel.cancel());
            inner.autosave.switch_to(file, folder);
            inner.set_opened(None);
            inner.progress = ProgressFile::new(progress.clone(), permit);
            self.feed(inner, Input::HandOver(identity, progress.into(), game.map(Box::new)))
        })?;
        if is_recovered {
            self.step(Input::SaveAgain)?;
        }
        self.step(Input::Notices(notices)).map(drop)
    }

    fn change_players(
        &self,
        change: impl FnOnce(&mut Players) -> Result<(), PlayerError>,
    ) -> Result<View, SessionError> {
        self.settle_files()?;
        let mut players = self.folder().players();
        let before = players.current().id;
        change(&mut players)?;
        if players.current().id == before {
            self.folder().write_players(&players)?;
            return self.take_players(players);
        }
        let switch = || {
            self.folder().write_players(&players)?;
            self.hand_over(players)
        };
        self.at_rest(switch).map(|((), view)| view)
    }

    /// For players whose current one lives in the same home as before.
    pub(super) fn take_players(&self, players: Players) -> Result<View, SessionError> {
        let identity = (&players).into();
        self.folder().set_players(players);
        self.step(Input::Identity(identity))
    }

    fn play_with(&self, id: &str, setup: &Setup, color: Color) -> Result<View, SessionError> {
        let (folder, players) = (self.folder(), self.folder().players());
        let (own, other) = (players.current(), players.get(id)?);
        only_if(own.id != other.id)?;
        let game = Game::of_players(
            setup,
            ByColor::from_fn(|it| if it == color { own } else { other }),
            self.now().date_naive(),
        )?;
        self.locked(|inner| {
            inner.autosave.save_shared(&game, folder.home_of(other), folder);
            inner.set_opened(None);
            self.feed(inner, Input::Open(Box::new(game), Vec::new()))
        })
    }
}
