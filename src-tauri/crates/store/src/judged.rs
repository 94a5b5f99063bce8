//! What a player's latest games tell of their rank.

use serde::{Deserialize, Serialize};

/// Older ones are dropped, since players improve.
const MOST_GAMES: usize = 10;

/// The rank that a player's moves in one game looked like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedGame {
    /// Tells the game from others, on any device.
    pub id: String,
    /// In milliseconds since 1970.
    pub at: i64,
    /// 1 dan is 0.
    pub kyu: f32,
    /// Its say beside other games.
    pub weight: f32,
}

/// Keeps the latest, oldest first, and each game as it was last judged.
pub(crate) fn join(games: &mut Vec<JudgedGame>, others: impl IntoIterator<Item = JudgedGame>) {
    let mut all: Vec<_> = games.drain(..).chain(others).collect();
    all.sort_by_key(|game| game.at);
    for game in all.into_iter().rev() {
        if games.len() < MOST_GAMES && games.iter().all(|later| later.id != game.id) {
            games.push(game);
        }
    }
    games.reverse();
}
