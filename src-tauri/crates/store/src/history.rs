//! A rating over time.

use std::collections::BTreeSet;

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

/// The start of the year 9999, in milliseconds since 1970.
const LATEST_TIME: i64 = 253_370_764_800_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub elo: f32,
    pub games: u32,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedGame {
    /// In milliseconds since 1970. It also tells the game from others, on any device.
    pub at: i64,
    pub elo_before: f32,
    pub elo_after: f32,
}

/// `YYYY-MM-DD` by the local calendar, for milliseconds since 1970.
pub fn local_day(millis: i64) -> String {
    let time = DateTime::from_timestamp_millis(millis.clamp(0, LATEST_TIME)).unwrap_or_default();
    time.with_timezone(&Local).format("%F").to_string()
}

/// Joins what two devices know of one board, and gives the standing that follows. Each game counts
/// once, and the rating is that of the device that played last.
pub(crate) fn join(
    (own, history): (Option<Standing>, &mut Vec<RatedGame>),
    (other, others): (Option<Standing>, &[RatedGame]),
) -> Option<Standing> {
    let times = |games: &[RatedGame]| games.iter().map(|game| game.at).collect::<BTreeSet<_>>();
    let (own_times, other_times) = (times(history), times(others));
    history.extend(others.iter().filter(|game| !own_times.contains(&game.at)));
    history.sort_by_key(|game| game.at);

    let games_with = |standing: Option<Standing>, more: usize| {
        standing.map_or(0, |standing| standing.games).saturating_add(more as u32)
    };
    let news = other_times.difference(&own_times).count();
    // The player has started afresh since all of the other's games.
    if own.is_none() && news == 0 && !own_times.is_empty() {
        return None;
    }
    let games =
        games_with(own, news).max(games_with(other, own_times.difference(&other_times).count()));
    let is_other_later = match (own_times.last(), other_times.last()) {
        (None, None) => games_with(other, 0) > games_with(own, 0),
        (own_last, other_last) => other_last > own_last,
    };
    let latest = if is_other_later { other.or(own) } else { own.or(other) };
    latest.map(|standing| Standing { games, ..standing })
}
