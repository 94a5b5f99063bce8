//! The state machine: one [`Input`] in, and [`Effect`]s out.

mod input;
#[cfg(test)]
mod model_test;

use std::time::Duration;

use dipan_lan::Room;
use dipan_learn::ExerciseQueue;
use dipan_store::Settings;
use strum::IntoEnumIterator;

pub(crate) use self::input::{Input, UncheckedCommand};
use crate::command::{Action, Command};
use crate::effect::Effect;
use crate::environment::Environment;
use crate::error::{Notice, SessionError, allow_only_if};
use crate::game::Game;
use crate::jobs::{Answer, Job, JobTicket};
use crate::modes::{self, Context, Explorer, Mode, Practice, RoomMode};
use crate::profile::{Profile, SetupHints, Syllabus};
use crate::setup::Setup;
use crate::table::Table;
use crate::table::tree::{TreeView, TreeWindow};
use crate::view::{Permissions, View};

/// A running clock is saved this often, which is the most that a crash gives back.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(5);

/// The game on the screen, and what is going on around it.
pub struct Session {
    profile: Profile,
    table: Table,
    mode: Box<dyn Mode>,
    revision: u32,
    now: Duration,
}

/// These methods serve a program that runs a session itself, with no files and no rooms.
impl Session {
    pub fn new(environment: Environment) -> Session {
        let mut profile = Profile::new(environment);
        let table = Table::empty(&profile);
        let mode = modes::for_table(&table, &mut profile);
        Session { profile, table, mode, revision: 0, now: Duration::ZERO }
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), SessionError> {
        let checked = UncheckedCommand::new(command, || self.table.game().clone()).check()?;
        self.handle(Input::Command(checked)).map(drop)
    }

    /// Gives the most urgent of the jobs that the session is waiting for.
    pub fn job(&self) -> Option<Job> {
        self.tickets().first().map(|&ticket| self.job_for(ticket))
    }

    /// Takes in a job's answer, unless the game has moved on since.
    pub fn receive(&mut self, answer: Answer) {
        _ = self.handle(Input::Answer(Box::new(answer)));
    }

    /// Tells the session the time on a monotonic clock. A player who has run out of time loses.
    pub fn set_time(&mut self, now: Duration) {
        _ = self.handle(Input::Time(now));
    }

    /// Applies the settings, and returns whether the view has changed.
    pub fn configure(&mut self, settings: &Settings) -> bool {
        let before = self.revision;
        _ = self.handle(Input::Preferences(settings.into()));
        self.revision != before
    }

    pub fn view(&self) -> View {
        let Session { profile, table, mode, .. } = self;
        let is_allowed = |&action: &Action| mode.check(action, table, profile).is_ok();
        let permissions = Permissions {
            allowed: Action::iter().filter(is_allowed).collect(),
            can_play: mode.can_play(table),
            can_ask_about_groups: mode.can_ask_about_groups(table),
            is_clock_running: mode.runs_clock(table, profile),
        };
        View::new(
            self.revision,
            self.shown_table(),
            profile,
            permissions,
            mode.view(table, profile),
        )
    }

    pub fn notices(&self) -> &[Notice] {
        self.profile.notices()
    }

    pub fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, SessionError> {
        self.profile.setup_hints(setup)
    }

    pub fn syllabus(&self) -> Syllabus {
        Syllabus::new(self.profile.pupil(), Vec::new())
    }

    /// Gives the game as SGF for other programs.
    pub fn export(&self) -> String {
        self.table.game().export()
    }

    pub fn tree(&self, window: TreeWindow) -> TreeView {
        self.table.tree().view(window)
    }
}

