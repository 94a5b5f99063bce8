//! The rank that the player's latest games looked like.

use dipan_learn::{RankEvidence, RankRange};
use dipan_store::{FactKind, PlayedLike, Progress};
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
        let evidence = |game: &PlayedLike| RankEvidence { kyu: game.kyu, weight: game.weight };
        let games: Vec<_> = progress.played_like.iter().map(evidence).collect();
        Some(RecentRank {
            range: RankRange::of(&games).filter(RankRange::is_telling)?,
            games: games.len(),
        })
    }
}

impl Profile {
    pub(crate) fn record_rank_estimate(&mut self, id: String, evidence: RankEvidence) {
        let RankEvidence { kyu, weight } = evidence;
        self.add_fact(FactKind::PlayedLike(PlayedLike { id, kyu, weight }));
    }
}
