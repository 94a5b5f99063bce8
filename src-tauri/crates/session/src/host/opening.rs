//! Other people's records. Dipan plays on a copy, and the file itself is only read.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use dipan_learn::Exercise;
use dipan_record::{Record, TextEncoding};
use dipan_store::{Listing, Query};
use serde::Serialize;
use ts_rs::TS;

use super::{Host, file_name};
use crate::game::Game;
use crate::{Notice, Problem, View};

/// The file that the game on the board came from, kept for choosing another game or encoding.
#[derive(Clone)]
pub(super) struct Opened {
    pub(super) view: OpenedView,
    bytes: Arc<[u8]>,
    named_encoding: Option<TextEncoding>,
    /// Empty unless there is more than one.
    games: Arc<[Record]>,
    pub(super) game_number: u64,
    /// The session's turn at that time, which tells whether the copy has been changed since.
    turn: u64,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct OpenedView {
    file: String,
    games: usize,
    /// The place of the game on the board, from 0. `None` until the user has chosen one.
    chosen: Option<usize>,
    encoding: TextEncoding,
}

/// What the user has chosen for a file that is open already.
#[derive(Clone, Copy, Default)]
struct Choice {
    game: Option<usize>,
    encoding: Option<TextEncoding>,
}

impl Host {
    /// Opens the file's first game.
    pub fn open(&self, path: &Path) -> Result<View, Problem> {
        self.open_file(file_name(path), File::open(path))
    }

    /// For systems that hand over an open file and not a path.
    pub fn open_file(&self, name: String, file: io::Result<File>) -> Result<View, Problem> {
        match dipan_record::read_bytes(file) {
            Ok(bytes) => self.open_bytes(name, bytes.into(), None),
            Err(cause) => Err(Problem::CannotOpen { file: name, cause }),
        }
    }

    /// Puts the file's problems on the board one by one, with their solutions hidden. The game stays.
    pub fn open_problems(&self, name: String, file: io::Result<File>) -> Result<View, Problem> {
        let read = dipan_record::read_bytes(file).and_then(|bytes| dipan_record::read(&bytes));
        let read = read.map_err(|cause| Problem::CannotOpen { file: name.clone(), cause })?;
        let problems: Vec<_> =
            std::iter::once(&read.first).chain(&read.others).flat_map(Exercise::all_in).collect();
        if problems.is_empty() {
            return Err(Problem::NoProblemsInFile { file: name });
        }
        let inner = &mut *self.lock();
        inner.session.practise_file(problems)?;
        if !read.warnings.is_empty() {
            inner
                .session
                .notices
                .push(Notice::OpenedWithWarnings { file: name, warnings: read.warnings });
        }
        inner.session.revise();
        Ok(self.follow_up(inner))
    }

    /// For a file that no command asked for: the view is emitted, and a refusal is a notice in it.
    pub fn open_unasked(&self, open: impl FnOnce(&Host) -> Result<View, Problem>) {
        let failure = open(self).err().map(|problem| Notice::Failed { problem });
        self.announce(|inner| inner.session.notices.extend(failure));
    }

    pub(super) fn open_text(&self, name: String, text: &str) -> Result<View, Problem> {
        self.open_bytes(name, text.as_bytes().into(), None)
    }

    pub(super) fn reopen(
        &self,
        game: Option<usize>,
        encoding: Option<TextEncoding>,
    ) -> Result<View, Problem> {
        let Opened { view, bytes, named_encoding, .. } = self.opened()?;
        // A guess stays a guess, with its warning, until the user names an encoding.
        let choice = Choice { game: game.or(view.chosen), encoding: encoding.or(named_encoding) };
        self.open_bytes(view.file, bytes, Some(choice))
    }

    pub(super) fn list_collection(&self, query: &Query) -> Result<Listing, Problem> {
        let Opened { view, games, .. } = self.opened()?;
        Ok(Listing::of_collection(&games, query, view.chosen.unwrap_or(0)))
    }

    fn opened(&self) -> Result<Opened, Problem> {
        self.lock().opened.clone().ok_or(Problem::NotAllowedNow)
    }

    fn open_bytes(
        &self,
        file: String,
        bytes: Arc<[u8]>,
        choice: Option<Choice>,
    ) -> Result<View, Problem> {
        let Choice { game: chosen, encoding } = choice.unwrap_or_default();
        let read = dipan_record::read_as(&bytes, encoding);
        let read = read.map_err(|cause| Problem::CannotOpen { file: file.clone(), cause })?;
        let view =
            OpenedView { file, games: 1 + read.others.len(), chosen, encoding: read.encoding };
        let (record, games) = if read.others.is_empty() {
            (read.first, Vec::new())
        } else {
            let games: Vec<_> = std::iter::once(read.first).chain(read.others).collect();
            (games.get(chosen.unwrap_or(0)).ok_or(Problem::NotAllowedNow)?.clone(), games)
        };
        let warnings = if chosen > Some(0) { record.warnings() } else { read.warnings };
        let game = Game::import(record);

        let inner = &mut *self.lock();
        if choice.is_some() && inner.opened.as_ref().is_some_and(|it| it.turn == inner.session.turn)
        {
            inner.autosave.give_file_to_next_game();
        }
        let session = &mut inner.session;
        session.begin(game);
        if !warnings.is_empty() {
            session.notices.push(Notice::OpenedWithWarnings { file: view.file.clone(), warnings });
        }
        let (game_number, turn) = (session.game_number, session.turn);
        inner.opened = Some(Opened {
            view,
            bytes,
            named_encoding: encoding,
            games: games.into(),
            game_number,
            turn,
        });
        Ok(self.follow_up(inner))
    }
}
