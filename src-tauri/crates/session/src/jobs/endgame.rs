//! The solver's verdict on a move in an endgame that is being played out.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{EndgameMove, EndgameVerdict};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::JobSlot;

pub(super) struct JudgeEndgameMove(EndgameMove);

impl JobSpec for JudgeEndgameMove {
    const NAME: &str = "endgame";
    type Output = Option<EndgameVerdict>;

    fn key(table: &Table) -> Option<impl Hash> {
        Some((table.game().cursor(), table.endgame_move.as_ref()?.played))
    }

    fn new(table: &Table) -> Option<JudgeEndgameMove> {
        table.endgame_move.as_deref().cloned().map(JudgeEndgameMove)
    }

    fn run(self, _: &Opponents, _: &Cancel) -> Result<Self::Output, StopReason> {
        Ok(self.0.judge())
    }

    fn receive(verdict: Self::Output, table: &mut Table, _: &mut Profile) {
        table.endgame_move = None;
        table.endgame_verdict = verdict.map_or(JobSlot::Failed, JobSlot::Ready);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.endgame_move = None;
        table.endgame_verdict = JobSlot::Failed;
        Notice::Failed { problem }
    }
}
