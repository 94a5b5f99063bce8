//! One attempt at one exercise.

use std::collections::VecDeque;

use dipan_learn::{AttemptOutcome, Exercise, Judgement, Task};
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Move, Point};

use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::table::Table;
use crate::table::slot::Slot;
use crate::view::PracticeStage as Stage;

pub(super) struct Attempt {
    pub(super) exercise: Exercise,
    pub(super) table: Table,
    /// The node of the exercise's tree from which the next move is judged.
    pub(super) node: NodeId,
    last_answer: Option<Answer>,
    moves_to_show: VecDeque<Move>,
    pub(super) shows_solution: bool,
    /// The points that the last move loses, if a search has judged it.
    pub(super) loss: Option<f32>,
}

enum Answer {
    Move { at: NodeId, played: Move, judgement: Judgement, is_line_legal: bool },
    Word(String),
}

impl Attempt {
    pub(super) fn new(exercise: Exercise, table_number: u32) -> Attempt {
        let table =
            Table::new(table_number, Game::import(Record::of_position(&exercise.position())));
        Attempt {
            exercise,
            table,
            node: Record::ROOT,
            last_answer: None,
            moves_to_show: VecDeque::new(),
            shows_solution: false,
            loss: None,
        }
    }

    /// Plays the exercise's first line for the pupil to watch.
    pub(super) fn demonstrate(&mut self) {
        let moves = self.exercise.solution().filter_map(|id| self.exercise.record()[id].played());
        self.moves_to_show = moves.map(|(_, played)| played).collect();
    }

    pub(super) fn stage(&self) -> Stage {
        let is_busy = self.table.reply.is_some() || !self.table.answer_evaluation.is_idle();
        match (&self.last_answer, self.is_right()) {
            _ if is_busy || !self.moves_to_show.is_empty() => Stage::Replying,
            (Some(Answer::Move { judgement: Judgement { next: Some(_), .. }, .. }), _) => {
                Stage::GoingOn
            }
            (_, None) => Stage::Asked,
            (_, Some(true)) => Stage::Solved,
            (_, Some(false)) => Stage::Failed,
        }
    }

    /// Returns whether the last answer was right, once that is known.
    pub(super) fn is_right(&self) -> Option<bool> {
        match self.last_answer.as_ref().filter(|_| self.table.answer_evaluation.is_idle())? {
            Answer::Move { judgement, .. } => Some(judgement.is_right),
            Answer::Word(word) => Some(self.exercise.right_answer().as_ref() == Some(word)),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.last_answer.is_some() || self.table.game().position().move_number() > 0
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Solved | Stage::Failed)
    }

    pub(super) fn is_question(&self) -> bool {
        self.exercise.right_answer().is_some()
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.exercise.task(self.node)
    }

    pub(super) fn answer(&mut self, word: String) -> Result<(), SessionError> {
        only_if(self.last_answer.is_none() && self.exercise.answers().contains(&word))?;
        self.last_answer = Some(Answer::Word(word));
        Ok(())
    }

    /// Plays the pupil's move. With `asks_search`, a move that is not in the tree is judged by a
    /// search.
    pub(super) fn play(&mut self, played: Move, asks_search: bool) -> Result<(), SessionError> {
        let (at, color) = (self.node, self.table.game().to_move());
        let is_known = self.exercise.has_move(at, color, played);
        if self.task() == Some(Task::Choose) && !is_known {
            return Err(SessionError::NotALetter);
        }
        self.table.change(|game| game.play(played))?;
        let mut judgement = self.exercise.judge(at, color, played);
        if asks_search && !is_known {
            judgement.line.clear();
            self.table.answer_evaluation = Slot::Wanted;
        }
        self.moves_to_show = judgement.line.iter().copied().collect();
        self.node = judgement.next.unwrap_or(at);
        self.last_answer = Some(Answer::Move { at, played, judgement, is_line_legal: true });
        self.shows_solution = false;
        Ok(())
    }

    /// Takes in a search's verdict, and hands the table the next move to show.
    pub(super) fn advance(&mut self) {
        if let Slot::Ready(evaluation) = self.table.answer_evaluation {
            self.table.answer_evaluation = Slot::Idle;
            self.moves_to_show.extend(evaluation.reply.filter(|_| !evaluation.is_as_good()));
            self.loss = Some(evaluation.loss);
            if let Some(Answer::Move { judgement, .. }) = &mut self.last_answer {
                judgement.is_right = evaluation.is_as_good();
            }
        }
        let Some(next) =
            self.table.reply.is_none().then(|| self.moves_to_show.pop_front()).flatten()
        else {
            return;
        };
        // A user's file may hold an illegal move or two passes, and the line ends there.
        let would_end = next == Move::Pass && self.table.game().position().passes() > 0;
        if self.table.game().check_move(next).is_ok() && !would_end {
            return self.table.reply = Some(next);
        }
        self.moves_to_show.clear();
        if let Some(Answer::Move { judgement, is_line_legal, .. }) = &mut self.last_answer {
            judgement.next = None;
            *is_line_legal = false;
        }
    }

    pub(super) fn outcome(&self) -> Option<AttemptOutcome> {
        match self.last_answer.as_ref().filter(|_| self.is_over())? {
            Answer::Move { at, played, judgement, is_line_legal: true } => {
                self.exercise.outcome(*at, *played, judgement, self.table.game().position())
            }
            _ => None,
        }
    }

    /// Returns the author's comment on the last move and what follows it, or else on the position.
    pub(super) fn comment(&self) -> String {
        match &self.last_answer {
            Some(Answer::Move { judgement, .. }) if !judgement.comment.is_empty() => {
                judgement.comment.clone()
            }
            _ => self.exercise.record()[Record::ROOT].comment(),
        }
    }

    /// Returns the author's marks on the last move shown, or else those of the starting position
    /// whose points have not changed.
    pub(super) fn marks(&self) -> Vec<(Point, Mark)> {
        let (record, start) = (self.exercise.record(), self.exercise.position());
        let last = match &self.last_answer {
            Some(Answer::Move { judgement, is_line_legal: true, .. })
                if self.stage() != Stage::Replying =>
            {
                judgement.last
            }
            _ => None,
        };
        if let Some(marks) =
            last.map(|id| record[id].marks(start.size())).filter(|marks| !marks.is_empty())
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

    /// Returns the corners of the shown part of the board, which grows to hold every move played.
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
