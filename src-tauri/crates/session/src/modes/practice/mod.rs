//! Lessons and problems. They are played on a table of their own, while the game waits untouched.

mod attempt;

use dipan_learn::{
    Aid, ExerciseQueue, ExerciseSet, FirstAnswer, Guidance, MoveTask, NextStep, Origin, Task,
    position_before,
};
use dipan_rules::Move;

use self::attempt::Attempt;
use super::mode::{Context, Mode};
use crate::command::{Action, Command};
use crate::error::{SessionError, allow_only_if};
use crate::jobs::{self, JobKind};
use crate::profile::Profile;
use crate::table::Table;
use crate::view::{ModeView, PracticeStage as Stage, PracticeView, WorkingsView};

pub(crate) struct Practice {
    queue: ExerciseQueue,
    attempt: Attempt,
    first_move: Option<FirstAnswer>,
    /// The current attempt is in the player's progress.
    is_recorded: bool,
    has_left: bool,
}

impl Practice {
    pub(crate) fn new(
        queue: ExerciseQueue,
        profile: &mut Profile,
    ) -> Result<Practice, SessionError> {
        let attempt = start_attempt(&queue, queue.index(), profile)?;
        let mut practice =
            Practice { queue, attempt, first_move: None, is_recorded: false, has_left: false };
        practice.start_demonstration();
        Ok(practice)
    }

    pub(crate) fn of_set(
        set: ExerciseSet,
        index: Option<usize>,
        profile: &mut Profile,
    ) -> Result<Practice, SessionError> {
        let seed = profile.next_seed();
        Practice::new(ExerciseQueue::new(set, profile.pupil(), seed).starting_at(index), profile)
    }

    /// Starts another try at the reviewed mistake at the table's cursor.
    pub(crate) fn retry(table: &Table, profile: &mut Profile) -> Result<Practice, SessionError> {
        let mistake = table.mistake_at_cursor().ok_or(SessionError::NotAllowedNow)?;
        let before = position_before(table.game().record(), table.game().cursor());
        Practice::new(ExerciseQueue::of_retry(mistake.exercise(&before)), profile)
    }

    /// Starts a try at the group that the table has an answer about.
    pub(crate) fn trial(
        table: &Table,
        defends: bool,
        profile: &mut Profile,
    ) -> Result<Practice, SessionError> {
        let stake = &table.group_answer().ok_or(SessionError::NotAllowedNow)?.stake;
        let pupil = if defends { stake.defender } else { !stake.defender };
        Practice::new(ExerciseQueue::of_trial(table.game().position(), stake, pupil), profile)
    }

    fn go_to(&mut self, index: usize, profile: &mut Profile) -> Result<(), SessionError> {
        self.attempt = start_attempt(&self.queue, index, profile)?;
        self.queue.go_to(index);
        self.first_move = None;
        self.is_recorded = false;
        self.start_demonstration();
        Ok(())
    }

    fn play(&mut self, played: Move) -> Result<(), SessionError> {
        self.attempt.play(played)?;
        let size = self.attempt.table.game().record().size();
        self.first_move.get_or_insert(FirstAnswer::Played(size, played));
        Ok(())
    }

    /// Goes on with the next exercise, or ends the practice if there is none.
    fn erase_mistake(&mut self, profile: &mut Profile) {
        if let Origin::KeptMistake(key) = *self.queue.origin() {
            profile.erase_mistake(key);
        }
        self.has_left =
            self.next_index(profile).is_none_or(|next| self.go_to(next, profile).is_err());
    }

    fn start_demonstration(&mut self) {
        if self.is_demonstration() {
            self.attempt.demonstrate();
        }
    }

    fn is_demonstration(&self) -> bool {
        self.queue.origin().guidance() == Guidance::Demonstrated
    }

    fn is_lesson(&self) -> bool {
        matches!(self.queue.set(), ExerciseSet::Lesson { .. })
    }

    fn may_answer(&self) -> bool {
        !self.is_demonstration() && matches!(self.attempt.stage(), Stage::Asked | Stage::GoingOn)
    }

    fn may_try_again(&self) -> bool {
        self.attempt.has_begun() && !self.queue.set().is_test()
    }

