//! Commands about whole games: which one is on the board, and what becomes of the others.

use std::path::PathBuf;

use dipan_record::TextEncoding;
use dipan_store::{Listing, Query, SaveFault, Shelf};
use serde::Deserialize;
use ts_rs::TS;

use super::Host;
use super::autosave::{self, Autosave};
use crate::game::Game;
use crate::{Problem, Seat, Setup, View};

/// An `id` is one that a [`Listing`] gave.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FileCommand {
    /// `name` stands for the file in messages.
    OpenText {
        name: String,
        text: String,
    },
    /// Opens the last file again. What is not given stays as it was.
    Reopen {
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    },
    Resume {
        id: String,
    },
    Rename {
        id: String,
        name: String,
    },
    Delete {
        id: String,
    },
    Restore {
        id: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum List {
    Games,
    Trash,
    /// The games in the file that was opened last.
    Collection,
}

impl Host {
    /// Reads and writes files before it returns.
    pub fn file_command(&self, command: FileCommand) -> Result<View, Problem> {
        match command {
            FileCommand::OpenText { name, text } => return self.open_text(name, &text),
            FileCommand::Reopen { game, encoding } => return self.reopen(game, encoding),
            FileCommand::Resume { id } => self.resume(self.path_of(Shelf::Games, id)?),
            FileCommand::Rename { id, name } => self.rename(id, name)?,
            FileCommand::Delete { id } => self.delete(self.path_of(Shelf::Games, id)?)?,
            FileCommand::Restore { id } => {
                self.folder().move_game(&self.path_of(Shelf::Trash, id)?, Shelf::Games)?;
            }
        }
        let inner = &mut *self.lock();
        inner.session.revise();
        Ok(self.follow_up(inner))
    }

    pub fn list(&self, list: List, query: &Query) -> Result<Listing, Problem> {
        let current = self.lock().autosave.path().map(PathBuf::from);
        Ok(match list {
            List::Games => self.folder().list(Shelf::Games, query, current.as_deref()),
            List::Trash => self.folder().list(Shelf::Trash, query, None),
            List::Collection => self.list_collection(query)?,
        })
    }

    pub(super) fn path_of(&self, shelf: Shelf, id: String) -> Result<PathBuf, Problem> {
        self.folder().flush();
        self.folder().game_path(shelf, &id).ok_or(Problem::GameNotFound { file: id })
    }

    fn resume(&self, path: PathBuf) {
        let inner = &mut *self.lock();
        inner.session.practice = None;
        if inner.autosave.path() != Some(&path)
            && let Some(autosave) = Autosave::load(self.folder(), path, &mut inner.session)
        {
            // Saved anew, it is the game that the next start opens.
            inner.autosave = autosave.unsaved();
        }
    }

    fn rename(&self, id: String, name: String) -> Result<(), Problem> {
        let path = self.path_of(Shelf::Games, id.clone())?;
        let inner = &mut *self.lock();
        if inner.autosave.path() == Some(&path) {
            inner.session.edit(|game| game.rename(name));
            return Ok(());
        }
        let mut game = autosave::read_whole(&path).ok_or(Problem::GameUnreadable { file: id })?;
        game.rename(name);
        Ok(self.folder().amend_game(&path, &game.save(game.saved_room.as_ref()))?)
    }

    fn delete(&self, path: PathBuf) -> Result<(), Problem> {
        let inner = &mut *self.lock();
        // Under the lock no further save of this file can be queued.
        self.folder().flush();
        self.folder().move_game(&path, Shelf::Trash)?;
        if inner.autosave.path() == Some(&path) {
            // With two people seated, nobody begins a new game unasked.
            let seats = Seat::TWO_PEOPLE;
            let setup = Setup { seats, matches_level: false, ..inner.session.game.setup() };
            inner.autosave = Autosave::default();
            inner.session.begin(Game::new(&setup)?);
        }
        Ok(())
    }
}

impl From<SaveFault> for Problem {
    fn from(fault: SaveFault) -> Problem {
        Problem::CannotSave { fault }
    }
}
