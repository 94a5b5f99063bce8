//! The answer to the question whether a group is alive.

use std::hash::Hash;

use dipan_engine::{Cancel, search_thread_count};
use dipan_fight::{Answer, Budget};
use dipan_rules::{Point, Position};

use super::spec::JobSpec;
use crate::error::{Notice, SessionError};
use crate::opponents::{Opponents, StopReason};
use crate::profile::Profile;
use crate::table::Table;
use crate::table::keys::map_key;

pub(super) struct AnswerAboutGroup(Position, Point);

impl JobSpec for AnswerAboutGroup {
    const NAME: &str = "group";
    type Output = Option<Answer>;

    fn key(table: &Table) -> Option<impl Hash> {
        let question =
            table.group_question.as_ref().filter(|question| question.answer.is_none())?;
        Some((map_key(table.game().position()), question.stone))
    }

    fn new(table: &Table) -> Option<AnswerAboutGroup> {
        Some(AnswerAboutGroup(
            table.game().position().clone(),
            table.group_question.as_ref()?.stone,
        ))
    }

    fn run(self, opponents: &Opponents, cancel: &Cancel) -> Result<Self::Output, StopReason> {
        let is_cancelled = || cancel.check().is_err();
        let budget =
            Budget::of_positions(Answer::USUAL_POSITIONS).with_threads(search_thread_count());
        let answer = Answer::about(
            &opponents.built_in_network(),
            &self.0,
            self.1,
            budget.cancelled_by(&is_cancelled),
        );
        Ok(cancel.check().map(|()| answer)?)
    }

    fn receive(answer: Self::Output, table: &mut Table, _: &mut Profile) {
        match (&mut table.group_question, answer) {
            (Some(question), Some(answer)) => question.answer = Some(Box::new(answer)),
            (question, _) => *question = None,
        }
    }

    fn on_failure(table: &mut Table, problem: SessionError) -> Notice {
        table.group_question = None;
        Notice::Failed { problem }
    }
}
