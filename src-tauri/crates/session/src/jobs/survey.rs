//! The dead stones and the open points, for a count.

use std::hash::Hash;

use dipan_engine::{Cancel, DeadStones};
use dipan_rules::Position;

use super::task::Task;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::{Table, position_key};

pub(super) struct Survey(Position);

impl Task for Survey {
    const NAME: &str = "count";
    type Output = Box<DeadStones>;

    fn key(table: &Table) -> Option<impl Hash> {
        table.wants_survey().then(|| position_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<Survey> {
        Some(Survey(table.game().position().clone()))
    }

    fn run(self, _: &Opponents, cancel: &Cancel) -> Result<Self::Output, Stop> {
        Ok(Box::new(DeadStones::of(&self.0, cancel)?))
    }

    fn receive(survey: Self::Output, table: &mut Table, _: &mut Profile) {
        table.set_survey(Some(survey));
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.set_survey(None);
        table.show_count(false);
        Notice::Failed { problem }
    }
}
