//! Changes the device's players, and restores backups. Each change is on disk before it shows.

use dipan_rules::{ByColor, Color};
use dipan_store::{PlayerError, Players};

use super::lock::{Host, catch_panic};
use super::messages::{PlayerCommand, Restored};
use crate::command::Command;
use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::services::autosave::{Autosave, ProgressFile};
use crate::services::restore::{CheckedBackup, unused_player};
use crate::services::saves::{self, Loaded};
use crate::services::stored_files::read_progress;
use crate::services::user_files::UserFile;
use crate::session::Input;
use crate::setup::Setup;
use crate::view::View;

impl Host {
    pub(super) fn player_command(&self, command: PlayerCommand) -> Result<View, SessionError> {
        match command {
            PlayerCommand::Add { name } => self.change_players(|all| all.add(&name)),
            PlayerCommand::Switch { id } => self.change_players(|all| all.switch_to(&id)),
            PlayerCommand::Rename { id, name } => self.change_players(|all| all.rename(&id, &name)),
            PlayerCommand::Remove { id } => self.change_players(|all| all.remove(&id)),
            PlayerCommand::Restore { id } => self.change_players(|all| all.restore(&id)),
            PlayerCommand::PlayWith { id, setup, color } => self.play_with(&id, &setup, color),
            PlayerCommand::PlayAgain => self.play_again(),
            PlayerCommand::SeeMap => self.step(Input::MapSeen),
        }
    }

    pub(super) fn restore_backup(&self, file: UserFile) -> Result<Restored, SessionError> {
        let backup = CheckedBackup::read(file)?;
        let folder = self.folder();
        let (counts, view) = self.while_frozen(|| {
            let mut players = folder.players();
            let owners = players.admit(&backup.players, unused_player(folder, &self.progress()))?;
            folder.write_players(&players)?;
            self.update_players(players.clone())?;
            let mut notices = Vec::new();
            let counts = backup.merge(folder, &owners, &mut notices);
            self.notify(notices);
            folder.flush();
            self.load_current_player(players)?;
            counts
        })?;
        Ok(Restored { view, counts })
    }

    /// Takes new names or company for the session, whose current player keeps the same files.
    pub(super) fn update_players(&self, players: Players) -> Result<View, SessionError> {
        let identity = (&players).into();
        self.folder().set_players(players);
        self.step(Input::Identity(identity))
    }

    fn change_players(
        &self,
        change: impl FnOnce(&mut Players) -> Result<(), PlayerError>,
    ) -> Result<View, SessionError> {
        self.require_all_saved()?;
        let mut players = self.folder().players();
        let before = players.current().id;
        change(&mut players)?;
        if players.current().id == before {
            self.folder().write_players(&players)?;
            return self.update_players(players);
        }
        let switch = || {
            self.folder().write_players(&players)?;
            self.load_current_player(players)
        };
        self.while_frozen(switch).map(|((), view)| view)
    }

    fn require_all_saved(&self) -> Result<(), SessionError> {
        self.flush();
        self.folder().fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Stops the game on the board from moving or saving while `work` changes its files.
    fn while_frozen<T>(
        &self,
        work: impl FnOnce() -> Result<T, SessionError>,
    ) -> Result<(T, View), SessionError> {
        let was_asleep = self.locked(|state| {
            if state.session.is_live() {
                return Err(SessionError::RoomIsLive);
            }
            let was_asleep = state.session.profile().is_asleep();
            self.dispatch(state, Input::Asleep(true)).map(|()| was_asleep)
        })?;
        let done = catch_panic(|| self.require_all_saved().and_then(|()| work()));
        let view = self.step(Input::Asleep(was_asleep));
        Ok((done?, view?))
    }

    /// Replaces the session's game and progress by those in the current player's files. The game
    /// must be [frozen](Host::while_frozen).
    fn load_current_player(&self, players: Players) -> Result<(), SessionError> {
        // This lock keeps the stored files from being read anew half way.
        let _settings = self.0.settings.lock();
        let folder = self.folder();
        let home = folder.home_of(players.current());
        let loaded = home.latest_game().map(|path| saves::load(path, folder));
        let Loaded { game, file, mut notices } = loaded.unwrap_or_default();
        let is_recovered = file.is_none();
        let epoch = folder.lock_epoch();
        let stored = read_progress(folder, &home, &mut notices);
        let progress = stored.content.unwrap_or_default();
        self.drop_tasks();
        self.locked(|state| {
            let identity = (&players).into();
            folder.set_players(players);
            // The last player's game stays theirs, even if nothing was played in it.
            state.autosave = Autosave::default();
            state.autosave.switch_to(file, folder);
            state.set_opened(None);
            state.progress_file =
                ProgressFile::new(progress.clone(), epoch.filter(|_| stored.may_be_replaced));
            let game = game.map(Box::new);
            self.dispatch(state, Input::SwitchPlayer { identity, progress: progress.into(), game })
        })?;
        if is_recovered {
            self.step(Input::SaveAgain)?;
        }
        self.notify(notices);
        Ok(())
    }

    fn play_again(&self) -> Result<View, SessionError> {
        let (game, players) = (self.game(), self.folder().players());
        let own = players.current();
        let partner =
            players.present().find(|other| other.id != own.id && game.color_of(other).is_some());
        match game.color_of(own).zip(partner) {
            Some((color, partner)) => self.play_with(&partner.id.to_string(), &game.setup(), color),
            None => self.apply(Command::NewGame { setup: game.setup() }),
        }
    }

    fn play_with(&self, id: &str, setup: &Setup, color: Color) -> Result<View, SessionError> {
        let folder = self.folder();
        let players = folder.players();
        let own = players.current();
        let other = players.get(id)?;
        only_if(own.id != other.id)?;
        let sides = ByColor::from_fn(|side| if side == color { own } else { other });
        let game = Game::of_players(setup, sides, self.now().date_naive())?;
        self.locked(|state| {
            state.autosave.save_shared(&game, folder.home_of(other), folder);
            state.set_opened(None);
            self.dispatch(state, Input::Open(Box::new(game), Vec::new())).map(|()| state.view())
        })
    }
}
