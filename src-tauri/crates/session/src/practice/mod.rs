//! Lessons and problems. They are played on a board of their own, while the game waits untouched.

mod course;

use std::sync::Arc;

use dipan_learn::{Aid, Exercise, Goal, Judgement, Lesson};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, Point};
use serde::Serialize;
use ts_rs::TS;

pub use self::course::{Course, Syllabus};
use crate::game::Game;
use crate::job::Ticket;
use crate::{Action, Command, Problem, Session, View};

pub(crate) struct Practice {
    course: Course,
    /// The problems of the user's file, if that is the course.
    file: Arc<[Exercise]>,
    index: usize,
    exercise: Exercise,
    pub(crate) board: Box<Session>,
    /// Where in the exercise the next move is judged from.
    at: NodeId,
    /// Of the last move. Its reply is taken out when that is played.
    judgement: Option<Judgement>,
    shows_solution: bool,
    /// False after a wrong move or a look at the solution.
    is_unaided: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PracticeView {
    course: Course,
    /// From 0.
    index: usize,
    total: usize,
    lesson: Option<String>,
    aid: Option<Aid>,
    color: Color,
    goal: Option<Goal>,
    stage: Stage,
    /// From the user's file.
    comment: String,
    /// The right moves, once they are asked for. `None` is a pass.
    solution: Vec<Option<Point>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Asked,
    Replying,
    GoingOn,
    Solved,
    Failed,
}

impl Practice {
    fn stage(&self) -> Stage {
        match &self.judgement {
            None => Stage::Asked,
            Some(Judgement { reply: Some(_), .. }) => Stage::Replying,
            Some(Judgement { next: Some(_), .. }) => Stage::GoingOn,
            Some(Judgement { is_right: true, .. }) => Stage::Solved,
            Some(_) => Stage::Failed,
        }
    }

    fn is_users_turn(&self) -> bool {
        matches!(self.stage(), Stage::Asked | Stage::GoingOn)
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::all().get(self.index).filter(|_| self.course == Course::Lessons)
    }

    fn play(&mut self, played: Move) -> Result<(), Problem> {
        if !self.is_users_turn() {
            return Err(Problem::NotAllowedNow);
        }
        let color = self.board.game.to_move();
        self.board.change(|game| game.play(played))?;
        let judgement = self.exercise.judge(self.at, color, played);
        self.at = judgement.next.unwrap_or(self.at);
        (self.judgement, self.shows_solution) = (Some(judgement), false);
        Ok(())
    }

    pub(crate) fn tickets(&self) -> Vec<Ticket> {
        let reply = Ticket::Reply { game: self.board.game_number, turn: self.board.turn };
        self.board
            .tickets()
            .into_iter()
            .chain((self.stage() == Stage::Replying).then_some(reply))
            .collect()
    }
}

impl Session {
    pub(crate) fn practise(
        &mut self,
        course: Course,
        index: usize,
        file: Arc<[Exercise]>,
    ) -> Result<(), Problem> {
        let exercise =
            course.exercise(index, &self.progress, &file).ok_or(Problem::NotAllowedNow)?;
        let mut board = Box::<Session>::default();
        board.game = Game::import(Record::of_position(&exercise.position()));
        // Counted down from the top, a board of practice never has the number of a game.
        self.practices += 1;
        board.game_number = u64::from(u32::MAX - self.practices);
        let (at, judgement) = (Record::ROOT, None);
        self.practice = Some(Practice {
            course,
            file,
            index,
            exercise,
            board,
            at,
            judgement,
            shows_solution: false,
            is_unaided: true,
        });
        Ok(())
    }

    /// For the commands that concern the board, while an exercise is on it.
    pub(crate) fn apply_to_practice(&mut self, command: Command) -> Result<(), Problem> {
        let practice = self.practice.as_mut().ok_or(Problem::NotAllowedNow)?;
        let (course, index, file) = (practice.course, practice.index, Arc::clone(&practice.file));
        match command {
            Command::Play { point } => practice.play(Move::Place(point))?,
            Command::Act { action: Action::Pass } => practice.play(Move::Pass)?,
            Command::Act { action: Action::ShowSolution } if practice.is_users_turn() => {
                (practice.shows_solution, practice.is_unaided) = (true, false);
            }
            Command::Act { action: Action::Undo } => {
                let is_unaided = practice.is_unaided && practice.judgement.is_none();
                self.practise(course, index, file)?;
                self.practice.iter_mut().for_each(|it| it.is_unaided = is_unaided);
            }
            Command::Act { action: Action::NextExercise } => {
                let next =
                    course.after(index, &self.progress, &file).ok_or(Problem::NotAllowedNow)?;
                self.practise(course, next, file)?;
            }
            Command::Act { action: Action::ReturnToGame } => self.practice = None,
            _ => return Err(Problem::NotAllowedNow),
        }
        self.note_outcome();
        Ok(())
    }

    pub(crate) fn play_reply(&mut self) {
        let Some(Practice { judgement: Some(judgement), board, .. }) = &mut self.practice else {
            return;
        };
        // A file may hold an illegal reply, and nothing can follow from that.
        if judgement
            .reply
            .take()
            .is_some_and(|reply| board.change(|game| game.play(reply)).is_err())
        {
            judgement.next = None;
        }
        self.note_outcome();
    }

    fn note_outcome(&mut self) {
        let Some(practice) = &mut self.practice else { return };
        if practice.stage() == Stage::Solved {
            practice.board.shows_count =
                practice.lesson().is_some_and(|it| it.shows == Some(Aid::Count));
            practice.course.note_solved(
                practice.index,
                &practice.exercise,
                practice.is_unaided,
                &mut self.progress,
            );
        }
    }

    /// The view of the exercise's board, with what is to be done there.
    pub(crate) fn practice_view(&self, practice: &Practice) -> View {
        let Practice { course, index, exercise, file, .. } = practice;
        let (root, position) = (&exercise.record()[Record::ROOT], exercise.position());
        let comment =
            practice.judgement.as_ref().map(|it| it.comment.clone()).filter(|it| !it.is_empty());
        let solution = exercise.right_moves(practice.at).filter(|_| practice.shows_solution);
        let shown = PracticeView {
            course: *course,
            index: *index,
            total: course.len(&self.progress, file),
            lesson: practice.lesson().map(|it| it.id.clone()),
            aid: practice.lesson().and_then(|it| it.shows),
            color: position.to_move(),
            goal: exercise.goal().filter(|_| *course == Course::Problems),
            stage: practice.stage(),
            comment: comment.unwrap_or_else(|| root.comment()),
            solution: solution.map(Move::point).collect(),
        };
        let allowed = [
            (Action::Pass, practice.is_users_turn()),
            (Action::ShowSolution, practice.is_users_turn() && !practice.shows_solution),
            (Action::Undo, practice.judgement.is_some()),
            (Action::NextExercise, course.after(*index, &self.progress, file).is_some()),
            (Action::ReturnToGame, true),
        ];
        let allowed = allowed.into_iter().filter_map(|(action, is)| is.then_some(action)).collect();
        // A mark on a stone goes when the stone does.
        let (mut marks, now) =
            (root.marks(position.size()), practice.board.game.position().board());
        marks.retain(|&(at, _)| position.board().stone(at) == now.stone(at));
        practice.board.view().of_practice(self, shown, allowed, marks)
    }
}
