//! One attempt at one exercise.

mod endgame;
mod play_out;
mod reading;

use std::collections::VecDeque;

use dipan_fight::Stake;
use dipan_learn::{AttemptOutcome, DrillFeedback, Exercise, Judgement, Origin, ReadMove, Task};
use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Move, Point};

use self::play_out::PlayOut;
use crate::error::{SessionError, allow_only_if};
use crate::game::Game;
use crate::table::Table;
use crate::table::slot::JobSlot;
use crate::view::{PracticeStage as Stage, Refutation};

pub(super) struct Attempt {
    pub(super) exercise: Exercise,
    pub(super) table: Table,
    /// The node of the exercise's tree from which the next move is judged.
    pub(super) node: NodeId,
    last_answer: Option<Answer>,
    steps_to_show: VecDeque<ShownStep>,
    pub(super) shows_solution: bool,
    /// The points that the last move loses, if a search has judged it.
    pub(super) loss: Option<f32>,
    referee: Referee,
    /// The stones that the solver has found the exercise to be about.
    stake: Option<Stake>,
    /// The solver's own solution, once the pupil has asked for it.
    read_solution: ReadMove,
}

/// Who judges a move that the exercise's tree does not have.
#[derive(Clone, Copy, PartialEq)]
enum Referee {
    /// The tree is complete, so the move is wrong.
    Tree,
    /// A search of the whole board weighs it against the best move.
    Search,
    Solver,
    /// The solver only answers it, and the pupil may go on.
    SparringPartner,
    /// The solver for endgames weighs every move, and answers it.
    Endgame,
}

/// What is shown on the board without the pupil's doing.
enum ShownStep {
    Move(Move),
    /// An author may skip part of a line by setting up its stones.
    Setup(Node),
}

enum Answer {
    Move {
        at: NodeId,
        played: Move,
        judgement: Judgement,
        is_line_legal: bool,
    },
    /// The solver judges this move, and all that follow it.
    Read(Box<ReadMove>),
    PlayOut(PlayOut),
    Word(String),
}

impl Attempt {
    pub(super) fn new(exercise: Exercise, origin: &Origin, table_number: u32) -> Attempt {
        let (referee, stake) = match origin {
            _ if exercise.task(Record::ROOT) == Some(Task::PlayOut) => (Referee::Endgame, None),
            Origin::Lesson(..) | Origin::BuiltIn(_) | Origin::Drill(_) => (Referee::Tree, None),
            Origin::KeptMistake(_) | Origin::ReviewedMistake(_) => (Referee::Search, None),
            Origin::Book(_) if exercise.task(Record::ROOT).is_some() => (Referee::Tree, None),
            Origin::Book(_) => (Referee::Solver, None),
            Origin::Trial(_, stake) => (Referee::SparringPartner, Some(Stake::clone(stake))),
        };
        let table =
            Table::new(table_number, Game::import(Record::of_position(&exercise.position())));
        Attempt {
            exercise,
            table,
            node: Record::ROOT,
            last_answer: None,
            steps_to_show: VecDeque::new(),
            shows_solution: false,
            loss: None,
            referee,
            stake,
            read_solution: ReadMove::default(),
        }
    }

    /// Plays the exercise's first line for the pupil to watch.
    pub(super) fn demonstrate(&mut self) {
        if !self.is_question() {
            self.steps_to_show = self.steps_of(self.exercise.solution());
        }
    }

    fn steps_of(&self, nodes: impl Iterator<Item = NodeId>) -> VecDeque<ShownStep> {
        let steps = |id: NodeId| {
            let played =
                self.exercise.record()[id].played().map(|(_, played)| ShownStep::Move(played));
            played.into_iter().chain(self.exercise.setup(id).map(ShownStep::Setup))
        };
        nodes.flat_map(steps).collect()
    }

    pub(super) fn stage(&self) -> Stage {
        let is_busy = self.table.reply.is_some() || self.awaits_verdict();
        match (&self.last_answer, self.is_right()) {
            _ if is_busy || !self.steps_to_show.is_empty() => Stage::Replying,
            (Some(Answer::Move { judgement: Judgement { next: Some(_), .. }, .. }), _) => {
                Stage::GoingOn
            }
            (Some(Answer::PlayOut(play_out)), _) => play_out.stage(),
            (Some(Answer::Read(read)), _) if read.goes_on => Stage::GoingOn,
            (Some(Answer::Read(_)), None) => Stage::Unjudged,
            (_, None) => Stage::Asked,
            (_, Some(true)) => Stage::Solved,
            (_, Some(false)) => Stage::Failed,
        }
    }

