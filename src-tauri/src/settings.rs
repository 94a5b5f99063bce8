//! `settings.json`. The store plugin loads it and holds its values, but is kept from writing it:
//! its own save is not atomic, and would replace a damaged file with an empty one.

use std::sync::Arc;

use dipan_session::{Host, Problem};
use dipan_store::{Settings, StoredSettings};
use parking_lot::Mutex;
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

pub(crate) struct SettingsFile {
    /// The lock makes a change and its save one step, so that saves queue in order.
    store: Mutex<Arc<Store<Wry>>>,
    host: Host,
    /// False if an unusable file is still in the way. Changes then last until the app closes.
    is_writable: bool,
}

impl SettingsFile {
    pub(crate) fn open(app: &AppHandle, host: Host) -> tauri_plugin_store::Result<SettingsFile> {
        let is_writable = host.vet_settings();
        let mut builder = app
            .store_builder(host.folder().settings_path())
            .disable_auto_save()
            .deserialize(|bytes| Ok(StoredSettings::parse(bytes)?.0.into_iter().collect()));
        if !is_writable {
            builder = builder.create_new();
        }
        let store = builder.build()?;
        // The plugin saves every store that it still lists when the app exits.
        store.close_resource();
        host.configure(&stored(&store).settings());
        Ok(SettingsFile { store: Mutex::new(store), host, is_writable })
    }

    pub(crate) fn get(&self) -> Settings {
        stored(&self.store.lock()).settings()
    }

    pub(crate) fn change(&self, changes: Map<String, Value>) -> Result<Settings, Problem> {
        if let Some((key, _)) = changes.iter().find(|(key, value)| !Settings::accepts(key, value)) {
            return Err(Problem::BadSetting { key: key.clone() });
        }
        let store = self.store.lock();
        changes.into_iter().for_each(|(key, value)| store.set(key, value));
        if self.is_writable {
            let folder = self.host.folder();
            folder.save(folder.settings_path(), stored(&store).into_json());
        }
        let settings = stored(&store).settings();
        self.host.configure(&settings);
        Ok(settings)
    }
}

fn stored(store: &Store<Wry>) -> StoredSettings {
    StoredSettings(store.entries().into_iter().collect())
}
