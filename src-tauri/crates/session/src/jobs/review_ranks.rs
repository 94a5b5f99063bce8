//! The rank that each side of a reviewed game played like.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{MoveTraits, RankRange};
use dipan_record::NodeId;
use dipan_rules::{ByColor, Color};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::JobSlot;

pub(super) struct EstimateReviewedRanks {
    game: Game,
    end: NodeId,
}

impl JobSpec for EstimateReviewedRanks {
    const NAME: &str = "review ranks";
    const IS_BACKGROUND: bool = true;
    type Output = ByColor<Option<RankRange>>;

    fn key(table: &Table) -> Option<impl Hash> {
        table
            .played_like
            .is_idle()
            .then(|| Some((table.last_reviewed_node()?, table.maps.generation())))?
    }

    fn new(table: &Table) -> Option<EstimateReviewedRanks> {
        Some(EstimateReviewedRanks { game: table.game().clone(), end: table.last_reviewed_node()? })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let mut ranks = ByColor::from_fn(|_| None);
        for color in Color::BOTH {
            let traits =
                MoveTraits::of(opponents.networks(), self.game.record(), self.end, color, cancel)?;
            ranks[color] = traits
                .and_then(|traits| RankRange::of(&[traits.into()]))
                .filter(RankRange::is_telling);
        }
        Ok(ranks)
    }

    fn receive(ranks: Self::Output, table: &mut Table, _: &mut Profile) {
        table.played_like = JobSlot::Ready(ranks);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.played_like = JobSlot::Failed;
        Notice::Failed { problem }
    }
}
