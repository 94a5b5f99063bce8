//! Making a backup.

use std::fs::File;
use std::path::Path;

use dipan_record::ReadError;
use dipan_store::{BackupFault, BackupGame, BackupWriter, FileFault, Player, Progress, Shelf};

use super::export::safe_words;
use super::{Document, Host, autosave};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::session::Input;

/// A save as it may pass between devices: in UTF-8, and without the seat in a room.
pub(super) struct Portable {
    pub(super) sgf: String,
    pub(super) game: Game,
    /// Whether the game is all that the text holds.
    pub(super) is_whole: bool,
}

impl Portable {
    pub(super) fn read(bytes: &[u8]) -> Result<Portable, BackupFault> {
        let mut file = dipan_record::read(bytes).map_err(|error| match error {
            ReadError::FileTooLarge { .. }
            | ReadError::TooManyNodes { .. }
            | ReadError::LineTooLong { .. } => BackupFault::TooLarge,
            _ => BackupFault::Damaged,
        })?;
        let mut has_room = false;
        for record in std::iter::once(&mut file.first).chain(&mut file.others) {
            has_room |= dipan_store::save_format::remove_room(record);
        }
        let as_it_is = str::from_utf8(bytes).ok().filter(|_| !has_room);
        let sgf = as_it_is.map_or_else(|| file.to_sgf(), str::to_owned);
        let (game, is_whole) = autosave::game_in(file);
        match game {
            Ok(game) => Ok(Portable { sgf, game, is_whole }),
            Err(FileFault::Damaged) => Err(BackupFault::Damaged),
            Err(FileFault::NewerFormat) => Err(BackupFault::TooNew),
        }
    }

    pub(super) fn read_file(path: &Path) -> Option<Portable> {
        Portable::read(&dipan_record::read_bytes(File::open(path)).ok()?).ok()
    }
}

impl Host {
    /// A game that cannot be read is left out, and the user is told.
    pub(super) fn backup(&self, id: Option<&str>) -> Result<Document, SessionError> {
        self.folder().flush();
        let players = self.folder().players();
        let only = id.map(|id| players.get(id)).transpose()?;
        let mut chosen = only.map_or_else(|| players.all().iter().collect(), |it| vec![it]);
        // On a fresh device, the first to arrive becomes the current player.
        chosen.sort_by_key(|player| player.id != players.current().id);

        let day = self.now().format("%F");
        let name = safe_words(&format!("Dipan {} {day}", only.map_or("", |it| &it.name)));
        let (mut writer, mut left_out) = (BackupWriter::default(), Vec::new());
        let packed =
            chosen.into_iter().try_for_each(|it| self.pack(it, &mut writer, &mut left_out));
        let packed = packed.and_then(|()| self.pack_books(&mut writer, &mut left_out));
        let content = packed.and_then(|()| writer.finish()).map_err(|fault| {
            SessionError::CannotExport { file: name.clone(), cause: fault.to_string() }
        })?;
        self.announce(Input::Notices(left_out));
        Ok(Document { name, extension: "dipan", content })
    }

    fn pack(
        &self,
        player: &Player,
        writer: &mut BackupWriter,
        left_out: &mut Vec<Notice>,
    ) -> Result<(), BackupFault> {
        let home = self.folder().home_of(player);
        writer.add_player(player, &self.progress_of(player))?;
        for shelf in Shelf::BOTH {
            for path in home.game_paths(shelf) {
                let (name, modified) =
                    (file_name(&path), path.metadata().and_then(|it| it.modified()));
                match Portable::read_file(&path).zip(modified.ok()) {
                    Some((save, _)) if save.is_whole && save.game.record().is_blank() => {}
                    Some((Portable { sgf, .. }, modified)) => {
                        writer.add_game(BackupGame { shelf, name, modified, sgf })?;
                    }
                    None => {
                        let problem = SessionError::GameUnreadable { file: name };
                        left_out.push(Notice::Failed { problem });
                    }
                }
            }
        }
        Ok(())
    }

    fn pack_books(
        &self,
        writer: &mut BackupWriter,
        left_out: &mut Vec<Notice>,
    ) -> Result<(), BackupFault> {
        for book in self.folder().books() {
            match self.book_contents(book.id) {
                Ok((name, sgf, _)) => writer.add_book(name, sgf)?,
                Err(problem) => left_out.push(Notice::Failed { problem }),
            }
        }
        Ok(())
    }

    /// The current player's is the session's, since it may not be on disk.
    fn progress_of(&self, player: &Player) -> Progress {
        let home = self.folder().home_of(player);
        if home == self.folder().home() {
            return self.progress();
        }
        self.read_progress(&home, None).0.unwrap_or_default()
    }
}
