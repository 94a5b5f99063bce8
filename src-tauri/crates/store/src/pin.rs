//! The PIN of the teacher's desk. It keeps a child from a slip, and is no security: its checksum is
//! quickly undone, and deleting its file takes it away.

use std::path::PathBuf;

use serde_json::Map;

use crate::{DataFolder, Key, SaveFault, json, replace_file};

const FORMAT: u64 = 1;
const PIN_KEY: &str = "pin";

impl DataFolder {
    /// Gives the PIN's checksum. A file that cannot be read counts as no PIN.
    pub fn pin(&self) -> Option<Key> {
        Key::parse(json::read(&self.desk_path(), FORMAT).ok()?.get(PIN_KEY)?.as_str()?)
    }

    pub fn set_pin(&self, checksum: Option<Key>) -> Result<(), SaveFault> {
        let entries = Map::from_iter([(PIN_KEY.to_owned(), checksum.map(String::from).into())]);
        self.write_now(&self.desk_path(), |path| replace_file(path, json::to_text(entries, FORMAT)))
    }

    fn desk_path(&self) -> PathBuf {
        self.root.join("desk.json")
    }
}