    /// Returns the index of the next exercise, if the pupil may go on. A test needs an answer
    /// first, and a lesson needs the right one, except to a question.
    fn next_index(&self, profile: &Profile) -> Option<usize> {
        let attempt = &self.attempt;
        let may_leave = if self.queue.set().is_test() {
            attempt.is_over() && self.queue.result().is_none()
        } else if self.is_lesson() && !self.is_demonstration() {
            attempt.stage() == Stage::Solved || (attempt.is_over() && attempt.is_question())
        } else {
            true
        };
        self.queue.next_index(profile.progress(), profile.today()).filter(|_| may_leave)
    }

    /// Returns `None` while the exercise waits for an answer.
    fn next_step(&self, profile: &Profile) -> Option<NextStep> {
        if !self.attempt.is_over() {
            return self.is_demonstration().then_some(NextStep::YourTurn);
        }
        // A second try at a question would only be a guess among the remaining answers.
        let is_worth_retrying =
            self.attempt.stage() != Stage::Solved && !self.attempt.is_question();
        Some(if let Some(step) = self.queue.step_after_result(profile.pupil()) {
            step
        } else if is_worth_retrying && self.may_try_again() {
            NextStep::TryAgain
        } else if self.queue.set() == ExerciseSet::Retry {
            NextStep::BackToReview
        } else if self.queue.set() == ExerciseSet::Trial {
            NextStep::BackToGame
        } else if self.next_index(profile).is_some() {
            NextStep::NextExercise
        } else {
            NextStep::Done
        })
    }

    /// An aid helps with the first boards of a lesson. Elsewhere it explains the answer, once that
    /// has been given.
    fn aid(&self) -> Option<Aid> {
        let origin = self.queue.origin();
        let is_helped = self.is_demonstration()
            || (origin.guidance() == Guidance::Guided && !self.attempt.is_question());
        let map = self.attempt.task().is_some_and(Task::is_explained_by_map).then_some(Aid::Map);
        let aid = origin.lesson().and_then(|lesson| lesson.aid).or(map);
        aid.filter(|_| is_helped || self.attempt.is_over())
    }
}

fn start_attempt(
    queue: &ExerciseQueue,
    index: usize,
    profile: &mut Profile,
) -> Result<Attempt, SessionError> {
    let exercise = queue.exercise(index, profile.progress()).ok_or(SessionError::NotAllowedNow)?;
    Ok(Attempt::new(exercise, queue.origin_at(index), profile.next_table_or_link_number()))
}

impl Mode for Practice {
    fn check(&self, action: Action, table: &Table, profile: &Profile) -> Result<(), SessionError> {
        allow_only_if(match action {
            Action::Pass => {
                self.can_play(table)
                    && !matches!(self.attempt.task(), Some(Task::Choose | Task::Opening))
            }
            Action::ShowSolution => {
                self.may_answer() && !self.attempt.shows_solution && !self.queue.set().is_test()
            }
            Action::Undo => self.may_try_again(),
            Action::NextExercise => self.next_index(profile).is_some(),
            Action::PreviousExercise => self.queue.set().is_collection() && self.queue.index() > 0,
            Action::EraseMistake => matches!(self.queue.origin(), Origin::KeptMistake(_)),
            Action::ReturnToGame => true,
            _ => false,
        })
    }

    fn can_play(&self, _: &Table) -> bool {
        self.may_answer() && !self.attempt.is_question()
    }

    fn apply(&mut self, command: Command, context: &mut Context) -> Result<(), SessionError> {
        let profile = &mut *context.profile;
        match command {
            Command::Play { point } => self.play(Move::Place(point))?,
            Command::Answer { answer } => {
                self.attempt.answer(answer.clone())?;
                self.first_move = Some(FirstAnswer::Word(answer));
            }
            Command::Act { action: Action::Pass } => self.play(Move::Pass)?,
            Command::Act { action: Action::ShowSolution } => self.attempt.show_solution(),
            Command::Act { action: Action::Undo } => self.go_to(self.queue.index(), profile)?,
            Command::Act { action: Action::NextExercise } => {
                self.go_to(self.next_index(profile).ok_or(SessionError::NotAllowedNow)?, profile)?
            }
            Command::Act { action: Action::PreviousExercise } => {
                self.go_to(self.queue.index() - 1, profile)?
            }
            Command::Act { action: Action::EraseMistake } => self.erase_mistake(profile),
            Command::Act { action: Action::ReturnToGame } => self.has_left = true,
            _ => return Err(SessionError::NotAllowedNow),
        }
        Ok(())
    }

