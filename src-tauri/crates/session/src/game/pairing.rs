//! A game that belongs to players of the device: one between two of them, or one that was given to them.

use chrono::NaiveDate;
use dipan_record::{Details, Record};
use dipan_rules::{ByColor, Color};
use dipan_store::save_format::Pairing;
use dipan_store::{Key, Player};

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

    /// A game against the computer or in a room is the current player's own.
    pub(crate) fn can_be_given(&self) -> bool {
        self.persons_color_against_computer().is_none()
            && !matches!(self.pairing, Some(Pairing::Room(_)))
    }

    /// Says which of the device's players had each side. A side without a name takes its player's.
    pub(crate) fn given_to(mut self, owners: ByColor<Option<&Player>>) -> Game {
        for color in Color::BOTH {
            if let (None, Some(owner)) = (self.record.player(color), owners[color]) {
                self.record.set_player(color, Some(&owner.name));
            }
        }
        let ids = ByColor::from_fn(|color| owners[color].map_or(Key(0), |owner| owner.id));
        self.pairing = owners.black.or(owners.white).map(|_| Pairing::Players(ids));
        self
    }

    pub(crate) fn owner_ids(&self) -> Option<ByColor<Key>> {
        if let Some(Pairing::Players(ids)) = self.pairing { Some(ids) } else { None }
    }

    /// Gives the game to hand in. It keeps the name and rank of that side and of the computer, and no others.
    pub(crate) fn without_others_names(&self, own: Option<Color>) -> Record {
        let (mut record, is_kept) = (self.exported_record(), |color| {
            own == Some(color) || self.played.seats[color].is_computer()
        });
        let mut details = record.details();
        if !is_kept(Color::Black) {
            details = Details { black: String::new(), black_rank: String::new(), ..details };
        }
        if !is_kept(Color::White) {
            details = Details { white: String::new(), white_rank: String::new(), ..details };
        }
        record.set_details(details);
        record
    }

    /// Gives the player's colour, if the game is between players of the device or was given to them.
    pub(crate) fn color_of(&self, player: &Player) -> Option<Color> {
        self.pairing.filter(|pairing| matches!(pairing, Pairing::Players(_)))?.color_of(player)
    }
}
