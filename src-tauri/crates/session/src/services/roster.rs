//! How all the device's players stand.

use std::path::PathBuf;

use chrono::{DateTime, FixedOffset};
use dipan_engine::Rank;
use dipan_learn::ThemeCost;
use dipan_store::{DataFolder, Player, Players, day_of};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::library::{GameList, ListedGame};
use crate::profile::{BoardRank, CourseTally, RecentRank, first_rank, progress_from, pupil};

const RECENT_GAMES_PER_PLAYER: usize = 5;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Roster {
    current: String,
    /// The players are listed in the order in which they were added.
    players: Vec<PlayerCard>,
    removed: Vec<RemovedPlayer>,
    can_undo_restore: bool,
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

/// `current_game` is the file of the game on the board.
pub(crate) fn of(
    folder: &DataFolder,
    players: &Players,
    current_game: Option<PathBuf>,
    now: DateTime<FixedOffset>,
) -> Roster {
    let card = |player: &Player| {
        let home = folder.home_of(player);
        // A file that cannot be read shows as a fault of saving.
        _ = folder.load_and_mend_facts(&home);
        let progress = &progress_from(&folder.facts(&home));
        let results =
            folder.latest_results(player, RECENT_GAMES_PER_PLAYER, current_game.as_deref());
        let GameList { total, games } = results.into();
        PlayerCard {
            id: player.id.to_string(),
            name: player.name.clone(),
            first_rank: first_rank(progress),
            boards: BoardRank::all(progress, day_of(now.date_naive())),
            played_like: RecentRank::of(progress),
            themes: ThemeCost::costliest(progress),
            recent: games,
            games: total,
            course: CourseTally::of(pupil(progress, day_of(now.date_naive()).into())),
        }
    };
    let removed = players.all().iter().filter(|player| player.is_removed);
    let removed = removed
        .map(|player| RemovedPlayer { id: player.id.to_string(), name: player.name.clone() });
    Roster {
        current: players.current().id.to_string(),
        players: players.all().par_iter().filter(|player| !player.is_removed).map(card).collect(),
        removed: removed.collect(),
        can_undo_restore: folder.can_undo_restore(),
    }
}
