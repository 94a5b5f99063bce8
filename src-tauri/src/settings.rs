//! The store plugin loads `settings.json` and holds its values. It is kept from writing the file,
//! since its own save is not atomic and would replace a damaged file with an empty one.

use std::path::Path;
use std::sync::Arc;

use dipan_session::SettingsStore;
use dipan_store::{FileFault, StoredSettings};
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

pub(crate) struct PluginStore(Arc<Store<Wry>>);

impl PluginStore {
    /// The store starts empty. The host has it load the file once it has found the file usable.
    pub(crate) fn new(app: &AppHandle, path: &Path) -> tauri_plugin_store::Result<PluginStore> {
        let store = app
            .store_builder(path)
            .create_new()
            .disable_auto_save()
            .deserialize(|bytes| Ok(StoredSettings::parse(bytes)?.0.into_iter().collect()))
            .build()?;
        // The plugin saves every store that it still lists when the app exits.
        store.close_resource();
        Ok(PluginStore(store))
    }
}

impl SettingsStore for PluginStore {
    fn load(&mut self, _: &Path) -> Result<(), FileFault> {
        self.0.reload_ignore_defaults().map_err(|_| FileFault::Damaged)
    }

    fn set(&mut self, key: String, value: Value) {
        self.0.set(key, value);
    }

    fn entries(&self) -> Map<String, Value> {
        self.0.entries().into_iter().collect()
    }
}
