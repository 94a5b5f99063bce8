//! The rank that the user played like, in the game that has just ended.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{MoveTraits, RankEvidence};
use dipan_record::NodeId;
use dipan_rules::Color;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::game::Game;
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::Slot;

pub(super) struct OwnRank {
    game: Game,
    color: Color,
    end: NodeId,
}

impl JobSpec for OwnRank {
    const NAME: &str = "own rank";
    const IS_BACKGROUND: bool = true;
    /// The output holds an id of the game, and what its moves say about the user's rank.
    type Output = Option<(String, RankEvidence)>;

    fn key(table: &Table) -> Option<impl Hash> {
        table.game().own_finished_side().filter(|_| table.own_rank.is_wanted())
    }

    fn new(table: &Table) -> Option<OwnRank> {
        let (color, end) = table.game().own_finished_side()?;
        Some(OwnRank { game: table.game().clone(), color, end })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, Stop> {
        let record = self.game.record();
        // The game is identified by its opening, so that it counts once even if it is taken back
        // and ends again.
        let opening = record.position_after(MoveTraits::FEWEST_MOVES).board().hash();
        let traits = MoveTraits::of(opponents.networks(), record, self.end, self.color, cancel)?;
        Ok(traits.map(|traits| (format!("{opening:x}"), traits.into())))
    }

    fn receive(judged: Self::Output, table: &mut Table, profile: &mut Profile) {
        table.own_rank = Slot::Ready(());
        if let Some((id, evidence)) = judged {
            profile.note_played_like(id, evidence);
        }
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.own_rank = Slot::Failed;
        Notice::Failed { problem }
    }
}
