//! How the pupils stand.

use dipan_engine::Rank;
use dipan_learn::ThemeCost;
use dipan_store::{Player, Progress, day_as_text};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::Desk;
use super::club::club_kyu;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PupilCard {
    pub(super) id: String,
    pub(super) name: String,
    /// The last day on which they played or practised, as `YYYY-MM-DD`.
    pub(super) last_active: Option<String>,
    /// The club rank, or else the rank from their games against the computer, if either is known.
    pub(super) rank: Option<Rank>,
    /// The kinds of mistake that have cost them most, the costliest first.
    pub(super) themes: Vec<ThemeCost>,
}

impl PupilCard {
    pub(super) fn of(player: &Player, progress: &Progress) -> PupilCard {
        PupilCard {
            id: player.id.to_string(),
            name: player.name.clone(),
            last_active: progress.last_active.map(day_as_text),
            rank: club_kyu(progress).map(Rank::from_kyu),
            themes: ThemeCost::costliest(progress),
        }
    }
}

impl Desk<'_> {
    /// Describes each pupil, in the order of their names. The removed ones are among them.
    pub(super) fn map_pupils<T: Send>(
        self,
        describe: impl Fn(&Player, &Progress) -> T + Sync,
    ) -> Vec<T> {
        let players = self.folder.players();
        let mut pupils: Vec<_> =
            players.all().iter().filter(|player| player.id != players.current().id).collect();
        pupils.sort_by_cached_key(|player| player.name.to_lowercase());
        pupils.into_par_iter().map(|player| describe(player, &self.progress_of(player))).collect()
    }
}
