use dipan_store::Progress;
use serde::Serialize;
use strum::IntoEnumIterator;
use ts_rs::TS;

use crate::MistakeTheme;

const MOST_THEMES_LISTED: usize = 3;

/// The points that one kind of mistake has cost in the player's latest reviewed games.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct ThemeCost {
    pub theme: MistakeTheme,
    points: f32,
    /// The number of games in which the player made that kind of mistake.
    games: usize,
}

impl ThemeCost {
    pub fn costliest(progress: &Progress) -> Vec<ThemeCost> {
        let cost = |theme: MistakeTheme| {
            let name = theme.name();
            let losses = || progress.reviewed.iter().filter_map(|game| game.losses.get(&name));
            ThemeCost { theme, points: losses().sum(), games: losses().count() }
        };
        let mut costs: Vec<_> =
            MistakeTheme::iter().map(cost).filter(|cost| cost.games > 0).collect();
        costs.sort_by(|a, b| b.points.total_cmp(&a.points));
        costs.truncate(MOST_THEMES_LISTED);
        costs
    }
}
