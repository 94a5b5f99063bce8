//! One go at one exercise.

use std::collections::VecDeque;

use dipan_learn::{Exercise, Judgement, Outcome, Task};
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Move, Point};

use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::table::Table;
use crate::table::slot::Slot;
use crate::view::PracticeStage as Stage;

pub(super) struct Go {
    pub(super) exercise: Exercise,
    pub(super) table: Table,
    /// Where in the exercise the next move is judged from.
    pub(super) at: NodeId,
    last: Option<Answer>,
    /// The moves that are still to be shown.
    waiting: VecDeque<Move>,
    pub(super) shows_solution: bool,
    /// What the last move loses, if a search has judged it.
    pub(super) loss: Option<f32>,
}

enum Answer {
    Move { at: NodeId, played: Move, judgement: Judgement, is_whole: bool },
    Word(String),
}

impl Go {
    pub(super) fn new(exercise: Exercise, table_number: u32) -> Go {
        let table =
            Table::new(table_number, Game::import(Record::of_position(&exercise.position())));
        let waiting = VecDeque::new();
        Go {
            exercise,
            table,
            at: Record::ROOT,
            last: None,
            waiting,
            shows_solution: false,
            loss: None,
        }
    }

    /// Plays the first line by itself.
    pub(super) fn demonstrate(&mut self) {
        let moves = self.exercise.solution().filter_map(|id| self.exercise.record()[id].played());
        self.waiting = moves.map(|(_, played)| played).collect();
    }

    pub(super) fn stage(&self) -> Stage {
        let is_busy = self.table.reply.is_some() || !self.table.answer_evaluation.is_idle();
        match (&self.last, self.is_right()) {
            _ if is_busy || !self.waiting.is_empty() => Stage::Replying,
            (Some(Answer::Move { judgement: Judgement { next: Some(_), .. }, .. }), _) => {
                Stage::GoingOn
            }
            (_, None) => Stage::Asked,
            (_, Some(true)) => Stage::Solved,
            (_, Some(false)) => Stage::Failed,
        }
    }

    /// Of the last answer, once that is known.
    pub(super) fn is_right(&self) -> Option<bool> {
        match self.last.as_ref().filter(|_| self.table.answer_evaluation.is_idle())? {
            Answer::Move { judgement, .. } => Some(judgement.is_right),
            Answer::Word(word) => Some(self.exercise.right_answer().as_ref() == Some(word)),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.last.is_some() || self.table.game().position().move_number() > 0
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Solved | Stage::Failed)
    }

    pub(super) fn is_in_words(&self) -> bool {
        self.exercise.right_answer().is_some()
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.exercise.task(self.at)
    }

    pub(super) fn answer(&mut self, word: String) -> Result<(), SessionError> {
        only_if(self.last.is_none() && self.exercise.answers().contains(&word))?;
        self.last = Some(Answer::Word(word));
        Ok(())
    }

    /// With `asks_search`, a move that the tree lacks is judged by a search.
    pub(super) fn play(&mut self, played: Move, asks_search: bool) -> Result<(), SessionError> {
        let (at, color) = (self.at, self.table.game().to_move());
        let is_known = self.exercise.knows(at, color, played);
        if self.task() == Some(Task::Choose) && !is_known {
            return Err(SessionError::NotALetter);
        }
        self.table.change(|game| game.play(played))?;
        let mut judgement = self.exercise.judge(at, color, played);
        if asks_search && !is_known {
            judgement.line.clear();
            self.table.answer_evaluation = Slot::Wanted;
        }
        self.waiting = judgement.line.iter().copied().collect();
        self.at = judgement.next.unwrap_or(at);
        self.last = Some(Answer::Move { at, played, judgement, is_whole: true });
        self.shows_solution = false;
        Ok(())
    }

    /// Takes in a search's verdict, and hands the table the next move to show.
    pub(super) fn advance(&mut self) {
        if let Slot::Ready(appraisal) = self.table.answer_evaluation {
            self.table.answer_evaluation = Slot::Idle;
            self.waiting.extend(appraisal.reply.filter(|_| !appraisal.is_as_good()));
            self.loss = Some(appraisal.loss);
            if let Some(Answer::Move { judgement, .. }) = &mut self.last {
                judgement.is_right = appraisal.is_as_good();
            }
        }
        let Some(next) = self.table.reply.is_none().then(|| self.waiting.pop_front()).flatten()
        else {
            return;
        };
        // A file may hold an illegal move, or two passes, and nothing can follow from that.
        let would_end = next == Move::Pass && self.table.game().position().passes() > 0;
        if self.table.game().check_move(next).is_ok() && !would_end {
            return self.table.reply = Some(next);
        }
        self.waiting.clear();
        if let Some(Answer::Move { judgement, is_whole, .. }) = &mut self.last {
            (judgement.next, *is_whole) = (None, false);
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.last.as_ref().filter(|_| self.is_over())? {
            Answer::Move { at, played, judgement, is_whole: true } => {
                self.exercise.outcome(*at, *played, judgement, self.table.game().position())
            }
            _ => None,
        }
    }

    /// The author's words on the last move and what follows it, or else on the position.
    pub(super) fn comment(&self) -> String {
        match &self.last {
            Some(Answer::Move { judgement, .. }) if !judgement.comment.is_empty() => {
                judgement.comment.clone()
            }
            _ => self.exercise.record()[Record::ROOT].comment(),
        }
    }

    /// The author's marks on the last move shown, or else those of the position, as far as they
    /// still stand on what they marked.
    pub(super) fn marks(&self) -> Vec<(Point, Mark)> {
        let (record, start) = (self.exercise.record(), self.exercise.position());
        let last = match &self.last {
            Some(Answer::Move { judgement, is_whole: true, .. })
                if self.stage() != Stage::Replying =>
            {
                judgement.last
            }
            _ => None,
        };
        if let Some(marks) =
            last.map(|id| record[id].marks(start.size())).filter(|it| !it.is_empty())
        {
            return marks;
        }
        let (board, mut marks) =
            (self.table.game().position().board(), record[Record::ROOT].marks(start.size()));
        marks.retain(|(at, mark)| {
            start.board().stone(*at) == board.stone(*at) || matches!(mark, Mark::Label(_))
        });
        marks
    }

    /// It grows to hold every move that has been played.
    pub(super) fn frame(&self) -> [Point; 2] {
        let position = self.table.game().position();
        let played = position.moves().filter_map(|(_, played)| played.point());
        played.fold(self.exercise.frame(), |[first, last], at| {
            let corner = |old: Point, pick: fn(usize, usize) -> usize| {
                position.size().point(pick(old.x(), at.x()), pick(old.y(), at.y())).unwrap_or(old)
            };
            [corner(first, usize::min), corner(last, usize::max)]
        })
    }
}
