//! How good an answer to one of the user's own mistakes is.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::MoveEvaluation;
use dipan_rules::{Move, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::slot::JobSlot;

pub(super) struct EvaluateExerciseAnswer {
    before: Position,
    played: Move,
}

impl JobSpec for EvaluateExerciseAnswer {
    const NAME: &str = "attempt";
    const REPORTS_REPLACEMENTS: bool = true;
    type Output = MoveEvaluation;

    fn key(table: &Table) -> Option<impl Hash> {
        table.answer_evaluation.is_wanted().then(|| table.game().cursor())
    }

    fn new(table: &Table) -> Option<EvaluateExerciseAnswer> {
        let (before, played) = table.game().state().last_move_and_prior_position()?;
        Some(EvaluateExerciseAnswer { before, played })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<MoveEvaluation, StopReason> {
        opponents.explain(cancel, |explainer| explainer.evaluate(&self.before, self.played))
    }

    fn receive(evaluation: MoveEvaluation, table: &mut Table, _: &mut Profile) {
        table.answer_evaluation = JobSlot::Ready(evaluation);
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.answer_evaluation = JobSlot::Idle;
        Notice::Failed { problem }
    }
}
