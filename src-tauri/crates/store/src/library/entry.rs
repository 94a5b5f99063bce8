//! What the index knows of one file.

use std::path::Path;
use std::time::SystemTime;

use dipan_record::Record;
use serde::{Deserialize, Serialize};

use super::{Listed, Summary};
use crate::day::{day_as_text, local_day};
use crate::game_name::GameName;
use crate::save_format::Seating;
use crate::{Origin, Player};

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) modified: SystemTime,
    pub(super) length: u64,
    pub(super) content: Content,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Content {
    /// The file is not read until a list shows it or a search needs it.
    Unread,
    NoGame,
    Game(Box<Game>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub(super) summary: Summary,
    pub(super) seating: Option<Seating>,
    pub(super) fingerprint: u64,
}

impl Entry {
    /// Makes an entry from the file's date and length. It gives `None` if there is no such file.
    pub(super) fn unread(path: &Path) -> Option<Entry> {
        let facts = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Entry {
            modified: facts.modified().ok()?,
            length: facts.len(),
            content: Content::Unread,
        })
    }

    /// Its length is that of no file, so the entry is dropped as soon as the disk is looked at.
    pub(super) fn of_pending_write(text: &str, modified: SystemTime) -> Entry {
        let file = dipan_record::read(text.as_bytes());
        let content = file.map_or(Content::NoGame, |file| Content::of(&file.first));
        Entry { modified, length: u64::MAX, content }
    }

    pub(super) fn has_same_date_and_length(&self, other: &Entry) -> bool {
        (self.modified, self.length) == (other.modified, other.length)
    }

    /// Describes the game for that player's list.
    pub(super) fn listed(&self, name: &str, is_current: bool, player: &Player) -> Listed {
        let age = self.modified.duration_since(SystemTime::UNIX_EPOCH).ok();
        let seating = self.game().and_then(|game| game.seating.clone());
        Listed {
            own_color: seating.as_ref().and_then(|seating| seating.color_of(player)),
            day: age
                .and_then(|age| age.as_millis().try_into().ok())
                .map(local_day)
                .map(day_as_text),
            seating,
            ..Listed::new(name.to_owned(), is_current, self.game().map(|game| game.summary.clone()))
        }
    }

    pub(super) fn is_unread(&self) -> bool {
        matches!(self.content, Content::Unread)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        let Content::Game(game) = &self.content else { return None };
        Some(game)
    }
}

/// Lists what a game is known by: the record that it began as, and what it holds now.
pub(super) fn origins_of(name: &str, entry: &Entry) -> impl Iterator<Item = Origin> + use<> {
    let content = entry.game().map(|game| Origin::of_fingerprint(game.fingerprint));
    GameName::of(name).origin.into_iter().chain(content)
}

impl Content {
    pub(super) fn read(path: &Path) -> Content {
        dipan_record::read_saved(path).map_or(Content::NoGame, |file| Content::of(&file.first))
    }

    pub(super) fn of(record: &Record) -> Content {
        Content::with_summary(record, Summary::of(record))
    }

    /// Describes a record as its save will be read, once it has been imported from that file.
    pub(super) fn of_import(record: &Record, source_file: &str) -> Content {
        let source_file = Some(source_file.to_owned());
        Content::with_summary(record, Summary { source_file, ..Summary::of(record) })
    }

    fn with_summary(record: &Record, summary: Summary) -> Content {
        let seating = Seating::of(record);
        Content::Game(Box::new(Game { summary, seating, fingerprint: record.fingerprint() }))
    }
}
