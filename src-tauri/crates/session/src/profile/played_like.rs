//! The rank that the player's latest games looked like.

use dipan_learn::{RankEvidence, RankRange};
use dipan_store::{JudgedGame, Progress};
use serde::Serialize;
use ts_rs::TS;

use super::Profile;

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct RecentRank {
    #[serde(flatten)]
    range: RankRange,
    /// The number of games that the estimate rests on.
    games: usize,
}

impl RecentRank {
    pub(crate) fn of(progress: &Progress) -> Option<RecentRank> {
        let evidence = |game: &JudgedGame| RankEvidence { kyu: game.kyu, weight: game.weight };
        let games: Vec<_> = progress.played_like.iter().map(evidence).collect();
        Some(RecentRank { range: RankRange::of(&games)?, games: games.len() })
    }
}

impl Profile {
    pub(crate) fn note_played_like(&mut self, id: String, evidence: RankEvidence) {
        // It is the latest even if the device's clock has been put back.
        let earliest = self.progress.played_like.last().map_or(0, |last| last.at.saturating_add(1));
        let at = self.now().timestamp_millis().max(earliest);
        let RankEvidence { kyu, weight } = evidence;
        self.progress_mut().add_judged(JudgedGame { id, at, kyu, weight });
    }
}
