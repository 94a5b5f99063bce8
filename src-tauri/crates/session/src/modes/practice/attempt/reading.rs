//! The part of an attempt that the solver judges: moves for which the exercise has no answer.

use dipan_fight::{Stake, Subject};
use dipan_learn::{AttemptOutcome, MoveToRead, ReadMove};
use dipan_rules::{Move, Position};

use super::{Answer, Attempt, Referee, ShownStep};
use crate::view::ReadingView;

impl Attempt {
    /// Whether the position on the board is one that the exercise's tree has no answers for.
    pub(super) fn is_beside_tree(&self) -> bool {
        matches!(self.referee, Referee::Solver | Referee::SparringPartner)
            && (!self.exercise.has_solution() || matches!(self.last_answer, Some(Answer::Read(_))))
    }

    pub(super) fn ask_solver(&mut self, before: Position, played: Option<Move>) {
        let authors_move = self.exercise.right_moves(self.node).next().map(Subject::SolvedBy);
        let subject =
            self.stake.clone().map(Subject::Stake).or(authors_move).unwrap_or(Subject::Unknown);
        let is_trial = self.referee == Referee::SparringPartner;
        self.table.move_to_read = Some(Box::new(MoveToRead { before, played, subject, is_trial }));
    }

    pub(super) fn take_solvers_verdict(&mut self, mut read: ReadMove) {
        if read.fate.is_some() {
            self.stake = read.stake.clone();
        }
        if self.shows_solution {
            self.read_solution = read;
            return;
        }
        if read.is_right.is_none() && !self.is_beside_tree() {
            // What the solver cannot judge is wrong, since the author has not given it.
            read.is_right = Some(false);
        }
        self.steps_to_show = read.line.iter().copied().map(ShownStep::Move).collect();
        self.last_answer = Some(Answer::Read(Box::new(read)));
    }

    /// Ends a fight against the solver when its reply has captured the stones.
    pub(super) fn end_if_captured(&mut self) {
        let Some(Answer::Read(read)) = &mut self.last_answer else { return };
        let board = self.table.game().position().board();
        let is_gone = |stake: &&Stake| read.goes_on && stake.left_on(board).is_none();
        if let Some(stake) = self.stake.as_ref().filter(is_gone) {
            read.is_right = Some(stake.defender != self.exercise.position().to_move());
            read.goes_on = false;
        }
    }

    pub(in crate::modes::practice) fn reading(&self) -> Option<ReadingView> {
        let (fate, certainty) = match &self.last_answer {
            _ if self.shows_solution => self.read_solution.fate?,
            Some(Answer::Read(read)) => read.fate?,
            _ => return None,
        };
        Some(ReadingView { fate, certainty, is_beside_file: self.exercise.has_solution() })
    }

    /// Returns `None` unless the stones that the solver has read about are gone.
    pub(super) fn capture_outcome(&self) -> Option<AttemptOutcome> {
        let position = self.table.game().position();
        let stake =
            self.stake.as_ref().filter(|stake| stake.left_on(position.board()).is_none())?;
        let count = position.prisoners()[!stake.defender];
        let is_own = stake.defender == self.exercise.position().to_move();
        Some(if is_own {
            AttemptOutcome::Lost { count }
        } else {
            AttemptOutcome::Captured { count }
        })
    }
}