    fn is_over(&self, _: &Table) -> bool {
        self.has_left
    }

    fn update(&mut self, context: &mut Context) {
        self.attempt.advance();
        let is_solved = self.attempt.stage() == Stage::Solved;
        let is_missed = self.attempt.shows_solution || self.attempt.is_right() == Some(false);
        if (is_solved || is_missed) && !std::mem::replace(&mut self.is_recorded, true) {
            let end = self.attempt.table.game().position();
            context.profile.record_attempt(
                &mut self.queue,
                !is_missed,
                self.first_move.clone(),
                end,
            );
        }
        if is_solved
            && self.aid() == Some(Aid::Count)
            && self.attempt.task() == Some(Task::Move(MoveTask::Pass))
        {
            self.attempt.table.set_count_shown(true);
        }
        // A lesson's words describe the default map, whichever the player prefers.
        self.attempt.table.update_dead_marks_and_map(false);
    }

    fn view(&self, _: &Table, profile: &Profile) -> ModeView {
        let Practice { queue, attempt, .. } = self;
        let (exercise, origin) = (&attempt.exercise, queue.origin());
        let is_answer_shown =
            attempt.shows_solution || attempt.is_over() || self.is_demonstration();
        let first_move = match self.first_move {
            Some(FirstAnswer::Played(_, played)) => Some(played),
            Some(FirstAnswer::Word(_)) | None => None,
        };
        let shows_workings = attempt.is_over() || (attempt.is_question() && is_answer_shown);
        let mut marks = attempt.marks();
        if shows_workings {
            let later: Vec<_> = exercise.workings().board_marks().collect();
            marks.retain(|(at, _)| later.iter().all(|(other, _)| other != at));
            marks.extend(later);
        }
        let practice = PracticeView {
            set: queue.set(),
            book: queue.book().map(str::to_owned),
            index: queue.index(),
            total: queue.total(),
            lesson: origin.lesson().map(|lesson| lesson.id.clone()),
            is_own_mistake: origin.is_own_mistake(),
            guidance: origin.guidance(),
            task: attempt.task(),
            aid: self.aid(),
            color: exercise.position().to_move(),
            frame: origin.is_framed().then(|| attempt.frame()),
            stage: attempt.stage(),
            comment: attempt.comment(),
            is_guessed: exercise.is_guessed() && matches!(origin, Origin::Book(_)),
            answers: exercise.answer_choices(),
            right_answer: exercise.right_answer().filter(|_| is_answer_shown),
            given_answer: attempt.given_answer(),
            takes_figure: self.may_answer()
                && matches!(attempt.task(), Some(Task::Question(task)) if task.is_count()),
            workings: shows_workings
                .then(|| WorkingsView::of(exercise, first_move, attempt.stage() == Stage::Solved)),
            play_out: attempt.play_out_view(),
            drill: attempt.drill_feedback(),
            rank: origin.rank().filter(|_| attempt.is_over()),
            solution: attempt.solution().into_iter().map(Move::point).collect(),
            outcome: attempt.outcome(),
            refutation: attempt.refutation(),
            reading: attempt.reading(),
            loss: attempt.loss,
            comes_back: queue.comes_back(),
            result: queue.result().filter(|_| attempt.is_over()),
            next_step: self.next_step(profile),
            would_skip: attempt.stage() != Stage::Solved && !self.is_lesson(),
        };
        ModeView { practice: Some(practice), marks: Some(marks), ..ModeView::default() }
    }

    fn jobs(&self, _: &Table) -> &'static [JobKind] {
        jobs::EXERCISE_JOBS
    }

    fn exercises(&self) -> Option<&ExerciseQueue> {
        Some(&self.queue)
    }

    fn displayed_table(&self) -> Option<&Table> {
        Some(&self.attempt.table)
    }

    fn displayed_table_mut(&mut self) -> Option<&mut Table> {
        Some(&mut self.attempt.table)
    }
}
