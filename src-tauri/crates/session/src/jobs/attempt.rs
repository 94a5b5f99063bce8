//! How good an answer to one of the user's own mistakes is.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::MoveEvaluation;
use dipan_rules::{Move, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, Stop};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::Slot;

pub(super) struct JudgeAttempt {
    before: Position,
    played: Move,
}

impl JobSpec for JudgeAttempt {
    const NAME: &str = "attempt";
    const ASKS_ANALYST: bool = true;
    type Output = MoveEvaluation;

    fn key(table: &Table) -> Option<impl Hash> {
        table.answer_evaluation.is_wanted().then(|| table.game().cursor())
    }

    fn new(table: &Table) -> Option<JudgeAttempt> {
        let (before, played) = table.game().state().last_move_and_prior_position()?;
        Some(JudgeAttempt { before, played })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<MoveEvaluation, Stop> {
        opponents.analyse(|analyst| MoveEvaluation::of(analyst, &self.before, self.played, cancel))
    }

    fn receive(evaluation: MoveEvaluation, table: &mut Table, _: &mut Profile) {
        table.answer_evaluation = Slot::Ready(evaluation);
    }

    fn give_up(table: &mut Table, problem: SessionError) -> Notice {
        table.answer_evaluation = Slot::Idle;
        Notice::Failed { problem }
    }
}
