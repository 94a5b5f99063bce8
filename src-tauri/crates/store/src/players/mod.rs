//! Who shares the device.

mod file;
mod matching;
mod name;
mod player;
mod restoring;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(crate) use self::name::fits_as_name;
use self::name::{MOST_NAME_CHARS, tidy_name};
pub use self::player::Player;
use crate::Key;

/// This limit does not count the players who have been removed.
const MOST_PLAYERS: usize = 250;

/// `players.json`. There is always a current player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Players {
    current: Key,
    /// The players are listed in the order in which they were added.
    players: Vec<Player>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// Why the players stay as they were.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    #[error("a name has 1 to {limit} characters")]
    BadName { limit: usize },
    #[error("there is a player called {name} already")]
    NameTaken { name: String },
    #[error("there is no such player")]
    NotFound,
    #[error("the last player cannot be removed")]
    LastPlayer,
    #[error("a device holds {limit} players")]
    TooMany { limit: usize },
}

impl Default for Players {
    /// A new device has one player, who has no name.
    fn default() -> Players {
        let first = Player { is_first: true, ..Player::new(String::new()) };
        Players { current: first.id, players: vec![first], unknown: Map::new() }
    }
}

impl Players {
    pub fn current(&self) -> &Player {
        self.players.iter().find(|player| player.id == self.current).unwrap_or(&self.players[0])
    }

    /// This includes the players who have been removed.
    pub fn all(&self) -> &[Player] {
        &self.players
    }

    pub fn not_removed(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.is_removed)
    }

    /// Finds a player who has not been removed.
    pub fn get(&self, id: &str) -> Result<&Player, PlayerError> {
        self.not_removed().find(|player| player.id.to_string() == id).ok_or(PlayerError::NotFound)
    }

    /// The new player becomes the current one.
    pub fn add(&mut self, name: &str) -> Result<(), PlayerError> {
        let player = Player::new(self.validate_unused_name(name, None)?);
        self.check_player_limit()?;
        self.current = player.id;
        self.players.push(player);
        Ok(())
    }

    /// Adds a player without switching to them, and gives their id. A name that is taken gets a number.
    pub fn add_pupil(&mut self, name: &str) -> Result<Key, PlayerError> {
        let name = tidy_name(name);
        if name.is_empty() || !fits_as_name(&name) {
            return Err(PlayerError::BadName { limit: MOST_NAME_CHARS });
        }
        self.check_player_limit()?;
        let player = Player::new(self.unique_name(&name));
        let id = player.id;
        self.players.push(player);
        Ok(id)
    }

    /// Notes the id that the player has on another device.
    pub fn add_alias(&mut self, id: &str, alias: Key) -> Result<(), PlayerError> {
        let place = self.place(id)?;
        self.players[place].aliases.insert(alias);
        Ok(())
    }

    pub fn switch_to(&mut self, id: &str) -> Result<(), PlayerError> {
        self.current = self.get(id)?.id;
        Ok(())
    }

    pub fn rename(&mut self, id: &str, name: &str) -> Result<(), PlayerError> {
        let name = self.validate_unused_name(name, Some(self.get(id)?.id))?;
        let place = self.place(id)?;
        self.players[place].name = name;
        self.players[place].has_lost_name = false;
        Ok(())
    }

    /// If it is the current player, the first of the others takes over.
    pub fn remove(&mut self, id: &str) -> Result<(), PlayerError> {
        let place = self.place(id)?;
        let leaving = self.players[place].id;
        let other = self
            .not_removed()
            .find(|player| player.id != leaving)
            .ok_or(PlayerError::LastPlayer)?;
        if self.current == leaving {
            self.current = other.id;
        }
        self.players[place].is_removed = true;
        Ok(())
    }

    /// A name that has been taken in the meantime gets a number.
    pub fn restore(&mut self, id: &str) -> Result<(), PlayerError> {
        self.bring_back(self.place(id)?)
    }

    /// Takes a removed player out of the list for good.
    pub(super) fn erase(&mut self, id: &str) -> Result<Player, PlayerError> {
        let place = Some(self.place(id)?).filter(|&place| self.players[place].is_removed);
        Ok(self.players.remove(place.ok_or(PlayerError::NotFound)?))
    }

    fn bring_back(&mut self, place: usize) -> Result<(), PlayerError> {
        if self.players[place].is_removed {
            self.check_player_limit()?;
            self.players[place].name = self.unique_name(&self.players[place].name);
            self.players[place].is_removed = false;
        }
        Ok(())
    }

    fn place(&self, id: &str) -> Result<usize, PlayerError> {
        self.players
            .iter()
            .position(|player| player.id.to_string() == id)
            .ok_or(PlayerError::NotFound)
    }

    fn check_player_limit(&self) -> Result<(), PlayerError> {
        let has_room = self.not_removed().count() < MOST_PLAYERS;
        has_room.then_some(()).ok_or(PlayerError::TooMany { limit: MOST_PLAYERS })
    }

    fn validate_unused_name(&self, name: &str, owner: Option<Key>) -> Result<String, PlayerError> {
        let name = tidy_name(name);
        if name.is_empty() || !fits_as_name(&name) {
            return Err(PlayerError::BadName { limit: MOST_NAME_CHARS });
        }
        match self
            .players
            .iter()
            .find(|player| player.is_present_and_named(&name) && Some(player.id) != owner)
        {
            Some(holder) => Err(PlayerError::NameTaken { name: holder.name.clone() }),
            None => Ok(name),
        }
    }

    /// Gives the name if it is free, and else adds the lowest number that makes it so.
    fn unique_name(&self, name: &str) -> String {
        let (mut free, mut number) = (name.to_owned(), 1);
        while self.players.iter().any(|player| player.is_present_and_named(&free)) {
            number += 1;
            let ending = format!(" {number}");
            let stem: String = name.chars().take(MOST_NAME_CHARS - ending.len()).collect();
            free = (stem + &ending).trim_start().to_owned();
        }
        free
    }
}
