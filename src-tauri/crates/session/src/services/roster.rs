//! How all the device's players stand.

use std::path::PathBuf;

use chrono::{DateTime, FixedOffset};
use dipan_engine::Rank;
use dipan_store::{DataFolder, Player, Players, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::library::{GameList, ListedGame};
use crate::profile::{BoardRank, CourseTally, RecentRank, ThemeCost, first_rank};

const RECENT_GAMES: usize = 5;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Roster {
    current: String,
    /// The players are listed in the order in which they were added.
    players: Vec<PlayerCard>,
    removed: Vec<RemovedPlayer>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct PlayerCard {
    id: String,
    name: String,
    /// The rank from the experience that the player declared. It holds on every board that is not
    /// in `boards`.
    first_rank: Option<Rank>,
    boards: Vec<BoardRank>,
    /// The rank that the moves of the player's latest finished games look like.
    played_like: Option<RecentRank>,
    /// The kinds of mistake that have cost the player most, the costliest first.
    themes: Vec<ThemeCost>,
    /// The last games that have a result, the latest first.
    recent: Vec<ListedGame>,
    /// The number of games in the player's list.
    games: usize,
    #[serde(flatten)]
    course: CourseTally,
}

#[derive(Clone, Debug, Serialize, TS)]
struct RemovedPlayer {
    id: String,
    name: String,
}

/// `current_progress` is the current player's, and `current_game` the file of the game on the board.
pub(crate) fn of(
    folder: &DataFolder,
    players: &Players,
    current_progress: &Progress,
    current_game: Option<PathBuf>,
    now: DateTime<FixedOffset>,
) -> Roster {
    let card = |player: &Player| {
        // A file that cannot be read is dealt with when its player next takes over.
        let progress = &match player.id == players.current().id {
            true => current_progress.clone(),
            false => Progress::read(&folder.home_of(player).progress_path()).unwrap_or_default(),
        };
        let results = folder.latest_results(player, RECENT_GAMES, current_game.as_deref());
        let GameList { total, games } = results.into();
        PlayerCard {
            id: player.id.to_string(),
            name: player.name.clone(),
            first_rank: first_rank(progress),
            boards: BoardRank::all(progress, now.timestamp_millis()),
            played_like: RecentRank::of(progress),
            themes: ThemeCost::costliest(progress),
            recent: games,
            games: total,
            course: CourseTally::of(progress),
        }
    };
    let removed = players.all().iter().filter(|player| player.is_removed);
    let removed = removed
        .map(|player| RemovedPlayer { id: player.id.to_string(), name: player.name.clone() });
    Roster {
        current: players.current().id.to_string(),
        players: players.present().map(card).collect(),
        removed: removed.collect(),
    }
}
