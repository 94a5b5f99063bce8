//! The map of a listed game.

use dipan_net::Network;
use dipan_rules::Count;
use dipan_store::Shelf;
use dipan_territory::{Land, Owner, Territory};

use super::step::caught;
use super::{Host, List, autosave};
use crate::error::SessionError;
use crate::game::Game;
use crate::game::state::State;
use crate::jobs;

impl Host {
    /// That of the game's last position, worked out on the caller's thread. There is none for a game
    /// that is gone, has no land yet, or would not show its map on the board either.
    pub fn thumbnail(&self, list: List, id: &str) -> Result<Option<Land>, SessionError> {
        caught(|| Ok(self.listed_game(list, id).and_then(|game| self.land_of(&game))))
    }

    fn listed_game(&self, list: List, id: &str) -> Option<Game> {
        let shelf = match list {
            List::Games => Shelf::Games,
            List::Trash => Shelf::Trash,
            List::Collection => return self.game_of_collection(id),
        };
        autosave::read(&self.path_of(shelf, id.to_owned()).ok()?).0.ok()
    }

    fn land_of(&self, game: &Game) -> Option<Land> {
        let settings = self.settings();
        let is_withheld = settings.fair_game && game.record().details().result.is_empty();
        if is_withheld || !game.may_show_map() || game.capture_goal().is_some() {
            return None;
        }
        let State { position, dead, .. } = game.final_state();
        let reads = settings.reading_map && Network::can_play_on(position.size());
        let territory = match dead {
            Some(dead) => Territory::by_count(&position, &Count::new(&position, &dead)),
            None => jobs::territory(reads.then(|| self.opponents().judge()), &position),
        };
        let is_claimed = position.size().points().any(|at| territory.owner(at) != Owner::Contested);
        is_claimed.then(|| Land::of(position.board(), &territory))
    }
}
