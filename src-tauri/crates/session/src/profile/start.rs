//! What a player is offered at the start, from their last game or the rank that they gave.

use dipan_engine::Rank;
use dipan_store::save_format::StoredSetup;
use serde::Deserialize;

use super::Profile;
use super::matching::NOVICE_RANK;
use super::ranks::first_rank;
use crate::setup::Setup;

/// Each pair is a rank in kyu and a number of lines. A player of that rank or stronger starts on that board.
const FIRST_BOARDS: [(f32, usize); 2] = [(14.0, 19), (18.0, 13)];

impl Profile {
    /// Only a beginner gets the note on the map, since a stronger player knows what territory is.
    pub(crate) fn needs_map_explained(&self) -> bool {
        let is_beginner =
            first_rank(&self.progress).is_none_or(|rank| rank.kyu() >= NOVICE_RANK.kyu());
        is_beginner && !self.progress.has_seen_map
    }

    /// Gives the choices of the user's last new game. Records that they have only looked at do not
    /// affect it.
    pub(crate) fn next_setup(&self) -> Setup {
        let last =
            StoredSetup::deserialize(&self.progress.last_setup).ok().and_then(Setup::from_stored);
        last.filter(|setup| setup.validated_rules().is_ok()).unwrap_or_else(|| self.first_setup())
    }

    /// Someone who has given a rank beyond a beginner's starts on the board that such players use.
    fn first_setup(&self) -> Setup {
        let kyu = first_rank(&self.progress).map_or(f32::MAX, Rank::kyu);
        match FIRST_BOARDS.into_iter().find(|&(weakest, _)| kyu <= weakest) {
            Some((_, side)) => Setup { columns: side, rows: side, ..Setup::default() },
            None => Setup::default(),
        }
    }
}
