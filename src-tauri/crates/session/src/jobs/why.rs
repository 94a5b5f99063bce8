//! The two lines of the mistake at the cursor, with a map after each of their moves.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{Mistake, position_before};
use dipan_record::{NodeId, Record};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::preview::Why;
use crate::table::slot::JobSlot;

pub(super) struct ComputeMistakeLines {
    record: Record,
    node: NodeId,
    mistake: Mistake,
}

impl JobSpec for ComputeMistakeLines {
    const NAME: &str = "why";
    type Output = Why;

    fn key(table: &Table) -> Option<impl Hash> {
        table.why.is_wanted().then(|| table.game().cursor())
    }

    fn new(table: &Table) -> Option<ComputeMistakeLines> {
        let (record, node) = (table.game().record().clone(), table.game().cursor());
        Some(ComputeMistakeLines { record, node, mistake: table.mistake_at_cursor()?.clone() })
    }

    fn run(self, opponents: &Opponents, _: &Cancel) -> Result<Why, StopReason> {
        Ok(Why::of(
            &opponents.built_in_network(),
            &position_before(&self.record, self.node),
            &self.mistake,
        ))
    }

    fn receive(why: Why, table: &mut Table, _: &mut Profile) {
        table.why = JobSlot::Ready(why);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.why = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
