//! Sets of homework, which all the players of a device share. Who has been given a set, and how they
//! have answered it, is in each player's own facts.

mod file;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::file::{Answers, HandedInGame, HomeworkFault, HomeworkFile};
use crate::disk::create_parent_folder;
use crate::home::paths_in;
use crate::{DataFolder, Key, SaveFault, json, replace_file};

const HOMEWORK_FOLDER: &str = "homework";
const FORMAT: u64 = 1;

/// A named set of exercises. It never changes, so every answer to it keeps its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub name: String,
    /// The time at which it was set, in milliseconds since 1970.
    pub set_at: i64,
    /// The last day on which an answer is in time, counted from 1970.
    pub due: Option<i32>,
    pub items: Vec<HomeworkItem>,
}

/// One thing to do. A problem comes with its own text, so it outlives any change of its source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HomeworkItem {
    Lesson {
        id: String,
    },
    /// `id` is that of the built-in problem. A version that lacks it falls back on the text.
    BuiltIn {
        id: String,
        sgf: String,
    },
    /// `book` is the name that the book had.
    FromBook {
        book: String,
        sgf: String,
    },
    /// A position in which somebody went wrong. It holds no names and no other moves of the game.
    FromGame {
        sgf: String,
    },
    /// An opening drill, of which so many moves are given.
    Drill {
        sequence: String,
        given: usize,
    },
}

/// A set as this device keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredHomework {
    pub set: Homework,
    /// It was made at this device's desk, and did not only arrive as a file.
    pub is_set_here: bool,
    /// The desk lists it apart from the sets that are in use.
    pub is_put_away: bool,
}

impl Homework {
    pub const MOST_ITEMS: usize = 100;
    pub const MOST_NAME_CHARS: usize = 80;
    /// The days from 1970 to 9999.
    const DAYS: std::ops::Range<i32> = 0..2_932_897;

    /// The id is a checksum of the set, so all devices agree on it.
    pub fn id(&self) -> Key {
        Key::of(serde_json::to_vec(self).unwrap_or_default())
    }

    pub fn is_within_limits(&self) -> bool {
        (1..=Homework::MOST_ITEMS).contains(&self.items.len())
            && (1..=Homework::MOST_NAME_CHARS).contains(&self.name.chars().count())
            && !self.name.contains(char::is_control)
            && self.due.is_none_or(|day| Homework::DAYS.contains(&day))
    }
}

impl StoredHomework {
    pub(crate) fn to_json(&self) -> String {
        json::to_text(json::to_entries(self), FORMAT)
    }
}

impl DataFolder {
    /// Gives `None` if there is no such set, or if its file cannot be read.
    pub fn homework(&self, id: Key) -> Option<StoredHomework> {
        let stored: StoredHomework =
            json::read(&self.homework_path(id), FORMAT).and_then(json::from_entries).ok()?;
        stored.set.is_within_limits().then_some(stored)
    }

    /// Lists the device's sets with their ids, the latest first.
    pub fn all_homework(&self) -> Vec<(Key, StoredHomework)> {
        let ids = paths_in(&self.root.join(HOMEWORK_FOLDER))
            .filter_map(|path| Key::parse(path.file_name()?.to_str()?.strip_suffix(".json")?));
        let mut sets: Vec<_> = ids.filter_map(|id| Some((id, self.homework(id)?))).collect();
        sets.sort_by_key(|(id, stored)| std::cmp::Reverse((stored.set.set_at, *id)));
        sets
    }

    pub fn write_homework(&self, stored: &StoredHomework) -> Result<(), SaveFault> {
        self.write_now(&self.homework_path(stored.set.id()), |path| {
            create_parent_folder(path).and_then(|()| replace_file(path, stored.to_json()))
        })
    }

    pub(crate) fn homework_path(&self, id: Key) -> PathBuf {
        self.root.join(HOMEWORK_FOLDER).join(format!("{id}.json"))
    }
}
