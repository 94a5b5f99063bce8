//! What leaves the app as a file.

use std::path::Path;

use dipan_diagram::Diagram;
use dipan_record::{Archive, Details};
use dipan_store::Shelf;
use serde::Deserialize;
use ts_rs::TS;

use super::{Host, PaperSize, Printed, autosave};
use crate::error::{Notice, SessionError, file_name};
use crate::jobs;
use crate::session::Input;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Export {
    /// The one on the board.
    Game,
    Saved {
        id: String,
    },
    /// The game on the board, with its review as comments and variations.
    Review,
    /// As one SGF collection.
    AllSaved,
    /// The position at the cursor.
    Diagram {
        format: Picture,
        with_map: bool,
        first_numbered: Option<usize>,
    },
    Book {
        id: String,
    },
    /// A PDF.
    Sheet {
        of: Printed,
        paper: PaperSize,
    },
    /// What has gone wrong, for a bug report.
    Log,
    /// One player's progress and games, or with none, everyone's.
    Backup {
        player: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Svg,
    Png,
}

pub struct Document {
    /// A suggestion that is safe on any system, without the extension.
    pub name: String,
    pub extension: &'static str,
    pub content: Vec<u8>,
}

impl Document {
    pub fn write(&self, path: &Path) -> Result<(), SessionError> {
        dipan_store::replace_file(path, &self.content).map_err(|error| SessionError::CannotExport {
            file: file_name(path),
            cause: error.to_string(),
        })
    }

    fn sgf(name: String, text: String) -> Document {
        Document { name, extension: "sgf", content: text.into_bytes() }
    }
}

impl Host {
    /// The game on the board as SGF.
    pub fn game_text(&self) -> String {
        self.game().export()
    }

    pub fn export(&self, export: Export) -> Result<Document, SessionError> {
        match export {
            Export::Game => {
                let game = self.game();
                Ok(Document::sgf(safe_name(&game.record().details()), game.export()))
            }
            Export::Saved { id } => {
                let path = self.path_of(Shelf::Games, id.clone())?;
                if let Some(file) = autosave::read_foreign(&path) {
                    return Ok(Document::sgf(safe_name(&file.first.details()), file.to_sgf()));
                }
                let game = autosave::read_whole(&path);
                let game = game.ok_or(SessionError::GameUnreadable { file: id })?;
                Ok(Document::sgf(safe_name(&game.record().details()), game.export()))
            }
            Export::Review => {
                let game = self.game();
                let text = game.export_review(self.language());
                let text = text.ok_or(SessionError::NotAllowedNow)?;
                Ok(Document::sgf(safe_name(&game.record().details()) + " review", text))
            }
            Export::AllSaved => self.all_games(),
            Export::Backup { player } => self.in_turn(|| self.backup(player.as_deref())),
            Export::Book { id } => {
                let (name, sgf, _) = self.book_contents(id)?;
                Ok(Document::sgf(safe_title(&name), sgf))
            }
            Export::Sheet { of, paper } => self.sheet(of, paper),
            Export::Log => {
                let content = self.folder().read_log().into_bytes();
                Ok(Document { name: "dipan-log".to_owned(), extension: "txt", content })
            }
            Export::Diagram { format, with_map, first_numbered } => {
                self.diagram(format, with_map, first_numbered)
            }
        }
    }

    /// Never more than can be imported again.
    fn all_games(&self) -> Result<Document, SessionError> {
        let (name, mut text, mut left_out) = ("games".to_owned(), String::new(), Vec::new());
        for path in self.folder().game_paths() {
            match saved_text(&path) {
                Some(games) => text += &games,
                None => left_out.push(SessionError::GameUnreadable { file: file_name(&path) }),
            }
            if let Err(cause) = Archive::check_length(text.len()) {
                return Err(SessionError::CannotExport { file: name, cause: cause.to_string() });
            }
        }
        let notices = left_out.into_iter().map(|problem| Notice::Failed { problem });
        self.announce(Input::Notices(notices.collect()));
        Ok(Document::sgf(name, text))
    }

    fn diagram(
        &self,
        format: Picture,
        with_map: bool,
        first_numbered: Option<usize>,
    ) -> Result<Document, SessionError> {
        let (game, reads) = self.locked(|inner| {
            let (game, maps) = (inner.session.table().game(), &inner.session.table().maps);
            (game.clone(), maps.reads(game.position()))
        });
        let mut diagram = Diagram::new(game.record(), game.cursor(), first_numbered);
        let name =
            format!("{} {}", safe_name(&game.record().details()), game.position().move_number());
        if with_map && game.may_show_map() {
            let territory =
                jobs::territory(reads.then(|| self.opponents().judge()), diagram.position());
            diagram = diagram.with_map(territory);
        }
        let (extension, content) = match format {
            Picture::Svg => ("svg", Ok(diagram.to_svg().into_bytes())),
            Picture::Png => ("png", diagram.to_png()),
        };
        match content {
            Ok(content) => Ok(Document { name, extension, content }),
            Err(cause) => Err(SessionError::CannotExport { file: name, cause: cause.to_string() }),
        }
    }
}

/// All that a file among the saves holds, for other programs.
fn saved_text(path: &Path) -> Option<String> {
    match autosave::read_whole(path) {
        Some(game) if game.record().is_blank() => Some(String::new()),
        Some(game) => Some(game.export()),
        None => autosave::read_foreign(path).map(|file| file.to_sgf()),
    }
}

pub(super) fn safe_name(Details { name, black, white, date, .. }: &Details) -> String {
    let wanted = if name.is_empty() { format!("{black} {white} {date}") } else { name.clone() };
    Some(safe_words(&wanted)).filter(|safe| !safe.is_empty()).unwrap_or_else(|| "game".to_owned())
}

pub(super) fn safe_title(title: &str) -> String {
    Some(safe_words(title)).filter(|safe| !safe.is_empty()).unwrap_or_else(|| "problems".to_owned())
}

/// Letters and digits of any script survive, and nothing that a path or a shell gives meaning to.
pub(super) fn safe_words(wanted: &str) -> String {
    let words = wanted.split(|it: char| !it.is_alphanumeric() && it != '-');
    let words: Vec<_> =
        words.map(|word| word.trim_matches('-')).filter(|it| !it.is_empty()).collect();
    let safe: String = words.join(" ").chars().take(LONGEST_NAME).collect();
    let safe = safe.trim_end();
    if is_device_on_windows(safe) { format!("{safe}_") } else { safe.to_owned() }
}

/// No file can have such a name, whatever its extension.
fn is_device_on_windows(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_suffix(|it| "0123456789¹²³".contains(it));
    matches!(name.as_str(), "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}
