//! Finding a backup's players among the device's.

use std::collections::BTreeMap;

use super::{Player, PlayerError, PlayerId, Players};

/// Who one of a backup's players is on this device.
#[derive(Clone, Debug)]
pub struct RestoredPlayer {
    pub player: Player,
    /// False if they were here already.
    pub is_new: bool,
}

impl Players {
    /// A guest is the player who shares an id with them, or else the one of the same name, or else
    /// a new one. The first new one takes the place of `vacant`, who has never done anything.
    /// After an error the players are only partly changed.
    pub fn admit(
        &mut self,
        guests: &[Player],
        mut vacant: Option<PlayerId>,
    ) -> Result<Vec<RestoredPlayer>, PlayerError> {
        let known = self.recognise(guests);
        vacant.take_if(|id| known.iter().flatten().any(|&place| self.players[place].id == *id));
        let mut places = Vec::new();
        for (guest, known) in guests.iter().zip(known) {
            let place = match known {
                Some(place) => place,
                None => self.make_place(guest, vacant.take_if(|_| !guest.is_removed)),
            };
            let name_is_free = self.numbered(&guest.name) == guest.name;
            let player = &mut self.players[place];
            let id = player.id;
            player.aliases.extend(guest.ids().filter(|&alias| alias != id));
            if player.name.is_empty() && name_is_free {
                player.name.clone_from(&guest.name);
            }
            if !guest.is_removed {
                self.bring_back(place)?;
            }
            places.push((place, known.is_none()));
        }
        let arrival = |(place, is_new): (usize, bool)| RestoredPlayer {
            player: self.players[place].clone(),
            is_new,
        };
        Ok(places.into_iter().map(arrival).collect())
    }

    /// Each guest's place, if they have one. A name never joins two guests.
    fn recognise(&self, guests: &[Player]) -> Vec<Option<usize>> {
        let numbered = self.players.iter().enumerate();
        let known: BTreeMap<_, _> =
            numbered.flat_map(|(place, player)| player.ids().map(move |id| (id, place))).collect();
        let by_id = |guest: &Player| guest.ids().find_map(|id| known.get(&id).copied());
        let mut places: Vec<_> = guests.iter().map(by_id).collect();
        for (number, guest) in guests.iter().enumerate().filter(|(_, guest)| !guest.is_removed) {
            let by_name = self.players.iter().position(|player| player.is_called(&guest.name));
            if places[number].is_none() && !places.contains(&by_name) {
                places[number] = by_name;
            }
        }
        places
    }

    /// A new player gets an id of this device's, since the id names their folder. They start as
    /// removed, and come in by the same checks as anyone who is brought back.
    fn make_place(&mut self, guest: &Player, vacant: Option<PlayerId>) -> usize {
        self.players.iter().position(|player| Some(player.id) == vacant).unwrap_or_else(|| {
            self.players.push(Player { is_removed: true, ..Player::new(guest.name.clone()) });
            self.players.len() - 1
        })
    }
}
