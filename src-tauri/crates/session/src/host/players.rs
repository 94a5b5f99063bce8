//! Changes the device's players, and restores backups. Each change is on disk before it shows.

use dipan_rules::{ByColor, Color};
use dipan_store::{Player, PlayerError, Players};

use super::lock::{Host, catch_panic};
use super::messages::{Event, PlayerCommand};
use crate::command::Command;
use crate::error::{Notice, SessionError, allow_only_if};
use crate::game::Game;
use crate::profile::progress_from;
use crate::services::autosave::Autosave;
use crate::services::restore::{CheckedBackup, Placement, RestorePlan, placeholder_player_id};
use crate::services::saves::{self, LoadedSave};
use crate::services::user_files::UserFile;
use crate::session::Input;
use crate::setup::Setup;
use crate::view::View;

impl Host {
    pub(super) fn run_player_command(&self, command: PlayerCommand) -> Result<View, SessionError> {
        let is_guarded = match &command {
            PlayerCommand::Rename { id, .. } => {
                *id != self.folder().players().current().id.to_string()
            }
            other => matches!(
                other,
                PlayerCommand::Remove { .. }
                    | PlayerCommand::Erase { .. }
                    | PlayerCommand::UndoRestore
            ),
        };
        if is_guarded {
            self.require_open_desk()?;
        }
        match command {
            PlayerCommand::Add { name } => self.change_players(|all| all.add(&name)),
            PlayerCommand::Switch { id } => self.change_players(|all| all.switch_to(&id)),
            PlayerCommand::Rename { id, name } => self.change_players(|all| all.rename(&id, &name)),
            PlayerCommand::Remove { id } => self.change_players(|all| all.remove(&id)),
            PlayerCommand::Restore { id } => self.change_players(|all| all.restore(&id)),
            PlayerCommand::PlayWith { id, setup, color } => self.play_with(&id, &setup, color),
            PlayerCommand::Erase { id } => {
                self.change_players(|all| self.folder().erase_player::<SessionError>(all, &id))
            }
            PlayerCommand::RestoreBackup { answers } => self.restore_backup(&answers),
            PlayerCommand::CancelRestore => {
                *self.0.previewed_backup.lock() = None;
                self.apply_input(Input::Refresh)
            }
            PlayerCommand::UndoRestore => self.undo_restore(),
            PlayerCommand::PlayAgain => self.play_again(),
            PlayerCommand::SeeMap => self.apply_input(Input::MapSeen),
        }
    }

    pub(super) fn choose_backup(&self, file: UserFile) -> Result<RestorePlan, SessionError> {
        *self.0.previewed_backup.lock() = Some(CheckedBackup::read(file)?);
        self.merge_backup(&[], true)
    }

    pub(super) fn merge_backup(
        &self,
        answers: &[Placement],
        is_preview: bool,
    ) -> Result<RestorePlan, SessionError> {
        let backup = self.0.previewed_backup.lock();
        let backup = backup.as_ref().ok_or(SessionError::NotAllowedNow)?;
        let unused = placeholder_player_id(self.folder(), &self.progress());
        backup.merge(self.folder(), answers, unused, is_preview)
    }

    fn restore_backup(&self, answers: &[Placement]) -> Result<View, SessionError> {
        let view = self.with_game_suspended(|| {
            // A merge that fails half way has changed files too.
            let merged = self.merge_backup(answers, false);
            self.load_current_player(self.folder().players());
            merged.map(drop)
        })?;
        *self.0.previewed_backup.lock() = None;
        Ok(view)
    }

    fn undo_restore(&self) -> Result<View, SessionError> {
        allow_only_if(self.folder().can_undo_restore())?;
        self.with_game_suspended(|| {
            let undone = self.folder().undo_restore();
            self.load_current_player(undone.clone().unwrap_or_else(|_| self.folder().players()));
            Ok(undone.map(drop)?)
        })
    }

    /// Takes new names or company for the session, whose current player keeps the same files.
    pub(super) fn set_players_and_identity(&self, players: Players) -> Result<View, SessionError> {
        let identity = (&players).into();
        self.folder().set_players(players);
        self.apply_input(Input::Identity(identity))
    }

    /// Changes the players for a request that is not answered with a view.
    pub(super) fn change_players_and_emit(
        &self,
        change: impl FnOnce(&mut Players) -> Result<(), PlayerError>,
    ) -> Result<(), SessionError> {
        self.change_players(change).map(|view| self.emit(Event::View(Box::new(view))))
    }

