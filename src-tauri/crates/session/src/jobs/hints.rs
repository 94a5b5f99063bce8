//! The best few moves, each with the map that it leads to, and what the best is for.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::purpose_of_best_move;
use dipan_rules::Position;

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::advice_key;
use crate::table::preview::{Advice, Hint};
use crate::table::slot::JobSlot;

const HINT_SEARCH_VISITS: u32 = 300;
const MOST_HINTS: usize = 3;

pub(super) struct FindHints(Position);

impl JobSpec for FindHints {
    const NAME: &str = "hint";
    const IS_BACKGROUND: bool = true;
    type Output = Advice;

    fn key(table: &Table) -> Option<impl Hash> {
        table.hints.is_wanted().then(|| advice_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<FindHints> {
        Some(FindHints(table.game().position().clone()))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let (result, purpose) = opponents.analyse(|analyst| {
            let result = analyst.analyse(&self.0, HINT_SEARCH_VISITS, cancel)?;
            purpose_of_best_move(analyst, &self.0, &result, cancel).map(|purpose| (result, purpose))
        })?;
        Ok(Advice {
            hints: Hint::all(&opponents.built_in_network(), &self.0, &result, MOST_HINTS),
            purpose,
        })
    }

    fn receive(hints: Self::Output, table: &mut Table, _: &mut Profile) {
        table.hints = JobSlot::Ready(hints);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.hints = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
