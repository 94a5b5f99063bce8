//! A game between two of the device's players.

use chrono::NaiveDate;
use dipan_rules::{ByColor, Color};
use dipan_store::Player;
use dipan_store::save_format::Pairing;

use super::Game;
use crate::error::SessionError;
use crate::setup::{Seat, Setup};

impl Game {
    /// Starts a game between two of the device's players. The setup's seats are ignored.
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

    /// Gives the player's colour, if this is a game between them and another of the device's players.
    pub(crate) fn color_of(&self, player: &Player) -> Option<Color> {
        self.pairing.filter(|pairing| matches!(pairing, Pairing::Players(_)))?.color_of(player)
    }
}
