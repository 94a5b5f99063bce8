//! Turns games, books and the log into documents.

use std::error::Error;
use std::path::Path;

use chrono::{DateTime, FixedOffset};
use dipan_diagram::Diagram;
use dipan_net::Network;
use dipan_record::Archive;
use dipan_store::{DataFolder, Shelf};
use dipan_words::Language;
use serde::Deserialize;
use ts_rs::TS;

use super::desk::Desk;
use super::document::{Document, game_file_name, safe_name};
use super::sheet::{self, PaperSize, Printed};
use super::task::Task;
use super::{backup, books, library, saves};
use crate::error::{Notice, SessionError, file_name};
use crate::game::Game;
use crate::jobs;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Export {
    /// The game on the board.
    Game,
    /// The game on the board, with its review as comments and variations.
    Review,
    Saved {
        id: String,
    },
    /// All the player's games, as one SGF collection.
    AllSaved,
    /// The position at the cursor.
    Diagram {
        format: PictureFormat,
        with_map: bool,
        first_numbered: Option<usize>,
    },
    /// The real board's photo, with the land painted on it.
    Photo,
    Book {
        id: String,
    },
    /// A PDF to print.
    Sheet {
        of: Printed,
        paper: PaperSize,
    },
    /// A set of homework, for a pupil's own device.
    Homework {
        id: String,
    },
    /// How a set went, as CSV.
    HomeworkTable {
        id: String,
    },
    /// The current player's answers to a set, with some of their games.
    Answers {
        id: String,
        games: Vec<String>,
    },
    /// What has gone wrong, for a bug report.
    Log,
    /// One player's progress and games, or everyone's if no player is named.
    Backup {
        player: Option<String>,
        /// A backup of everyone leaves the removed players out unless this is set.
        #[serde(default)]
        with_removed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PictureFormat {
    Svg,
    Png,
}

/// The data folder, and a copy of what the session holds.
pub(crate) struct Exporter<'a> {
    pub(crate) folder: &'a DataFolder,
    pub(crate) game: Game,
    /// The user plays a fair game, in which the map stays hidden until there is a result.
    pub(crate) is_fair_game: bool,
    pub(crate) language: Language,
    pub(crate) now: DateTime<FixedOffset>,
    /// The network that draws the map, or `None` for the distance map.
    pub(crate) map_network: Option<&'a Network>,
    pub(crate) photo_with_land: &'a dyn Fn() -> Result<Vec<u8>, SessionError>,
}

impl Exporter<'_> {
    pub(crate) fn export(
        &self,
        export: Export,
        task: &mut Task,
        notices: &mut Vec<Notice>,
    ) -> Result<Document, SessionError> {
        let Exporter { folder, ref game, language, now, .. } = *self;
        let name = game_file_name(&game.record().details());
        let desk = Desk { folder, now, language };
        match export {
            Export::Game => Ok(Document::sgf(name, game.export())),
            Export::Review => {
                let record = game.reviewed_record(language).ok_or(SessionError::NotAllowedNow)?;
                Ok(Document::sgf(name + " review", record.to_sgf()))
            }
            Export::Saved { id } => saved_game(folder, id),
            Export::AllSaved => {
                Document::try_new("games".to_owned(), "sgf", all_games(folder, task, notices))
            }
            Export::Diagram { format, with_map, first_numbered } => {
                self.diagram(format, with_map, first_numbered)
            }
            Export::Photo => {
                Ok(Document { name, extension: "jpg", content: (self.photo_with_land)()? })
            }
            Export::Book { id } => {
                let (book, draft) = books::read(folder, &id)?;
                Ok(Document::sgf(safe_name(&book.name, "problems"), draft.sgf))
            }
            Export::Sheet { of, paper } => sheet::print(of, paper, desk, game),
            Export::Homework { id } => desk.set_as_file(&id),
            Export::HomeworkTable { id } => desk.table_as_csv(&id),
            Export::Answers { id, games } => desk.answers_as_file(&id, &games),
            Export::Log => {
                let content = folder.read_log().into_bytes();
                Ok(Document { name: "dipan-log".to_owned(), extension: "txt", content })
            }
            Export::Backup { player, with_removed } => backup::make_backup(
                folder,
                player.as_deref(),
                with_removed,
                now.date_naive(),
                task,
                notices,
            ),
        }
    }

    fn diagram(
        &self,
        format: PictureFormat,
        with_map: bool,
        first_numbered: Option<usize>,
    ) -> Result<Document, SessionError> {
        let game = &self.game;
        let mut diagram = Diagram::new(game.record(), game.cursor(), first_numbered);
        if with_map && game.may_show_map_in_picture(self.is_fair_game) {
            let territory = jobs::territory(self.map_network, diagram.position());
            diagram = diagram.with_map(territory);
        }
        let number = game.position().move_number();
        let name = format!("{} {number}", game_file_name(&game.record().details()));
        match format {
            PictureFormat::Svg => {
                Document::try_new(name, "svg", Ok::<_, String>(diagram.to_svg().into()))
            }
            PictureFormat::Png => Document::try_new(name, "png", diagram.to_png()),
        }
    }
}

fn saved_game(folder: &DataFolder, id: String) -> Result<Document, SessionError> {
    let path = library::path_of(folder, Shelf::Games, &id)?;
    if let Some(file) = saves::read_if_not_rewritable(folder, &path) {
        return Ok(Document::sgf(game_file_name(&file.first.details()), file.to_sgf()));
    }
    let game =
        saves::read_if_lossless(folder, &path).ok_or(SessionError::GameUnreadable { file: id })?;
    Ok(Document::sgf(game_file_name(&game.record().details()), game.export()))
}

/// Refuses to write more than can be imported again.
fn all_games(
    folder: &DataFolder,
    task: &mut Task,
    notices: &mut Vec<Notice>,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut text = String::new();
    let paths = folder.game_paths(&folder.home(), Shelf::Games)?;
    for (index, path) in paths.iter().enumerate() {
        task.advance(index as f32 / paths.len() as f32)?;
        match exported_text(folder, path) {
            Some(games) => text += &games,
            None => notices.push(SessionError::GameUnreadable { file: file_name(path) }.into()),
        }
        Archive::check_length(text.len())?;
    }
    Ok(text.into_bytes())
}

/// Gives all that a file among the saves holds, as SGF for other programs.
fn exported_text(folder: &DataFolder, path: &Path) -> Option<String> {
    match saves::read_if_lossless(folder, path) {
        Some(game) if game.record().is_blank() => Some(String::new()),
        Some(game) => Some(game.export()),
        None => saves::read_if_not_rewritable(folder, path).map(|file| file.to_sgf()),
    }
}
