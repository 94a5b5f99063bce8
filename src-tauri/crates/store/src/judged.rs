//! What a player's latest games tell of their rank, and of their mistakes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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

/// What a review found of a player's mistakes in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedGame {
    pub id: String,
    pub at: i64,
    /// The points lost, by the name of each theme.
    pub losses: BTreeMap<String, f32>,
}

pub(crate) trait Recent {
    /// Older ones are dropped, since players improve.
    const MOST: usize;

    fn id_and_time(&self) -> (&str, i64);
}

impl Recent for JudgedGame {
    const MOST: usize = 10;

    fn id_and_time(&self) -> (&str, i64) {
        (&self.id, self.at)
    }
}

impl Recent for ReviewedGame {
    const MOST: usize = 20;

    fn id_and_time(&self) -> (&str, i64) {
        (&self.id, self.at)
    }
}

/// Keeps the latest, oldest first, and each game as it was last judged.
pub(crate) fn join<T: Recent>(games: &mut Vec<T>, others: impl IntoIterator<Item = T>) {
    let mut all: Vec<_> = games.drain(..).chain(others).collect();
    all.sort_by_key(|game| game.id_and_time().1);
    for game in all.into_iter().rev() {
        let is_new = games.iter().all(|later| later.id_and_time().0 != game.id_and_time().0);
        if games.len() < T::MOST && is_new {
            games.push(game);
        }
    }
    games.reverse();
}
