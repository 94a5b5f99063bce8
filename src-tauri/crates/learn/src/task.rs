//! What an exercise asks.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// `docs/lessons.md` says how each one is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    // The rules judge these after one move.
    TakeLiberty,
    Atari,
    CaptureNow,
    Breathe,
    LeaveNoAtari,
    SpoilEye,
    KeepSeki,
    Enclose,
    Pass,
    TakeCorner,
    // The solver proves these.
    #[serde(alias = "fight", alias = "ladder")]
    Capture,
    Save,
    Kill,
    Live,
    Ko,
    Connect,
    Cut,
    /// One of the lettered points.
    Choose,
    // These are answered in words.
    CountLiberties,
    CountLand,
    MayPlay,
    IsRealEye,
    IsCaught,
    Whose,
    IsAlive,
    WhoLeads,
    IsOver,
}

impl Task {
    /// The solver proves it.
    pub(crate) fn is_fight(self) -> bool {
        use Task::*;
        matches!(self, Capture | Save | Kill | Live | Ko | Connect | Cut)
    }
}

/// A unit variant as it is stored, such as `take_liberty`.
pub(crate) fn name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

pub(crate) fn from_name<T: DeserializeOwned>(name: String) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
