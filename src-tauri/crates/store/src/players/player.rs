use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::name::is_same_name;
use crate::Key;

const MOST_ALIASES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The id is random, so that no two devices give out the same.
    pub id: Key,
    /// The name is empty until the player gives one.
    pub name: String,
    /// A removed player's files stay, so that they can be brought back.
    #[serde(default)]
    pub is_removed: bool,
    /// The first player's home is the data folder itself.
    #[serde(default)]
    pub(super) is_first: bool,
    /// The name was lost with a damaged list of players, and Dipan has made this one up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_lost_name: bool,
    /// The ids that other devices know them by.
    #[serde(default)]
    pub(super) aliases: BTreeSet<Key>,
}

impl Player {
    pub(super) fn new(name: String) -> Player {
        Player::with_id(Key(rand::random()), name)
    }

    pub(super) fn with_id(id: Key, name: String) -> Player {
        Player {
            id,
            name,
            is_removed: false,
            is_first: false,
            has_lost_name: false,
            aliases: BTreeSet::new(),
        }
    }

    /// Whether this player has that id, on this device or on another.
    pub fn has_id(&self, id: Key) -> bool {
        self.id == id || self.aliases.contains(&id)
    }

    pub fn has_other_device(&self) -> bool {
        !self.aliases.is_empty()
    }

    /// Whether the aliases are within the limit for a backup.
    pub(crate) fn is_within_alias_limit(&self) -> bool {
        self.aliases.len() <= MOST_ALIASES
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = Key> {
        self.aliases.iter().copied().chain([self.id])
    }

    pub(super) fn is_present_and_named(&self, name: &str) -> bool {
        !self.is_removed && is_same_name(&self.name, name)
    }
}
