//! Lessons and problems. They are played on a table of their own, while the game waits untouched.

mod go;
mod score;

use dipan_learn::{Aid, Role, Task, position_before};
use dipan_rules::Move;

use self::go::Go;
use self::score::Score;
use super::mode::{Context, Mode};
use crate::command::{Action, Command, Course, Series};
use crate::error::{SessionError, only_if};
use crate::jobs::{self, Kind};
use crate::profile::{Profile, Run, Source};
use crate::table::Table;
use crate::view::{PracticeStage as Stage, PracticeView, View};

pub(crate) struct Practice {
    run: Run,
    go: Go,
    score: Score,
    has_left: bool,
}

impl Practice {
    pub(crate) fn new(run: Run, profile: &mut Profile) -> Result<Practice, SessionError> {
        let go = begin(&run, run.place, profile)?;
        Ok(Practice { run, go, score: Score::default(), has_left: false })
    }

    /// For the mistake at the table's cursor.
    pub(crate) fn retry(table: &Table, profile: &mut Profile) -> Result<Practice, SessionError> {
        let mistake = table.mistake_at_cursor().ok_or(SessionError::NotAllowedNow)?;
        let before = position_before(table.game().record(), table.game().cursor());
        Practice::new(Run::of([Source::Retry(mistake.exercise(&before).into())]), profile)
    }

    fn source(&self) -> &Source {
        &self.run.items[self.run.place].source
    }

    fn role(&self) -> Role {
        self.source().role()
    }

    fn may_answer(&self) -> bool {
        self.role() != Role::Show && matches!(self.go.stage(), Stage::Asked | Stage::GoingOn)
    }

    /// A lesson goes on only once its exercise is solved, or its answer has been told.
    fn next(&self, profile: &Profile) -> Option<usize> {
        let may_leave = match self.run.series {
            _ if self.run.is_test() => self.go.is_over() && self.score.result().is_none(),
            Some(Series::Lesson { .. }) if self.role() != Role::Show => {
                self.go.stage() == Stage::Solved || (self.go.is_over() && self.go.is_in_words())
            }
            _ => true,
        };
        self.run.next(profile.progress()).filter(|_| may_leave)
    }

    /// It helps with the first boards of a lesson, and else explains the answer once that is given.
    fn aid(&self) -> Option<Aid> {
        let is_about_land = |task| {
            matches!(
                task,
                Task::Enclose
                    | Task::Choose
                    | Task::Whose
                    | Task::IsAlive
                    | Task::WhoLeads
                    | Task::IsOver
            )
        };
        let is_helped = self.role() != Role::Alone && !self.go.is_in_words();
        let aid = self.source().lesson().and_then(|it| it.shows);
        let aid = aid.or(self.go.task().filter(|&it| is_about_land(it)).map(|_| Aid::Map));
        aid.filter(|_| is_helped || self.go.is_over())
    }
}

fn begin(run: &Run, place: usize, profile: &mut Profile) -> Result<Go, SessionError> {
    let item = run.items.get(place).ok_or(SessionError::NotAllowedNow)?;
    let exercise = item.exercise(profile.progress()).ok_or(SessionError::NotAllowedNow)?;
    let mut go = Go::new(exercise, profile.next_number());
    if item.source.role() == Role::Show {
        go.demonstrate();
    }
    Ok(go)
}

impl Mode for Practice {
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError> {
        let is_test = self.run.is_test();
        only_if(match action {
            Action::Pass => self.can_play(table) && self.go.task() != Some(Task::Choose),
            Action::ShowSolution => self.may_answer() && !self.go.shows_solution && !is_test,
            Action::Undo => self.go.has_begun() && !is_test,
            Action::NextExercise => self.next(profile).is_some(),
            Action::ReturnToGame => true,
            _ => false,
        })
    }

    fn can_play(&self, _: &Table) -> bool {
        self.may_answer() && !self.go.is_in_words()
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        let (asks_search, profile) = (self.source().is_from_a_game(), &mut *context.profile);
        match command {
            Command::Play { point } => self.go.play(Move::Place(point), asks_search)?,
            Command::Answer { answer } => self.go.answer(answer)?,
            Command::Act { action: Action::Pass } => self.go.play(Move::Pass, asks_search)?,
            Command::Act { action: Action::ShowSolution } => self.go.shows_solution = true,
            Command::Act { action: Action::Undo } => {
                self.go = begin(&self.run, self.run.place, profile)?
            }
            Command::Act { action: Action::NextExercise } => {
                let next = self.next(profile).ok_or(SessionError::NotAllowedNow)?;
                (self.go, self.run.place) = (begin(&self.run, next, profile)?, next);
                self.score.turn_page();
            }
            Command::Act { action: Action::ReturnToGame } => self.has_left = true,
            _ => return Err(SessionError::NotAllowedNow),
        }
        Ok(())
    }

    fn is_over(&self, _: &Table) -> bool {
        self.has_left
    }

    fn update(&mut self, context: &mut Context) {
        self.go.advance();
        let is_solved = self.go.stage() == Stage::Solved;
        if is_solved || self.go.shows_solution || self.go.is_right() == Some(false) {
            let is_unaided = is_solved && !self.go.shows_solution;
            self.score.note(is_unaided, &mut self.run, context.profile);
        }
        if is_solved && self.aid() == Some(Aid::Count) && self.go.task() == Some(Task::Pass) {
            self.go.table.show_count(true);
        }
        // A lesson's words are about the map as it is by default.
        self.go.table.update_map(false);
    }

    fn complete(&self, view: &mut View, table: &Table, _: &Profile) {
        let (Practice { run, go, score, .. }, source) = (self, self.source());
        let (exercise, is_told) = (&go.exercise, go.shows_solution || go.is_over());
        let solution = exercise.right_moves(go.at).filter(|_| go.shows_solution);
        let is_framed = match source {
            Source::Step(_, step) => step.is_framed,
            Source::Problem(problem) => !problem.topic.is_quiz(),
            source => matches!(source, Source::InBook(..)),
        };
        let practice = PracticeView {
            course: source.course(),
            index: run.place,
            total: run.items.len(),
            lesson: source.lesson().map(|lesson| lesson.id.clone()),
            aid: self.aid(),
            color: exercise.position().to_move(),
            goal: exercise.goal().filter(|_| source.course() == Course::Problems),
            stage: go.stage(),
            comment: go.comment(),
            solution: solution.map(Move::point).collect(),
            is_retry: matches!(source, Source::Retry(_)),
            loss: go.loss,
            series: run.series,
            book: run.book.clone(),
            role: self.role(),
            task: go.task(),
            outcome: go.outcome(),
            answers: exercise.answers(),
            right_answer: exercise.right_answer().filter(|_| is_told),
            frame: is_framed.then(|| go.frame()),
            is_guessed: exercise.is_guessed() && matches!(source, Source::InBook(..)),
            comes_back: score.comes_back(),
            result: score.result().filter(|_| go.is_over()),
        };
        view.set_practice(practice, go.table.game().position().board(), table.game().setup());
        view.set_marks(go.marks());
    }

    fn jobs(&self, _: &Table) -> &'static [Kind] {
        jobs::FOR_AN_EXERCISE
    }

    fn own_table(&self) -> Option<&Table> {
        Some(&self.go.table)
    }

    fn own_table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.go.table)
    }
}
