use std::time::Duration;

use dipan_lan::{Room, Update};
use dipan_learn::{ExerciseQueue, Review};
use dipan_store::Progress;
use dipan_words::Language;

use crate::command::{Command, Edit};
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::jobs::Answer;
use crate::profile::{Identity, Preferences};

/// Everything that can happen to a session. Any I/O that it needed is done by now.
pub(crate) enum Input {
    Command(CheckedCommand),
    Answer(Box<Answer>),
    /// Time has passed. The value is read from a monotonic clock.
    Time(Duration),
    /// The system has slept since the last reading, so the time in between is charged to nobody.
    TimeAfterSleep(Duration),
    /// The timer has rung, so the game's clocks must be saved and shown.
    Alarm,
    /// The app has gone into the background, or has come back.
    Asleep(bool),
    Preferences(Preferences),
    Language(Language),
    /// The player's facts have been read again.
    Progress(Box<Progress>),
    /// The current player's name has changed, or the number of players has.
    Identity(Identity),
    /// Another player takes over, with their game if they have one.
    SwitchPlayer {
        identity: Identity,
        progress: Box<Progress>,
        game: Option<Box<Game>>,
    },
    MapSeen,
    /// Puts a game on the board. The host has already chosen its file.
    Open(Box<Game>, Vec<Notice>),
    /// Puts the game on the board again, from an exercise or from being away.
    ReturnToGame,
    /// The game's file has been lost, so the game must be saved again.
    SaveAgain,
    Rename(String),
    /// A batch of reviews has finished the game that is on the board.
    Reviewed(Box<Review>),
    /// A batch of reviews has finished this game, which is not on the board.
    ReviewedElsewhere(Box<Game>),
    Problems(ExerciseQueue, Vec<Notice>),
    EnterRoom(Box<Room>),
    /// The room's connection has news. `addresses` are those that a guest could type to join.
    LinkUpdate {
        number: u32,
        update: Box<Update>,
        addresses: Vec<String>,
    },
    Notify(Vec<Notice>),
    Refresh,
}

/// A command whose slow checks have yet to be made. They run outside the session's lock.
pub(crate) struct UncheckedCommand {
    command: Command,
    game: Option<Game>,
}

pub(crate) struct CheckedCommand(Command);

impl UncheckedCommand {
    pub(crate) fn new(command: Command, game: impl FnOnce() -> Game) -> UncheckedCommand {
        let moves_stones = matches!(
            command,
            Command::Edit { edit: Edit::Stone { .. } | Edit::ToMove { .. } | Edit::Correct { .. } }
        );
        UncheckedCommand { command, game: moves_stones.then(game) }
    }

    pub(crate) fn check(self) -> Result<CheckedCommand, SessionError> {
        if let (Command::Edit { edit }, Some(game)) = (&self.command, self.game) {
            game.check_edit_keeps_moves_legal(edit.clone())?;
        }
        if let Command::Learn { set, .. } = self.command {
            ExerciseQueue::warm_up_caches(set);
        }
        Ok(CheckedCommand(self.command))
    }
}

impl CheckedCommand {
    pub(super) fn into_command(self) -> Command {
        self.0
    }
}
