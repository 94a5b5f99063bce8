//! Lists of games, a page at a time.

use dipan_rules::ByColor;
use dipan_store::save_format::{Pairing, Seating};
use dipan_store::{Filter, Listing, Query, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Host;
use crate::error::SessionError;
use crate::setup::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Games,
    Trash,
    /// The games in the file that was opened last.
    Collection,
}

/// A [`Listing`] with each game's seats.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "Listing")]
pub struct GameList {
    /// On all pages.
    pub(super) total: usize,
    pub(super) games: Vec<Listed>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Listed {
    #[serde(flatten)]
    game: dipan_store::Listed,
    /// None for someone else's record.
    seats: Option<ByColor<Seat>>,
}

impl From<Listing> for GameList {
    fn from(listing: Listing) -> GameList {
        let seated = |game: dipan_store::Listed| Listed {
            seats: game.seating.as_ref().and_then(seats_of),
            game,
        };
        GameList { total: listing.total, games: listing.games.into_iter().map(seated).collect() }
    }
}

/// The other side of a room is listed as remote even after the game is over.
fn seats_of(seating: &Seating) -> Option<ByColor<Seat>> {
    let mut seats = Seat::from_stored(&seating.seats())?;
    if let Some(Pairing::Room(own)) = seating.pairing.filter(|_| seats == Seat::TWO_PEOPLE) {
        seats[!own] = Seat::Remote;
    }
    Some(seats)
}

impl Host {
    pub fn list(&self, list: List, query: &Query) -> Result<Listing, SessionError> {
        self.listing(list, query, Filter::default())
    }

    pub fn list_filtered(
        &self,
        list: List,
        query: &Query,
        filter: Filter,
    ) -> Result<GameList, SessionError> {
        self.listing(list, query, filter).map(GameList::from)
    }

    fn listing(&self, list: List, query: &Query, filter: Filter) -> Result<Listing, SessionError> {
        let (shelf, current) = match list {
            List::Games => (Shelf::Games, self.current_path()),
            List::Trash => (Shelf::Trash, None),
            List::Collection => return self.list_collection(query, filter),
        };
        Ok(self.folder().list_filtered(shelf, query, filter, current.as_deref()))
    }
}
