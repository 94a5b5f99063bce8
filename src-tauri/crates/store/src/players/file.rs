//! The players on disk.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::{Player, PlayerError, Players};
use crate::home::paths_in;
use crate::json::{self, FileFault};
use crate::{DataFolder, Home, Key, SaveFault, replace_file};

const FORMAT: u64 = 1;
const PLAYER_HOMES_FOLDER: &str = "players";

impl Players {
    /// `None` if there is no file, as in a folder from before there were players.
    pub fn read(path: &Path) -> Result<Option<Players>, FileFault> {
        let entries = json::read(path, FORMAT)?;
        if entries.is_empty() {
            return Ok(None);
        }
        let read: Players = json::from_entries(entries)?;
        let ids: BTreeSet<_> = read.players.iter().map(|player| player.id).collect();
        let is_sound = ids.len() == read.players.len()
            && read.players.iter().filter(|player| player.is_first).count() <= 1
            && read.not_removed().any(|player| player.id == read.current);
        is_sound.then_some(Some(read)).ok_or(FileFault::Damaged)
    }

    /// Makes whoever lives in that player's home the current one, since the screen shows their game.
    pub fn keep_as_current(&mut self, shown: &Player) {
        let is_same =
            |player: &Player| if shown.is_first { player.is_first } else { player.id == shown.id };
        let place = self.players.iter().position(is_same).unwrap_or_else(|| {
            self.players.push(shown.clone());
            self.players.len() - 1
        });
        self.players[place].is_removed = false;
        self.current = self.players[place].id;
    }

    /// Adds the players that only `known` has, since another program has written an older list.
    pub fn add_missing_from(&mut self, known: &Players) {
        for player in known.all() {
            let is_same = |own: &Player| own.id == player.id || (own.is_first && player.is_first);
            if !self.players.iter().any(is_same) {
                self.players
                    .push(Player { name: self.unique_name(&player.name), ..player.clone() });
            }
        }
    }

    fn to_json(&self) -> String {
        json::to_text(json::to_entries(self), FORMAT)
    }
}

impl DataFolder {
    pub fn players_path(&self) -> PathBuf {
        self.root.join("players.json")
    }

    /// One player without a name, until [`set_players`](DataFolder::set_players) says otherwise.
    pub fn players(&self) -> Players {
        self.players.lock().clone()
    }

    /// Writes nothing. From now on, games and progress are those of the current player.
    pub fn set_players(&self, players: Players) {
        *self.players.lock() = players;
    }

    /// Gives the folder of the current player's files.
    pub fn home(&self) -> Home {
        self.home_of(self.players.lock().current())
    }

    pub fn home_of(&self, player: &Player) -> Home {
        let own = || self.root.join(PLAYER_HOMES_FOLDER).join(player.id.to_string());
        Home(if player.is_first { self.root.clone() } else { own() })
    }

    /// Adds a player for each home that has none, with a number for a name.
    pub fn add_players_for_orphan_homes(&self, players: &mut Players) {
        let id_of = |Home(path): Home| Key::parse(path.file_name()?.to_str()?);
        for id in self.homes_in_players_folder().filter_map(id_of).collect::<BTreeSet<_>>() {
            if players.players.iter().all(|player| player.id != id) {
                let name = players.unique_name("");
                players.players.push(Player { has_lost_name: true, ..Player::with_id(id, name) });
            }
        }
    }

    /// Has the background writer save the players.
    pub fn save_players(&self, players: &Players) {
        self.save(self.players_path(), players.to_json());
    }

    /// Writes the file at once. An existing file that cannot be read is never replaced.
    pub fn write_players(&self, players: &Players) -> Result<(), SaveFault> {
        self.write_now(&self.players_path(), |path| {
            Players::read(path).map_err(io::Error::other)?;
            replace_file(path, players.to_json())
        })
    }

    /// Erases a removed player's games and progress for good, and takes them out of `players`.
    pub fn erase_player<E: From<PlayerError> + From<SaveFault>>(
        &self,
        players: &mut Players,
        id: &str,
    ) -> Result<(), E> {
        let player = players.erase(id)?;
        self.forget_last_restore()?;
        Ok(self.erase_home(&player)?)
    }

    pub(crate) fn erase_home(&self, player: &Player) -> Result<(), SaveFault> {
        let home = self.home_of(player);
        let paths = if player.is_first { home.own_paths().to_vec() } else { vec![home.0.clone()] };
        self.erase(&home, &paths)?;
        self.fact_logs.lock().remove(&home);
        Ok(())
    }

    pub(crate) fn homes_in_players_folder(&self) -> impl Iterator<Item = Home> + use<> {
        paths_in(&self.root.join(PLAYER_HOMES_FOLDER)).filter(|path| path.is_dir()).map(Home)
    }
}
