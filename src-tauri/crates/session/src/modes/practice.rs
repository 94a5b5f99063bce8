//! Lessons and problems. They are played on a table of their own, while the game waits untouched.

use dipan_learn::{Aid, Exercise, Judgement, Lesson, position_before};
use dipan_record::{NodeId, Record};
use dipan_rules::Move;

use super::mode::{Context, Mode};
use crate::command::{Action, Command, Course};
use crate::error::{SessionError, only_if};
use crate::game::Game;
use crate::jobs::{self, Kind};
use crate::profile::{Exercises, Profile};
use crate::table::{Attempt, Table};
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
    /// What the last move loses, if a search has judged it.
    loss: Option<f32>,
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
            loss: None,
            is_credited: false,
            has_left: false,
        })
    }

    /// For the mistake at the table's cursor.
    pub(crate) fn retry(table: &Table, profile: &mut Profile) -> Result<Practice, SessionError> {
        let mistake = table.mistake_at_cursor().ok_or(SessionError::NotAllowedNow)?;
        let before = position_before(table.game().record(), table.game().cursor());
        Practice::new(Exercises::of_retry(mistake.exercise(&before)), 0, profile)
    }

    fn stage(&self) -> Stage {
        match &self.judgement {
            None => Stage::Asked,
            Some(_) if self.table.reply().is_some() => Stage::Replying,
            Some(_) if self.table.coach().attempt().is_some() => Stage::Replying,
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
        if self.exercises.are_from_games() && !self.exercise.knows(self.at, color, played) {
            judgement.reply = None;
            self.table.coach_mut().set_attempt(Some(Attempt::Pending));
        }
        self.at = judgement.next.unwrap_or(self.at);
        self.table.set_reply(judgement.reply);
        self.judgement = Some(judgement);
        self.shows_solution = false;
        Ok(())
    }

    fn take_appraisal(&mut self) {
        let Some(Attempt::Judged(appraisal)) = self.table.coach().attempt() else { return };
        self.table.coach_mut().set_attempt(None);
        self.table.set_reply(appraisal.reply.filter(|_| !appraisal.is_as_good()));
        self.loss = Some(appraisal.loss);
        if let Some(judgement) = &mut self.judgement {
            judgement.is_right = appraisal.is_as_good();
        }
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
            Command::Act { action: Action::ShowSolution } => self.shows_solution = true,
            Command::Act { action: Action::Undo } => {
                *self = Practice::new(exercises, self.index, profile)?;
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
        self.take_appraisal();
        let is_wrong = self.judgement.as_ref().is_some_and(|it| !it.is_right);
        if self.shows_solution || (is_wrong && self.table.coach().attempt().is_none()) {
            context.profile.note_missed(&self.exercises, self.index);
        }
        if self.stage() == Stage::Solved && !std::mem::replace(&mut self.is_credited, true) {
            self.table.show_count(self.lesson().is_some_and(|it| it.shows == Some(Aid::Count)));
            context.profile.note_solved(&self.exercises, self.index, &self.exercise);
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
            is_retry: exercises.is_retry(),
            loss: self.loss,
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
