//! Lessons and problems. They are played on a table of their own, while the game waits untouched.

use dipan_learn::{Aid, Exercise, Judgement, Lesson};
use dipan_record::{NodeId, Record};
use dipan_rules::Move;

use super::mode::{Context, Mode};
use crate::command::{Action, Command, Course};
use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::jobs::{self, Kind};
use crate::profile::{Exercises, Profile};
use crate::table::Table;
use crate::view::{PracticeStage as Stage, PracticeView, View};

pub(crate) struct Practice {
    exercises: Exercises,
    index: usize,
    exercise: Exercise,
    table: Table,
    /// Where in the exercise the next move is judged from.
    at: NodeId,
    /// Of the last move.
    judgement: Option<Judgement>,
    shows_solution: bool,
    /// False after a wrong move or a look at the solution.
    is_unaided: bool,
    is_credited: bool,
    has_left: bool,
}

impl Practice {
    pub(crate) fn new(
        exercises: Exercises,
        index: usize,
        profile: &mut Profile,
    ) -> Result<Practice, SessionError> {
        let exercise = exercises.get(index, profile.progress());
        let exercise = exercise.ok_or(SessionError::NotAllowedNow)?;
        let game = Game::import(Record::of_position(&exercise.position()));
        Ok(Practice {
            exercises,
            index,
            exercise,
            table: Table::new(profile.next_number(), game),
            at: Record::ROOT,
            judgement: None,
            shows_solution: false,
            is_unaided: true,
            is_credited: false,
            has_left: false,
        })
    }

    fn stage(&self) -> Stage {
        match &self.judgement {
            None => Stage::Asked,
            Some(_) if self.table.reply().is_some() => Stage::Replying,
            Some(Judgement { next: Some(_), .. }) => Stage::GoingOn,
            Some(Judgement { is_right: true, .. }) => Stage::Solved,
            Some(_) => Stage::Failed,
        }
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::all().get(self.index).filter(|_| self.exercises.course() == Course::Lessons)
    }

    fn next(&self, profile: &Profile) -> Option<usize> {
        self.exercises.after(self.index, profile.progress())
    }

    fn play(&mut self, played: Move) -> Result<(), SessionError> {
        let color = self.table.game().to_move();
        self.table.change(|game| game.play(played))?;
        let mut judgement = self.exercise.judge(self.at, color, played);
        // A file may hold an illegal reply, and nothing can follow from that.
        if judgement.reply.take_if(|reply| self.table.game().check_move(*reply).is_err()).is_some()
        {
            judgement.next = None;
        }
        self.at = judgement.next.unwrap_or(self.at);
        self.table.set_reply(judgement.reply);
        self.judgement = Some(judgement);
        self.shows_solution = false;
        Ok(())
    }
}

impl Mode for Practice {
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError> {
        only_if(match action {
            Action::Pass => self.can_play(table),
            Action::ShowSolution => self.can_play(table) && !self.shows_solution,
            Action::Undo => self.judgement.is_some(),
            Action::NextExercise => self.next(profile).is_some(),
            Action::ReturnToGame => true,
            _ => false,
        })
    }

    fn can_play(&self, _: &Table) -> bool {
        matches!(self.stage(), Stage::Asked | Stage::GoingOn)
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        let (exercises, profile) = (self.exercises.clone(), &mut *context.profile);
        match command {
            Command::Play { point } => self.play(Move::Place(point))?,
            Command::Act { action: Action::Pass } => self.play(Move::Pass)?,
            Command::Act { action: Action::ShowSolution } => {
                self.shows_solution = true;
                self.is_unaided = false;
            }
            Command::Act { action: Action::Undo } => {
                *self = Practice {
                    is_unaided: false,
                    ..Practice::new(exercises, self.index, profile)?
                };
            }
            Command::Act { action: Action::NextExercise } => {
                let next = self.next(profile).ok_or(SessionError::NotAllowedNow)?;
                *self = Practice::new(exercises, next, profile)?;
            }
            Command::Act { action: Action::ReturnToGame } => self.has_left = true,
            _ => return Err(SessionError::NotAllowedNow),
        }
        Ok(())
    }

    fn is_over(&self, _: &Table) -> bool {
        self.has_left
    }

    fn settle(&mut self, context: &mut Context) {
        if self.stage() == Stage::Solved && !std::mem::replace(&mut self.is_credited, true) {
            self.table.show_count(self.lesson().is_some_and(|it| it.shows == Some(Aid::Count)));
            let place = (self.exercises.course(), self.index);
            context.profile.note_solved(place, &self.exercise, self.is_unaided);
        }
        // A lesson's words are about the map as it is by default.
        self.table.settle(&mut Profile::default());
    }

    fn complete(&self, view: &mut View, table: &Table, profile: &Profile) {
        let Practice { exercise, exercises, judgement, .. } = self;
        let (root, start) = (&exercise.record()[Record::ROOT], exercise.position());
        let comment = judgement.as_ref().map(|it| it.comment.clone()).filter(|it| !it.is_empty());
        let solution = exercise.right_moves(self.at).filter(|_| self.shows_solution);
        let practice = PracticeView {
            course: exercises.course(),
            index: self.index,
            total: exercises.len(profile.progress()),
            lesson: self.lesson().map(|lesson| lesson.id.clone()),
            aid: self.lesson().and_then(|lesson| lesson.shows),
            color: start.to_move(),
            goal: exercise.goal().filter(|_| exercises.course() == Course::Problems),
            stage: self.stage(),
            comment: comment.unwrap_or_else(|| root.comment()),
            solution: solution.map(Move::point).collect(),
        };
        let board = self.table.game().position().board();
        view.set_practice(practice, board, table.game().setup());
        // A mark on a stone goes when the stone does.
        let mut marks = root.marks(start.size());
        marks.retain(|&(at, _)| start.board().stone(at) == board.stone(at));
        view.set_marks(marks);
    }

    fn jobs(&self) -> &'static [Kind] {
        jobs::FOR_AN_EXERCISE
    }

    fn own_table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn own_table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.table)
    }
}
