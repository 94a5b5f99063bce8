//! The two lines of the move that is being explained, with a map after each of their moves.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::ExplainedMove;
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::advice_key;
use crate::table::preview::MappedReplay;
use crate::table::slot::JobSlot;

pub(super) struct PlayOutLines {
    before: Position,
    explained: ExplainedMove,
}

impl JobSpec for PlayOutLines {
    const NAME: &str = "replay";
    type Output = MappedReplay;

    fn key(table: &Table) -> Option<impl Hash> {
        let (explained, before) = table.replay.is_wanted().then(|| table.explained_move())??;
        Some((advice_key(&before), explained.point))
    }

    fn new(table: &Table) -> Option<PlayOutLines> {
        let (explained, before) = table.explained_move()?;
        Some(PlayOutLines { before, explained: explained.clone() })
    }

    fn run(self, opponents: &Opponents, _: &Cancel) -> Result<MappedReplay, StopReason> {
        Ok(MappedReplay::of(&opponents.built_in_network(), &self.before, &self.explained))
    }

    fn receive(replay: MappedReplay, table: &mut Table, _: &mut Profile) {
        table.replay = JobSlot::Ready(replay);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.replay = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
