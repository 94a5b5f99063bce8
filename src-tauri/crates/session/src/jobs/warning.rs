//! Whether the user has stones that the teacher could now take, so that it can warn them first.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_rules::{Point, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::advice_key;
use crate::table::slot::JobSlot;

pub(super) struct FindStoneInDanger(Position);

impl JobSpec for FindStoneInDanger {
    const NAME: &str = "warning";
    const IS_BACKGROUND: bool = true;
    type Output = Option<Point>;

    fn key(table: &Table) -> Option<impl Hash> {
        let is_wanted = table.stone_in_danger.is_wanted() && table.game().awaits_move();
        is_wanted.then(|| advice_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<FindStoneInDanger> {
        Some(FindStoneInDanger(table.game().position().clone()))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Option<Point>, StopReason> {
        opponents.explain(cancel, |explainer| explainer.stone_in_danger(&self.0))
    }

    fn receive(stone: Option<Point>, table: &mut Table, _: &mut Profile) {
        table.stone_in_danger = JobSlot::Ready(stone);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.stone_in_danger = JobSlot::Failed;
        Notice::Failed { problem }
    }
}
