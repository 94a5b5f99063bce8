//! The player's saved games: listing them, and changing one that is not on the board.

use std::path::PathBuf;

use dipan_net::Network;
use dipan_rules::{ByColor, Count};
use dipan_store::save_format::Seating;
use dipan_store::{DataFolder, Filter, Listed, Listing, Query, Shelf};
use dipan_territory::{MapShapes, Territory};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::saves;
use crate::drawn_map::has_land;
use crate::error::{SessionError, file_name};
use crate::game::Game;
use crate::game::state::NodeState;
use crate::jobs;
use crate::setup::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Games,
    Trash,
    /// The games in the file that was opened last.
    Collection,
}

/// One page of a list of games.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameList {
    /// The number of games on all pages.
    pub(super) total: usize,
    pub(super) games: Vec<ListedGame>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ListedGame {
    #[serde(flatten)]
    game: Listed,
    /// A record of a game that others played has no seats.
    seats: Option<ByColor<Seat>>,
}

impl From<Listing> for GameList {
    fn from(listing: Listing) -> GameList {
        GameList {
            total: listing.total,
            games: listing.games.into_iter().map(ListedGame::from).collect(),
        }
    }
}

impl From<Listed> for ListedGame {
    fn from(game: Listed) -> ListedGame {
        ListedGame { seats: game.seating.as_ref().and_then(seats_of), game }
    }
}

fn seats_of(seating: &Seating) -> Option<ByColor<Seat>> {
    Some(Seat::with_pairing(Seat::from_stored(&seating.seats())?, seating.pairing))
}

pub(crate) fn path_of(
    folder: &DataFolder,
    shelf: Shelf,
    id: &str,
) -> Result<PathBuf, SessionError> {
    folder.game_path(shelf, id).ok_or_else(|| SessionError::GameNotFound { file: id.to_owned() })
}

/// Lists the files of all the games that a search finds.
pub(crate) fn matching_paths(folder: &DataFolder, search: String, filter: &Filter) -> Vec<PathBuf> {
    let mut query = Query { search, skip: 0 };
    let mut paths = Vec::new();
    loop {
        let page = folder.list(Shelf::Games, &query, filter.clone(), None).games;
        if page.is_empty() {
            return paths;
        }
        query.skip += page.len();
        paths.extend(page.iter().filter_map(|game| folder.game_path(Shelf::Games, game.id())));
    }
}

/// Changes a saved game, and the other players' copies of it. Nothing is written, and `None` is
/// returned, if `change` returns false.
pub(crate) fn change_saved_game(
    folder: &DataFolder,
    path: PathBuf,
    change: impl FnOnce(&mut Game) -> bool,
) -> Result<Option<Game>, SessionError> {
    let unreadable = SessionError::GameUnreadable { file: file_name(&path) };
    let game = saves::read_and_watch_for_conflicts(folder, &path).ok_or(unreadable)?;
    let (mut game, file) = saves::merge_with_partners_copies(game, path, folder);
    if !change(&mut game) {
        return Ok(None);
    }
    let text = game.to_save_text();
    for path in file.paths() {
        folder.save_keeping_modified_time(path, text.clone());
    }
    folder.flush_or_fault()?;
    Ok(Some(game))
}

/// Draws the map of a game's last position. There is none for a game that has no land yet, or
/// that would not show its map on the board either.
pub(crate) fn thumbnail(
    game: &Game,
    network: Option<&Network>,
    is_fair: bool,
) -> Option<MapShapes> {
    if !game.may_show_map_in_picture(is_fair) {
        return None;
    }
    let NodeState { position, dead, .. } = game.final_state();
    let territory = match dead {
        Some(dead) => Territory::by_count(&position, &Count::new(&position, &dead)),
        None => jobs::territory(network, &position),
    };
    has_land(&position, &territory).then(|| MapShapes::of(position.board(), &territory))
}
