use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::json::{self, FileFault};

const FORMAT: u64 = 1;

/// The user's preferences. Only the front end uses the private fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    /// A language tag, or none to follow the system.
    pub language: Option<String>,
    theme: Theme,
    /// The network draws the map. When this is off, the distance map is shown.
    pub reading_map: bool,
    mask: bool,
    border: bool,
    heat_map: bool,
    coordinates: bool,
    move_numbers: bool,
    liberty_aids: bool,
    situation_bar: bool,
    lead_graph: bool,
    group_marks: bool,
    change_line: bool,
    pub group_numbers: bool,
    pub liberty_counts: bool,
    pub eye_marks: bool,
    pub ladder_marks: bool,
    /// A move that loses more points than this is offered back. 0 is off.
    pub teaching_threshold: u8,
    /// The teacher says what its moves do.
    pub explain_moves: bool,
    /// Hides all that tells who is ahead, without changing the toggles above.
    pub fair_game: bool,
    /// Overrides the toggles above without changing them.
    beginner_mode: bool,
    panel: bool,
    mask_opacity: f64,
    border_width: f64,
    zoom_and_pan: bool,
    /// Whether a move needs a second tap. With `None`, it does only for a finger on small cells.
    confirm_moves: Option<bool>,
    sound: bool,
    /// The user's name, as the other side of a room sees it.
    name: String,
    /// The path of the user's own network, in KataGo's format.
    pub network_file: Option<String>,
    /// A GTP engine, and how many seconds it may take to answer.
    pub engine_program: Option<String>,
    pub engine_arguments: Vec<String>,
    pub engine_patience: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
enum Theme {
    Classic,
    Wood,
    Dark,
    ColorBlind,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::Classic,
            reading_map: true,
            mask: true,
            border: true,
            heat_map: false,
            coordinates: true,
            move_numbers: false,
            liberty_aids: true,
            situation_bar: true,
            lead_graph: true,
            group_marks: true,
            change_line: false,
            group_numbers: false,
            liberty_counts: false,
            eye_marks: false,
            ladder_marks: false,
            teaching_threshold: 0,
            explain_moves: true,
            fair_game: false,
            beginner_mode: false,
            panel: true,
            mask_opacity: 0.5,
            border_width: 2.0,
            zoom_and_pan: false,
            confirm_moves: None,
            sound: true,
            name: String::new(),
            network_file: None,
            engine_program: None,
            engine_arguments: Vec::new(),
            engine_patience: 60,
        }
    }
}

impl Settings {
    /// These settings as the keys of `settings.json`.
    pub fn entries(&self) -> Map<String, Value> {
        json::to_entries(self)
    }

    /// Whether `key` is a setting and `value` is of its type.
    pub fn accepts(key: &str, value: &Value) -> bool {
        let alone = Value::Object(Map::from_iter([(key.to_owned(), value.clone())]));
        Settings::default().entries().contains_key(key) && Settings::deserialize(alone).is_ok()
    }
}

/// Everything in `settings.json`, keys that this version does not know included.
pub struct StoredSettings(pub Map<String, Value>);

impl StoredSettings {
    pub const FILE: &str = "settings.json";

    /// Whether the file is missing or fit to be loaded and later replaced.
    pub fn check(path: &Path) -> Result<(), FileFault> {
        json::read(path, FORMAT).map(drop)
    }

    /// A missing file has no entries.
    pub fn read(path: &Path) -> Result<StoredSettings, FileFault> {
        json::read(path, FORMAT).map(StoredSettings)
    }

    pub fn parse(bytes: &[u8]) -> Result<StoredSettings, FileFault> {
        json::parse(bytes).map(StoredSettings)
    }

    /// A key that is missing or has an unusable value takes its default.
    pub fn settings(mut self) -> Settings {
        self.0.retain(|key, value| Settings::accepts(key, value));
        Settings::deserialize(Value::Object(self.0)).unwrap_or_default()
    }

    pub fn into_json(self) -> String {
        json::to_text(self.0, FORMAT)
    }
}