    /// Returns whether the last answer was right, once that is known.
    pub(super) fn is_right(&self) -> Option<bool> {
        match self.last_answer.as_ref().filter(|_| !self.awaits_verdict())? {
            Answer::Read(read) => read.is_right,
            Answer::Move { judgement, .. } => Some(judgement.is_right),
            Answer::PlayOut(play_out) => play_out.is_right(),
            Answer::Word(word) => Some(self.exercise.is_right_answer(word)),
        }
    }

    fn awaits_verdict(&self) -> bool {
        !self.table.answer_evaluation.is_idle()
            || self.table.move_to_read.is_some()
            || self.table.endgame_move.is_some()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.last_answer.is_some() || self.table.game().position().move_number() > 0
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage(), Stage::Solved | Stage::Failed | Stage::Unjudged)
    }

    pub(super) fn is_question(&self) -> bool {
        self.exercise.right_answer().is_some()
    }

    /// Gives the word or the figure with which the pupil has answered a question.
    pub(super) fn given_answer(&self) -> Option<String> {
        if let Some(Answer::Word(word)) = &self.last_answer { Some(word.clone()) } else { None }
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.exercise.task(self.node)
    }

    pub(super) fn answer(&mut self, word: String) -> Result<(), SessionError> {
        allow_only_if(self.last_answer.is_none() && self.exercise.accepts_answer(&word))?;
        self.last_answer = Some(Answer::Word(word));
        Ok(())
    }

    pub(super) fn play(&mut self, played: Move) -> Result<(), SessionError> {
        let (at, color) = (self.node, self.table.game().to_move());
        let is_known = self.exercise.has_move(at, color, played);
        if self.task() == Some(Task::Choose) && !is_known {
            return Err(SessionError::NotALetter);
        }
        let is_settled = |point| !self.exercise.open_points().contains(point);
        if self.referee == Referee::Endgame && played.point().is_some_and(is_settled) {
            return Err(SessionError::PointIsSettled);
        }
        let before = self.table.game().position().clone();
        self.table.change(|game| game.play(played))?;
        self.shows_solution = false;
        self.read_solution = ReadMove::default();
        if self.referee == Referee::Endgame {
            self.ask_about_endgame(before, Some(played));
            return Ok(());
        }
        if self.is_beside_tree() || (self.referee == Referee::Solver && !is_known) {
            self.ask_solver(before, Some(played));
            return Ok(());
        }
        let mut judgement = self.exercise.judge(at, color, played);
        self.steps_to_show = self.steps_of(judgement.nodes.iter().copied());
        // The first step is the pupil's own move.
        self.steps_to_show.pop_front();
        if self.referee == Referee::Search && !is_known {
            judgement.line.clear();
            self.steps_to_show.clear();
            self.table.answer_evaluation = JobSlot::Wanted;
        }
        self.node = judgement.next.unwrap_or(at);
        self.last_answer = Some(Answer::Move { at, played, judgement, is_line_legal: true });
        Ok(())
    }

    pub(super) fn show_solution(&mut self) {
        self.shows_solution = true;
        let position = self.table.game().position().clone();
        if self.referee == Referee::Endgame {
            self.ask_about_endgame(position, None);
        } else if self.is_beside_tree() {
            self.ask_solver(position, None);
        }
    }

    /// The right moves, once the pupil has asked for them.
    pub(super) fn solution(&self) -> Vec<Move> {
        match self.is_beside_tree() || self.referee == Referee::Endgame {
            true => self.read_solution.solution.clone(),
            false => self.exercise.right_moves(self.node).filter(|_| self.shows_solution).collect(),
        }
    }

    /// Takes in a search's verdict, and hands the table the next move to show.
    pub(super) fn advance(&mut self) {
        if let JobSlot::Ready(evaluation) = self.table.answer_evaluation {
            self.table.answer_evaluation = JobSlot::Idle;
            self.steps_to_show.extend(
                evaluation.reply.filter(|_| !evaluation.is_as_good_as_best()).map(ShownStep::Move),
            );
            self.loss = Some(evaluation.loss);
            if let Some(Answer::Move { judgement, .. }) = &mut self.last_answer {
                judgement.is_right = evaluation.is_as_good_as_best();
            }
        }
        if let Some(read) = self.table.read_move.take() {
            self.take_solvers_verdict(*read);
        }
        self.take_endgame_verdict();
        if self.table.reply.is_some() {
            return;
        }
        self.end_if_captured();
        let next = loop {
            match self.steps_to_show.pop_front() {
                Some(ShownStep::Move(next)) => break next,
                Some(ShownStep::Setup(node)) => self.table.change(|game| game.add_setup(node)),
                None => return,
            }
        };
        // A user's file may hold an illegal move or two passes, and the line ends there.
        let would_end = next == Move::Pass && self.table.game().position().passes() > 0;
        if self.table.game().check_move(next).is_ok() && !would_end {
            return self.table.reply = Some(next);
        }
        self.steps_to_show.clear();
        if let Some(Answer::Move { judgement, is_line_legal, .. }) = &mut self.last_answer {
            judgement.next = None;
            *is_line_legal = false;
        } else if let Some(Answer::Read(read)) = &mut self.last_answer {
            read.goes_on = false;
        }
    }

    pub(super) fn outcome(&self) -> Option<AttemptOutcome> {
        match self.last_answer.as_ref().filter(|_| self.is_over())? {
            Answer::Move { at, played, judgement, is_line_legal: true } => {
                self.exercise.outcome(*at, *played, judgement, self.table.game().position())
            }
            Answer::Read(_) => self.capture_outcome(),
            _ => None,
        }
    }

    /// Tells how the pupil's last move in a drill stands in the opening book.
    pub(super) fn drill_feedback(&self) -> Option<DrillFeedback> {
        let Some(Answer::Move { at, played: Move::Place(point), .. }) = self.last_answer else {
            return None;
        };
        let is_drill = self.task() == Some(Task::Opening);
        is_drill.then(|| {
            DrillFeedback::of(
                &self.exercise.record().position_at(at),
                point,
                self.table.game().position(),
            )
        })
    }

    /// Tells what the board shows against a wrong move, once the attempt has failed.
    pub(super) fn refutation(&self) -> Option<Refutation> {
        let answer = self.last_answer.as_ref().filter(|_| self.stage() == Stage::Failed)?;
        let judgement = match answer {
            Answer::Move { judgement, .. } => judgement,
            Answer::Read(read) if read.fate.is_none() => return Some(Refutation::NotInFile),
            Answer::Read(_) | Answer::PlayOut(_) | Answer::Word(_) => return None,
        };
        Some(if judgement.line.is_empty() { Refutation::Missing } else { Refutation::Shown })
    }

    /// Returns the author's comment on the last move and what follows it, or else on the position.
    pub(super) fn comment(&self) -> String {
        match &self.last_answer {
            Some(Answer::Move { judgement, .. }) if !judgement.comment.is_empty() => {
                judgement.comment.clone()
            }
            _ => self.exercise.comment(Record::ROOT),
        }
    }

    /// Returns the author's marks on the last move shown, or else those of the starting position
    /// whose points have not changed.
    pub(super) fn marks(&self) -> Vec<(Point, Mark)> {
        if let Some(stake) = &self.stake {
            let left = stake.left_on(self.table.game().position().board());
            return left
                .iter()
                .flat_map(|left| left.stones.iter())
                .map(|at| (at, Mark::Triangle))
                .collect();
        }
        // A drill's circle stands for the last move, which the board shows once there is a real one.
        if self.task() == Some(Task::Opening) && self.table.game().position().last_move().is_some()
        {
            return Vec::new();
        }
        let (record, start) = (self.exercise.record(), self.exercise.position());
        let last = match &self.last_answer {
            Some(Answer::Move { judgement, is_line_legal: true, .. })
                if self.stage() != Stage::Replying =>
            {
                judgement.nodes.last().copied()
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
        let moves = self.table.game().position().moves();
        self.exercise.corners_around(moves.filter_map(|(_, played)| played.point()))
    }
}
