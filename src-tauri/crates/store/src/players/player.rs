use std::collections::BTreeSet;
use std::fmt;
use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

const MOST_ALIASES: usize = 1000;

/// Random, so that no two devices give out the same. As text it is 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct PlayerId(u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// The name is empty until the player gives one.
    pub name: String,
    /// A removed player's files stay, so that they can be brought back.
    #[serde(default)]
    pub is_removed: bool,
    /// The first player's home is the data folder itself.
    #[serde(default)]
    pub(super) is_first: bool,
    /// The ids that other devices know them by.
    #[serde(default)]
    pub(super) aliases: BTreeSet<PlayerId>,
}

impl Player {
    pub(super) fn new(name: String) -> Player {
        Player::with_id(PlayerId(rand::random()), name)
    }

    pub(super) fn with_id(id: PlayerId, name: String) -> Player {
        Player { id, name, is_removed: false, is_first: false, aliases: BTreeSet::new() }
    }

    /// Whether this player has that id, on this device or on another.
    pub fn is(&self, id: PlayerId) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    /// Each device that they have been restored on adds one.
    pub(crate) fn has_few_aliases(&self) -> bool {
        self.aliases.len() <= MOST_ALIASES
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = PlayerId> {
        self.aliases.iter().copied().chain([self.id])
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        !self.is_removed && self.name.to_lowercase() == name.to_lowercase()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<PlayerId> for String {
    fn from(id: PlayerId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for PlayerId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<PlayerId, ParseIntError> {
        u64::from_str_radix(&text, 16).map(PlayerId)
    }
}
