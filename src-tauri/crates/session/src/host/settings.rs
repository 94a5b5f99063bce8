//! The settings file. A store loads and holds its values, and the data folder's writer saves them,
//! since that writer replaces a file whole or not at all.

use std::path::Path;

use dipan_store::{DataFolder, FileFault, Settings, StoredSettings};
use serde_json::{Map, Value};

use crate::error::Notice;
use crate::services::stored_files::check_or_set_aside_settings;

/// Loads and holds the settings. In the app this is tauri-plugin-store.
pub trait SettingsStore: Send {
    /// Replaces all that it holds by the file's entries.
    fn load(&mut self, path: &Path) -> Result<(), FileFault>;

    fn set(&mut self, key: String, value: Value);

    fn entries(&self) -> Map<String, Value>;
}

/// A program without Tauri holds the settings in a plain map.
impl SettingsStore for Map<String, Value> {
    fn load(&mut self, path: &Path) -> Result<(), FileFault> {
        StoredSettings::read(path).map(|stored| *self = stored.0)
    }

    fn set(&mut self, key: String, value: Value) {
        self.insert(key, value);
    }

    fn entries(&self) -> Map<String, Value> {
        self.clone()
    }
}

pub(super) struct SettingsFile {
    store: Box<dyn SettingsStore>,
    /// The changes that could not be written yet.
    unsaved: Map<String, Value>,
    /// The folder's lock epoch in which the file was read, if the file may be replaced.
    writable_in: Option<u64>,
    /// When the folder's JSON files were last read.
    pub(super) last_read: LastRead,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LastRead {
    Never,
    WithoutLock,
    InEpoch(u64),
}

impl SettingsFile {
    pub(super) fn new(store: Box<dyn SettingsStore>) -> SettingsFile {
        SettingsFile { store, unsaved: Map::new(), writable_in: None, last_read: LastRead::Never }
    }

    pub(super) fn settings(&self) -> Settings {
        StoredSettings(self.store.entries()).settings()
    }

    /// Reads the file, and lays the unsaved changes over it. Without a file, all is unsaved.
    pub(super) fn load(
        &mut self,
        folder: &DataFolder,
        epoch: Option<u64>,
        notices: &mut Vec<Notice>,
    ) {
        let file = check_or_set_aside_settings(folder, notices);
        self.writable_in = epoch.filter(|_| file.may_be_replaced);
        if file.content.is_none() {
            self.unsaved = self.store.entries();
        } else if self.store.load(&folder.settings_path()).is_err() {
            self.writable_in = None;
        }
        let unsaved = std::mem::take(&mut self.unsaved);
        self.change(unsaved, folder);
    }

    pub(super) fn change(&mut self, changes: Map<String, Value>, folder: &DataFolder) {
        for (key, value) in changes {
            self.store.set(key.clone(), value.clone());
            self.unsaved.insert(key, value);
        }
        // The file may be replaced only if the app has held the folder's lock since it read the file.
        let may_write = self.writable_in.is_some() && self.writable_in == folder.lock_epoch();
        if may_write && !std::mem::take(&mut self.unsaved).is_empty() {
            folder.save(folder.settings_path(), StoredSettings(self.store.entries()).into_json());
        }
    }
}
