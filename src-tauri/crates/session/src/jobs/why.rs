//! The answer to the question why a move is good or bad.

use std::hash::Hash;

use dipan_engine::Cancel;
use dipan_learn::ExplainedMove;
use dipan_rules::{Move, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::advice_key;

pub(super) struct ExplainMove {
    before: Position,
    played: Move,
}

impl JobSpec for ExplainMove {
    const NAME: &str = "why";
    const IS_BACKGROUND: bool = true;
    type Output = ExplainedMove;

    fn key(table: &Table) -> Option<impl Hash> {
        let question = table.move_question.as_ref().filter(|question| question.answer.is_none())?;
        Some((advice_key(&question.before), question.played.point()))
    }

    fn new(table: &Table) -> Option<ExplainMove> {
        let question = table.move_question.as_ref()?;
        Some(ExplainMove { before: question.before.clone(), played: question.played })
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<ExplainedMove, StopReason> {
        opponents.explain(cancel, |explainer| explainer.why(&self.before, self.played))
    }

    fn receive(explained: ExplainedMove, table: &mut Table, _: &mut Profile) {
        if let Some(question) = &mut table.move_question {
            question.answer = Some(explained);
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.close_explanation();
        Notice::Failed { problem }
    }
}