    fn change_players<E: Into<SessionError>>(
        &self,
        change: impl FnOnce(&mut Players) -> Result<(), E>,
    ) -> Result<View, SessionError> {
        self.flush_and_reload_players()?;
        let mut players = self.folder().players();
        let before = players.current().id;
        change(&mut players).map_err(Into::into)?;
        if players.current().id == before {
            self.folder().write_players(&players)?;
            return self.set_players_and_identity(players);
        }
        let switch = || {
            self.folder().write_players(&players)?;
            self.load_current_player(players);
            Ok(())
        };
        self.with_game_suspended(switch)
    }

    /// Also reads the list of players again, since another program may have changed it.
    fn flush_and_reload_players(&self) -> Result<(), SessionError> {
        self.flush();
        let mut notices = Vec::new();
        self.load_players(self.folder().lock_epoch(), true, &mut notices);
        self.notify(notices);
        Ok(self.folder().flush_or_fault()?)
    }

    /// Stops the game on the board from moving or saving while `work` changes its files.
    fn with_game_suspended(
        &self,
        work: impl FnOnce() -> Result<(), SessionError>,
    ) -> Result<View, SessionError> {
        let was_asleep = self.with_state(|state| {
            if state.session.is_room_game_under_way() {
                return Err(SessionError::RoomIsLive);
            }
            let was_asleep = state.session.profile().is_asleep();
            self.dispatch(state, Input::Asleep(true)).map(|()| was_asleep)
        })?;
        let done = catch_panic(|| self.flush_and_reload_players().and_then(|()| work()));
        let view = self.apply_input(Input::Asleep(was_asleep));
        done.and(view)
    }

    /// Replaces the session's game and progress by those in the current player's files. The game
    /// must be [frozen](Host::with_game_suspended).
    fn load_current_player(&self, players: Players) {
        self.0.desk.lock().unlocked = None;
        // This lock keeps the stored files from being read anew half way.
        let _settings = self.0.settings.lock();
        let folder = self.folder();
        let home = folder.home_of(players.current());
        let loaded = home.latest_game().map(|path| saves::load(path, folder));
        let LoadedSave { game, file, mut notices } = loaded.unwrap_or_default();
        let is_recovered = file.is_none();
        _ = folder.load_and_mend_facts(&home);
        if self.cancel_and_forget_tasks() {
            notices.push(Notice::ImportStopped);
        }
        _ = self.with_state(|state| {
            let identity = (&players).into();
            folder.set_players(players);
            // The last player's game stays theirs, even if nothing was played in it.
            state.autosave = Autosave::default();
            state.autosave.switch_to(file, folder);
            state.set_opened(None);
            let progress = progress_from(&folder.facts(&home));
            let game = game.map(Box::new);
            self.dispatch(state, Input::SwitchPlayer { identity, progress: progress.into(), game })
        });
        if is_recovered {
            _ = self.apply_input(Input::SaveAgain);
        }
        self.reload_progress_if_changed();
        self.notify(notices);
    }

    fn play_again(&self) -> Result<View, SessionError> {
        let (game, players) = (self.game(), self.folder().players());
        let owner =
            |color| players.not_removed().find(|player| game.color_of(player) == Some(color));
        match owner(Color::Black).zip(owner(Color::White)) {
            Some((black, white)) => {
                self.start_game_between(ByColor { black, white }, &game.setup())
            }
            None => self.apply(Command::NewGame { setup: game.setup() }),
        }
    }

    fn play_with(&self, id: &str, setup: &Setup, color: Color) -> Result<View, SessionError> {
        let players = self.folder().players();
        let (own, other) = (players.current(), players.get(id)?);
        allow_only_if(own.id != other.id)?;
        self.start_game_between(
            ByColor::from_fn(|side| if side == color { own } else { other }),
            setup,
        )
    }

    /// The game is saved for both, and for the current player if they are neither.
    pub(super) fn start_game_between(
        &self,
        sides: ByColor<&Player>,
        setup: &Setup,
    ) -> Result<View, SessionError> {
        let (folder, game) =
            (self.folder(), Game::of_players(setup, sides, self.now().date_naive())?);
        let mut others = vec![folder.home_of(sides.black), folder.home_of(sides.white)];
        others.retain(|home| *home != folder.home());
        self.with_state(|state| {
            state.autosave.save_with_partners(&game, others, folder);
            state.set_opened(None);
            self.dispatch(state, Input::Open(Box::new(game), Vec::new())).map(|()| state.view())
        })
    }
}
