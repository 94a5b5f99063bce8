//! Reads the data folder's JSON files. One that cannot be used is set aside, and the user is told.

use std::path::Path;

use dipan_store::{DataFolder, FileFault, Players, StoredSettings};

use super::saves::set_aside;
use crate::error::Notice;

pub(crate) struct StoredFile<T> {
    /// It is `None` if the file is missing or unusable.
    pub(crate) content: Option<T>,
    /// It is false while an unusable file is still in the way.
    pub(crate) may_be_replaced: bool,
}

pub(crate) fn check_or_set_aside_settings(
    folder: &DataFolder,
    notices: &mut Vec<Notice>,
) -> StoredFile<()> {
    read(folder, &folder.settings_path(), StoredSettings::check, |fault, path| {
        notices.push(match fault {
            FileFault::Damaged => Notice::SettingsDamaged { path },
            FileFault::NewerFormat => Notice::SettingsTooNew { path },
        });
    })
}

pub(crate) fn read_or_set_aside_players(
    folder: &DataFolder,
    notices: &mut Vec<Notice>,
) -> StoredFile<Option<Players>> {
    read(folder, &folder.players_path(), Players::read, |fault, path| {
        notices.push(match fault {
            FileFault::Damaged => Notice::PlayersDamaged { path },
            FileFault::NewerFormat => Notice::PlayersTooNew { path },
        });
    })
}

fn read<T>(
    folder: &DataFolder,
    path: &Path,
    parse: fn(&Path) -> Result<T, FileFault>,
    report: impl FnOnce(FileFault, String),
) -> StoredFile<T> {
    match parse(path) {
        Ok(content) => {
            StoredFile { content: path.exists().then_some(content), may_be_replaced: true }
        }
        Err(fault) => {
            report(fault, set_aside(folder, path));
            StoredFile { content: None, may_be_replaced: !path.exists() }
        }
    }
}
