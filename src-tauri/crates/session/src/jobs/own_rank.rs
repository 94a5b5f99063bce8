//! The rank that the user played like, in the game that has just ended.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{MoveTraits, RankEvidence};
use dipan_record::NodeId;
use dipan_rules::Color;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;

pub(super) struct EstimateOwnRank {
    game: Game,
    color: Color,
    end: NodeId,
}

impl JobSpec for EstimateOwnRank {
    const NAME: &str = "own rank";
    const IS_BACKGROUND: bool = true;
    /// The output holds an id of the game, and what its moves say about the user's rank.
    type Output = Option<(String, RankEvidence)>;

    fn key(table: &Table) -> Option<impl Hash> {
        table.unjudged.first().map(|game| game.position().board().hash())
    }

    fn new(table: &Table) -> Option<EstimateOwnRank> {
        let game = table.unjudged.first()?;
        let (color, end) = game.users_color_and_end_node()?;
        Some(EstimateOwnRank { game: game.clone(), color, end })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let record = self.game.record();
        let traits = MoveTraits::of(opponents.networks(), record, self.end, self.color, cancel)?;
        Ok(traits.map(|traits| (self.game.progress_log_id(), traits.into())))
    }

    fn receive(judged: Self::Output, table: &mut Table, profile: &mut Profile) {
        table.unjudged.remove(0);
        if let Some((id, evidence)) = judged {
            profile.record_rank_estimate(id, evidence);
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.unjudged.clear();
        Notice::Failed { problem }
    }
}
