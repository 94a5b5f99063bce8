//! The rank that the user played like, in the game that has just ended.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{MoveTraits, RankEvidence};
use dipan_record::NodeId;
use dipan_rules::Color;

use super::task::Task;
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

impl Task for OwnRank {
    const NAME: &str = "own rank";
    const IS_BACKGROUND: bool = true;
    /// With what tells the game from others.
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
        // By its opening, so that a game which is taken back and ends again counts once.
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
