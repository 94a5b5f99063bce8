//! The user's question why a move is good or bad, and the explanation that is on the board.

use dipan_learn::{ExplainedMove, position_before};
use dipan_rules::{Move, Point, Position};

use super::slot::JobSlot;
use super::{MoveQuestion, Table};
use crate::error::SessionError;

impl Table {
    /// Gives the move at the cursor, with the position before it.
    pub(crate) fn move_at_cursor(&self) -> Option<(Position, Move)> {
        let (record, cursor) = (self.game.record(), self.game.cursor());
        let (_, played) = record[cursor].played()?;
        Some((position_before(record, cursor), played))
    }

    /// Asks about the move at the cursor. If the review has found its reason, that is the answer.
    pub(crate) fn ask_why(&mut self) -> Result<(), SessionError> {
        let (before, played) = self.move_at_cursor().ok_or(SessionError::NotAllowedNow)?;
        let answer = self
            .lesson_at_cursor()
            .filter(|lesson| lesson.is_good() || lesson.explanation.theme.is_some())
            .cloned();
        self.ask(MoveQuestion { before, played, is_about_cursor: true, answer });
        Ok(())
    }

    /// Asks about a stone that is played next, or else `is_instead` of the move that is explained.
    pub(crate) fn ask_why_not(
        &mut self,
        point: Point,
        is_instead: bool,
    ) -> Result<(), SessionError> {
        let before = match &self.move_question {
            _ if !is_instead => self.game.position().clone(),
            Some(question) => question.before.clone(),
            None => self.move_at_cursor().ok_or(SessionError::NotAllowedNow)?.0,
        };
        before.check(before.to_move(), point)?;
        self.ask(MoveQuestion {
            before,
            played: Move::Place(point),
            is_about_cursor: false,
            answer: None,
        });
        Ok(())
    }

    /// Gives the answer to the user's question, or else the review's lesson at the cursor, with the
    /// position before its move.
    pub(crate) fn explained_move(&self) -> Option<(&ExplainedMove, Position)> {
        match &self.move_question {
            Some(question) => Some((question.answer.as_ref()?, question.before.clone())),
            None => Some((self.lesson_at_cursor()?, self.move_at_cursor()?.0)),
        }
    }

    /// Takes the question and the replay of its lines off the board.
    pub(crate) fn close_explanation(&mut self) {
        self.move_question = None;
        self.replay = JobSlot::Idle;
    }

    fn ask(&mut self, question: MoveQuestion) {
        self.hints = JobSlot::Idle;
        self.group_question = None;
        self.replay = JobSlot::Idle;
        self.move_question = Some(Box::new(question));
    }
}
