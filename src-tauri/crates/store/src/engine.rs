//! Where an attached engine works. KataGo, for one, writes its logs and its tuning there.

use std::fs;
use std::path::PathBuf;

use crate::DataFolder;

/// The settings screen passes this file name to KataGo as its `-config`.
const KATAGO_CONFIG: &str = "dipan-katago.cfg";

impl DataFolder {
    /// Makes the folder if it can. A configuration that the user has edited stays as it is.
    pub fn prepare_engine_folder(&self) -> PathBuf {
        let folder = self.root.join("engine");
        let config = folder.join(KATAGO_CONFIG);
        // An engine that misses either says so itself.
        if fs::create_dir_all(&folder).is_ok() && !config.exists() {
            _ = crate::replace_file(&config, include_str!("katago.cfg"));
        }
        folder
    }
}
