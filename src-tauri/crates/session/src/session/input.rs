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
    /// From any fixed moment, on a monotonic clock.
    Time(Duration),
    /// The same, but the system has slept since the last time, which is on nobody's clock.
    TimeAfterSleep(Duration),
    /// The time is to be saved, and shown.
    Alarm,
    /// Whether the app is out of sight.
    Asleep(bool),
    Preferences(Preferences),
    Language(Language),
    /// What is on disk now, and what was when the session last knew.
    Progress {
        stored: Box<Progress>,
        base: Box<Progress>,
    },
    /// The same player, who has another name or other company.
    Identity(Identity),
    /// Another player takes over, with their game if they have one.
    SwitchPlayer {
        identity: Identity,
        progress: Box<Progress>,
        game: Option<Box<Game>>,
    },
    MapSeen,
    /// A game that has its file, or is about to get it.
    Open(Box<Game>, Vec<Notice>),
    /// Puts the game on the board again, from an exercise or from being away.
    ReturnToGame,
    /// Its save has been lost.
    SaveAgain,
    Rename(String),
    /// A review of the game on the board, which was made among others.
    Reviewed(Box<Review>),
    /// Another of the player's games, with the review that it has just been given.
    ReviewedElsewhere(Box<Game>),
    Problems(ExerciseQueue, Vec<Notice>),
    EnterRoom(Box<Room>),
    /// The link of that number reports. `addresses` are those that a guest could type.
    LinkUpdate {
        number: u32,
        update: Box<Update>,
        addresses: Vec<String>,
    },
    Notify(Vec<Notice>),
    Refresh,
}

/// A command before those checks that take too long for the session's lock.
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
            game.vet(edit.clone())?;
        }
        if let Command::Learn { set } = self.command {
            ExerciseQueue::prepare(set);
        }
        Ok(CheckedCommand(self.command))
    }
}

impl CheckedCommand {
    pub(super) fn into_command(self) -> Command {
        self.0
    }
}
