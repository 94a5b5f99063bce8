//! The two lines of the mistake at the cursor, with a map after each of their moves.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::{Mistake, position_before};
use dipan_record::{NodeId, Record};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::preview::Why;
use crate::table::slot::Slot;

pub(super) struct ShowWhy {
    record: Record,
    node: NodeId,
    mistake: Mistake,
}

impl JobSpec for ShowWhy {
    const NAME: &str = "why";
    type Output = Why;

    fn key(table: &Table) -> Option<impl Hash> {
        table.why.is_wanted().then(|| table.game().cursor())
    }

    fn new(table: &Table) -> Option<ShowWhy> {
        let (record, node) = (table.game().record().clone(), table.game().cursor());
        Some(ShowWhy { record, node, mistake: table.mistake_at_cursor()?.clone() })
    }

    fn run(self, opponents: &Opponents, _: &Cancel) -> Result<Why, Stop> {
        Ok(Why::of(&opponents.judge(), &position_before(&self.record, self.node), &self.mistake))
    }

    fn receive(why: Why, table: &mut Table, _: &mut Profile) {
        table.why = Slot::Ready(why);
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.why = Slot::Idle;
        Notice::Failed { problem }
    }
}