impl Session {
    /// Only a command or a file of problems can be refused, and then nothing has changed.
    pub(crate) fn handle(&mut self, input: Input) -> Result<Vec<Effect>, SessionError> {
        let mut effects = Vec::new();
        if self.take(input, &mut effects)? {
            self.update(&mut effects);
        }
        effects.extend(self.profile.take_unlogged_notices().into_iter().map(Effect::Log));
        Ok(effects)
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether someone on another device is playing the game now.
    pub(crate) fn is_room_game_under_way(&self) -> bool {
        self.mode.is_live()
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// Lists the jobs that the session is waiting for, the most urgent first.
    pub(crate) fn tickets(&self) -> Vec<JobTicket> {
        let kinds = self.mode.jobs(&self.table).iter().filter(|_| !self.profile.is_asleep());
        kinds.filter_map(|kind| kind.ticket(self.shown_table())).collect()
    }

    pub(crate) fn job_for(&self, ticket: JobTicket) -> Job {
        ticket.job(self.shown_table())
    }

    /// Tells how soon the session needs an [`Input::Alarm`], if a clock is running.
    pub(crate) fn alarm(&self) -> Option<Duration> {
        let game = self.table.game();
        let clock = game.clock(game.to_move()).filter(|_| self.runs_clock())?;
        Some(SAVE_CLOCK_EVERY.min(Duration::from_millis(clock.millis.into())))
    }

    pub(crate) fn link(&self) -> Option<(u32, &Room)> {
        self.mode.link()
    }

    /// Returns whether anything may look different now.
    fn take(&mut self, input: Input, effects: &mut Vec<Effect>) -> Result<bool, SessionError> {
        let Session { profile, table, mode, .. } = self;
        let mut context = Context { profile, table, effects };
        match input {
            Input::Command(checked) => self.apply_command(checked.into_command(), effects)?,
            Input::Answer(answer) => return Ok(self.deliver(*answer)),
            Input::Time(now) => return Ok(self.pass_time(now)),
            Input::TimeAfterSleep(now) => {
                self.now = now;
                if self.runs_clock() && !self.mode.is_live() {
                    self.table.change(|game| game.set_paused(true));
                }
            }
            Input::Alarm => table.change(Game::mark_clock_unsaved),
            Input::Asleep(is_asleep) => {
                profile.set_asleep(is_asleep);
                table.change(Game::mark_clock_unsaved);
            }
            Input::Preferences(same) if same == context.profile.preferences() => return Ok(false),
            Input::Preferences(preferences) => profile.set_preferences(preferences),
            Input::Language(language) => profile.set_language(language),
            Input::Progress(progress) => profile.set_progress(*progress),
            Input::Identity(identity) => profile.set_identity(identity),
            Input::SwitchPlayer { identity, progress, game } => {
                match game {
                    Some(game) => context.open(*game),
                    None => context.replace_table(Table::empty(context.profile)),
                }
                table.unjudged.clear();
                profile.switch_player(identity, *progress);
                self.reset_mode_for_table();
            }
            Input::MapSeen => profile.note_map_seen(),
            Input::Open(game, notices) => {
                context.open(*game);
                profile.notify_all(notices);
                self.reset_mode_for_table();
            }
            Input::ReturnToGame => {
                if mode.displayed_table().is_some() || table.game().is_away() {
                    table.change(Game::return_to_room);
                    self.reset_mode_for_table();
                }
            }
            Input::SaveAgain if context.table.number() == 0 => {}
            Input::SaveAgain => table.mark_unsaved(),
            Input::Rename(name) => table.edit(None, |game| Ok(game.rename(name)))?,
            Input::Reviewed(review) => table.finish_review(*review, profile),
            Input::ReviewedElsewhere(game) => profile.record_review_findings(&game),
            Input::Problems(..) if mode.is_live() => return Err(SessionError::RoomIsLive),
            Input::Problems(queue, notices) => {
                *mode = Box::new(Practice::new(queue, profile)?);
                profile.notify_all(notices);
            }
            Input::EnterRoom(room) => {
                match Game::of_room(&room) {
                    Some(game) => context.begin_game(game),
                    None => table.change(Game::leave_room_keeping_seat),
                }
                *mode = Box::new(RoomMode::new(*room, profile));
            }
            Input::LinkUpdate { number, .. }
                if mode.link().is_none_or(|(own, _)| own != number) =>
            {
                return Ok(false);
            }
            Input::LinkUpdate { update, addresses, .. } => {
                mode.on_link_update(*update, addresses, &mut context)
            }
            Input::Notify(notices) => {
                profile.notify_all(notices);
                return Ok(false);
            }
            Input::Refresh => {}
        }
        Ok(true)
    }

    fn apply_command(
        &mut self,
        command: Command,
        effects: &mut Vec<Effect>,
    ) -> Result<(), SessionError> {
        let Session { profile, table, mode, .. } = self;
        let mut context = Context { profile, table, effects };
        let today = context.profile.now().date_naive();
        match command {
            Command::NewGame { setup } => {
                context.begin_game(Game::new(
                    &context.profile.with_matched_level(setup.clone())?,
                    today,
                )?);
                profile.remember_setup(setup);
                self.reset_mode_for_table();
            }
            Command::Record { setup } => {
                context.begin_game(Game::new_for_recording(&setup, today)?);
                self.reset_mode_for_table();
            }
            Command::OpenDemo => {
                context.begin_game(Game::demo());
                self.reset_mode_for_table();
            }
            Command::Learn { set, index } => {
                allow_only_if(!mode.is_live())?;
                *mode = Box::new(Practice::of_set(set, index, profile)?);
            }
            Command::Explore { side } => {
                allow_only_if(!mode.is_live())?;
                *mode = Box::new(Explorer::new(side, profile)?);
            }
            Command::DropOpening { sequence } => profile.drop_opening(sequence),
            Command::DeclareExperience { experience } => profile.declare_experience(experience),
            Command::DismissNotices => profile.remove_notices(|_| true),
            Command::Act { action: action @ Action::FindBetter } => {
                mode.check(action, context.table, context.profile)?;
                *mode = Box::new(Practice::retry(table, profile)?);
            }
            Command::Act { action: action @ (Action::TryToKill | Action::TryToSave) } => {
                mode.check(action, context.table, context.profile)?;
                *mode = Box::new(Practice::trial(table, action == Action::TryToSave, profile)?);
            }
            Command::AskAboutGroup { .. } => {
                allow_only_if(mode.can_ask_about_groups(context.table))?;
                mode.apply(command, &mut context)?;
            }
            Command::Act { action } => {
                mode.check(action, context.table, context.profile)?;
                mode.apply(command, &mut context)?;
            }
            Command::Play { .. } => {
                allow_only_if(mode.can_play(context.table))?;
                mode.apply(command, &mut context)?;
            }
            _ => mode.apply(command, &mut context)?,
        }
        Ok(())
    }

    fn deliver(&mut self, mut answer: Answer) -> bool {
        let notices = answer.take_notices();
        let is_wanted = self.tickets().contains(&answer.ticket());
        if is_wanted {
            let table = self.mode.displayed_table_mut().unwrap_or(&mut self.table);
            answer.deliver(table, &mut self.profile);
        }
        let has_changed = is_wanted || !notices.is_empty();
        notices.into_iter().for_each(|notice| self.profile.notify(notice));
        has_changed
    }

    /// Runs the clock, and returns whether the side to move has run out of time.
    fn pass_time(&mut self, now: Duration) -> bool {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        if !self.runs_clock() {
            return false;
        }
        self.table.change(|game| game.spend_clock_time(elapsed));
        self.alarm().is_none()
    }

    fn update(&mut self, effects: &mut Vec<Effect>) {
        if self.mode.is_over(&self.table) {
            self.reset_mode_for_table();
        }
        let Session { profile, table, mode, .. } = self;
        mode.update(&mut Context { profile, table, effects });
        table.update(profile);
        let facts = profile.take_unsaved_facts();
        effects.extend((!facts.is_empty()).then_some(Effect::SaveFacts(facts)));
        effects.extend(table.take_unsaved().map(Box::new).map(Effect::Save));
        self.revision += 1;
    }

    fn reset_mode_for_table(&mut self) {
        self.mode = modes::for_table(&self.table, &mut self.profile);
    }

    pub(crate) fn exercises(&self) -> Option<&ExerciseQueue> {
        self.mode.exercises()
    }

    pub(crate) fn shown_table(&self) -> &Table {
        self.mode.displayed_table().unwrap_or(&self.table)
    }

    fn runs_clock(&self) -> bool {
        self.mode.runs_clock(&self.table, &self.profile)
    }
}
