//! The best few moves, each with the map that it leads to, and what the best is for.

use std::hash::Hash;

use dipan_engine::{Cancel, Suggestion};
use dipan_learn::Advice;
use dipan_rules::{Move, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::advice_key;
use crate::table::preview::{Hint, Hints};
use crate::table::slot::JobSlot;

const MOST_HINTS: usize = 3;

pub(super) struct FindHints(Position);

impl JobSpec for FindHints {
    const NAME: &str = "hint";
    const IS_BACKGROUND: bool = true;
    type Output = Hints;

    fn key(table: &Table) -> Option<impl Hash> {
        table.hints.is_wanted().then(|| advice_key(table.game().position()))
    }

    fn new(table: &Table) -> Option<FindHints> {
        Some(FindHints(table.game().position().clone()))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let Advice { mut moves, explanation } =
            opponents.explain(cancel, |explainer| explainer.advise(&self.0))?;
        if moves.is_empty() {
            let played = Move::Pass;
            moves.push(Suggestion { played, visits: 0, black_lead: 0.0, variation: vec![played] });
        }
        let moves = Hint::all(&opponents.built_in_network(), &self.0, &moves, MOST_HINTS);
        Ok(Hints { moves, explanation })
    }

    fn receive(hints: Self::Output, table: &mut Table, _: &mut Profile) {
        table.hints = JobSlot::Ready(hints);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.hints = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
