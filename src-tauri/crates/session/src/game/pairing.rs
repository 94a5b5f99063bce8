//! A game between two of the device's players.

use chrono::NaiveDate;
use dipan_rules::{ByColor, Color};
use dipan_store::Player;
use dipan_store::save_format::Pairing;

use super::Game;
use crate::error::SessionError;
use crate::setup::{Seat, Setup};

impl Game {
    /// The setup's seats do not matter.
    pub(crate) fn of_players(
        choices: &Setup,
        players: ByColor<&Player>,
        date: NaiveDate,
    ) -> Result<Game, SessionError> {
        let setup = Setup { seats: Seat::TWO_PEOPLE, matches_level: false, ..choices.clone() };
        let mut game = Game::new(&setup, date)?;
        for color in Color::BOTH {
            let name = Some(players[color].name.as_str()).filter(|name| !name.is_empty());
            game.record.set_player(color, name);
        }
        game.pairing = Some(Pairing::Players(ByColor::from_fn(|color| players[color].id)));
        Ok(game)
    }

    /// Whether the player is one of those two.
    pub(crate) fn is_shared_with(&self, player: &Player) -> bool {
        matches!(self.pairing, Some(both @ Pairing::Players(_)) if both.color_of(player).is_some())
    }
}
