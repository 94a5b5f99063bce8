//! Taking a backup's players into the device's list, and out again.

use super::name::tidy_name;
use super::{Player, PlayerError, Players};
use crate::Key;

impl Players {
    /// Finds the player who shares an id with one from a backup. A name proves nothing, since two
    /// people can have the same one.
    pub fn find_by_shared_id(&self, guest: &Player) -> Option<&Player> {
        self.players.iter().find(|player| guest.ids().any(|id| player.has_id(id)))
    }

    /// Joins a backup's player with the one whose id is `same_as`, or else adds them.
    pub fn merge_or_add(
        &mut self,
        guest: &Player,
        same_as: Option<Key>,
    ) -> Result<Player, PlayerError> {
        let place = match same_as {
            Some(id) => self.place(&id.to_string())?,
            None => {
                // They start as removed, and come in by the same checks as anyone who is brought back.
                let name = tidy_name(&guest.name);
                self.players.push(Player { is_removed: true, ..Player::with_id(guest.id, name) });
                self.players.len() - 1
            }
        };
        let player = &self.players[place];
        if (player.name.is_empty() || player.has_lost_name)
            && !guest.name.is_empty()
            && player.name != guest.name
        {
            self.players[place].name = self.unique_name(&tidy_name(&guest.name));
            self.players[place].has_lost_name = guest.has_lost_name;
        }
        let id = self.players[place].id;
        self.players[place].aliases.extend(guest.ids().filter(|&alias| alias != id));
        if !guest.is_removed {
            self.bring_back(place)?;
        }
        Ok(self.players[place].clone())
    }

    /// Takes back what a restore did, which turned the list from `before` into `after`. A player
    /// whom it added stays if `has_data` says that they have played since.
    pub(crate) fn undo_restore(
        &mut self,
        before: &Players,
        after: &Players,
        has_data: impl Fn(&Player) -> bool,
    ) {
        let find = |list: &Players, id| list.players.iter().find(|player| player.id == id).cloned();
        self.players.retain_mut(|player| match (find(before, player.id), find(after, player.id)) {
            (None, Some(_)) => has_data(player),
            (Some(old), Some(restored)) if *player == restored => {
                *player = old;
                true
            }
            (Some(old), _) => {
                player.aliases = old.aliases;
                true
            }
            (None, None) => true,
        });
        if !self.not_removed().any(|player| player.id == self.current) {
            self.keep_as_current(before.current());
        }
    }
}
