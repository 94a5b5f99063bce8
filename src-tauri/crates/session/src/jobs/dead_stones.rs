//! The dead stones and the open points, for a count.

use std::hash::Hash;

use dipan_engine::{Cancel, DeadStones};
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::position_key;
use crate::table::slot::JobSlot;

pub(super) struct FindDeadStones(Position);

impl JobSpec for FindDeadStones {
    const NAME: &str = "count";
    type Output = Box<DeadStones>;

    fn key(table: &Table) -> Option<impl Hash> {
        table.needs_dead_stones().then(|| position_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<FindDeadStones> {
        Some(FindDeadStones(table.game().position().clone()))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        Ok(Box::new(DeadStones::of(&opponents.built_in_network(), &self.0, cancel)?))
    }

    fn receive(found: Self::Output, table: &mut Table, _: &mut Profile) {
        table.dead_stones = JobSlot::Ready(found);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.dead_stones = JobSlot::Failed;
        table.set_count_shown(false);
        Notice::Failed { problem }
    }
}
