use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use dipan_engine::Survey;
use dipan_rules::{Color, Count, Move, Outcome, Point, PointSet, Position, Ruleset, toggle_dead};
use dipan_store::{Progress, Settings};
use serde::Serialize;
use ts_rs::TS;

use crate::coach::{Check, Coach};
use crate::game::{Event, Game, Rating, Stage};
use crate::practice::Practice;
use crate::room::Visit;
use crate::sight::{self, Sight};
use crate::tree::Layout;
use crate::{
    Action, Command, Notice, Phase, Problem, Seat, Setup, SetupHints, TreeView, TreeWindow,
};

const DEMO: &str = include_str!("demo.sgf");

/// Where a request to count the game now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Proposal {
    AwaitsPerson,
    AwaitsComputer,
    /// The computer found that the open points could still change the winner.
    Refused,
}

/// The game on the screen, and what is going on around it.
pub struct Session {
    pub(crate) game: Game,
    /// Counts the games of this session. Number 0 is the empty board behind the start screen.
    pub(crate) game_number: u64,
    /// Counts the changes to games, each of which must be saved.
    pub(crate) turn: u64,
    turn_before_study: Option<u64>,
    pub(crate) revision: u32,
    pub(crate) shows_count: bool,
    pub(crate) proposal: Option<Proposal>,
    /// With the key of the position that it is for.
    pub(crate) survey: Option<(u64, Box<Survey>)>,
    pub(crate) sight: Sight,
    /// Laid out when the screen first asks for it after a change.
    tree: OnceCell<Layout>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) progress: Progress,
    pub(crate) preferences: Preferences,
    pub(crate) coach: Coach,
    pub(crate) practice: Option<Practice>,
    /// Counts the exercises that have been put on the board.
    pub(crate) practices: u32,
    pub(crate) visit: Option<Visit>,
    /// Counts the rooms that have been entered.
    pub(crate) visits: u64,
    pub(crate) now: Duration,
    /// Counts the changes that must be saved and leave the turn as it is, such as time going by.
    pub(crate) beats: u64,
    /// While the app is out of sight, nothing thinks and the clocks stand still.
    pub(crate) is_asleep: bool,
}

/// Those settings that are not the front end's business alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) prefers_distance: bool,
    pub(crate) shows_teaching_marks: bool,
    pub(crate) teaching_threshold: u8,
}

impl Default for Session {
    fn default() -> Session {
        Session {
            game: Game::new(&Setup::default()).expect("the default setup is valid"),
            game_number: 0,
            turn: 0,
            turn_before_study: None,
            revision: 0,
            shows_count: false,
            proposal: None,
            survey: None,
            sight: Sight::default(),
            tree: OnceCell::new(),
            notices: Vec::new(),
            progress: Progress::default(),
            preferences: Preferences::default(),
            coach: Coach::default(),
            practice: None,
            practices: 0,
            visit: None,
            visits: 0,
            now: Duration::ZERO,
            beats: 0,
            is_asleep: false,
        }
    }
}

impl Session {
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<(), Problem> {
        if let Some(outcome) = self.apply_to_room(&command) {
            return outcome;
        }
        match command {
            Command::NewGame { setup } => self.begin(Game::new(&setup.matched(&self.progress)?)?),
            Command::DeclareExperience { experience } => {
                self.progress.first_guess = Some(experience.elo());
                self.progress.standings.clear();
            }
            Command::OpenDemo => {
                let demo = dipan_record::read(DEMO.as_bytes()).expect("the demonstration is valid");
                self.begin(Game::import(demo.first));
            }
            Command::Practise { course, index } => {
                self.practise(course, index, Arc::default())?;
            }
            Command::DismissNotices => self.notices.clear(),
            _ if self.practice.is_some() => self.apply_to_practice(command)?,
            Command::SetSeats { seats } => self.change(|game| game.set_seats(seats))?,
            Command::Play { point } => self.play(point)?,
            Command::ToggleDead { point } => self.toggle_dead(point)?,
            Command::Act { action } if self.allows(action) => self.act(action)?,
            Command::Act { .. } => return Err(Problem::NotAllowedNow),
            Command::Browse { to } => {
                let id = self.game.find(to);
                if id != self.game.cursor() {
                    self.begin_study();
                    self.game.visit(id);
                }
            }
            Command::Edit { edit } => self.change(|game| game.edit(edit))?,
        }
        self.revise();
        Ok(())
    }

    /// Returns whether that has changed anything.
    pub fn configure(&mut self, settings: &Settings) -> bool {
        let marks = [
            settings.group_numbers,
            settings.liberty_counts,
            settings.eye_marks,
            settings.ladder_marks,
        ];
        let preferences = Preferences {
            prefers_distance: !settings.reading_map,
            shows_teaching_marks: marks.contains(&true),
            teaching_threshold: settings.teaching_threshold,
        };
        self.sight.prefers_distance = preferences.prefers_distance;
        std::mem::replace(&mut self.preferences, preferences) != preferences
    }

    pub fn setup_hints(&self, setup: &Setup) -> Result<SetupHints, Problem> {
        setup.hints(&self.progress)
    }

    /// The game as SGF for other programs.
    pub fn export(&self) -> String {
        self.game.export()
    }

    pub fn tree(&self, window: TreeWindow) -> TreeView {
        let (game, record) = (&self.game, self.game.record());
        let layout = self.tree.get_or_init(|| Layout::new(record));
        layout.view(record, game.cursor(), &game.line(), window)
    }

    /// Ends every step after which the screen may look different.
    pub(crate) fn revise(&mut self) {
        self.revision += 1;
        self.sight.follow(&self.game);
        self.coach.reviewer.take_if(|(.., edition)| *edition != self.game.edition());
        self.practice.iter_mut().for_each(|practice| practice.board.revise());
    }

    pub(crate) fn survey(&self) -> Option<&Survey> {
        let (key, survey) = self.survey.as_ref()?;
        (*key == sight::key(self.game.position())).then_some(survey)
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.game.state().stage {
            _ if self.game.is_studied() => Phase::Studying,
            Stage::Playing if self.game.paused => Phase::Paused,
            Stage::Playing => Phase::Playing,
            Stage::Counting => Phase::Counting,
            Stage::Finished(_) => Phase::Finished,
        }
    }

    pub(crate) fn begin(&mut self, game: Game) {
        self.notices.retain(|notice| !matches!(notice, Notice::OpenedWithWarnings { .. }));
        *self = Session {
            game,
            game_number: self.game_number + 1,
            turn: self.turn + 1,
            revision: self.revision + 1,
            notices: std::mem::take(&mut self.notices),
            sight: self.sight.emptied(),
            progress: std::mem::take(&mut self.progress),
            preferences: self.preferences,
            practices: self.practices,
            visits: self.visits,
            now: self.now,
            beats: self.beats,
            is_asleep: self.is_asleep,
            ..Session::default()
        };
        self.game.saved_room.take().into_iter().for_each(|room| self.visit(room));
    }

    pub(crate) fn can_play(&self) -> bool {
        let is_cut_off = self.is_in_room() && !self.is_connected();
        let is_persons_turn = self.game.is_persons_turn() && !self.awaits_answer() && !is_cut_off;
        self.game.is_studied() || (self.phase() == Phase::Playing && is_persons_turn)
    }

    pub(crate) fn allows(&self, action: Action) -> bool {
        if let Some(verdict) = self.room_allows(action) {
            return verdict;
        }
        let (phase, game) = (self.phase(), &self.game);
        let has_begun = game.stones_to_place() == 0;
        match action {
            Action::Pass => self.can_play() && has_begun,
            Action::AskToCount => self.can_play() && has_begun && phase == Phase::Playing,
            Action::Undo => phase != Phase::Paused && game.can_undo(),
            Action::Redo => phase != Phase::Paused && game.can_redo(),
            Action::Resign => matches!(phase, Phase::Playing | Phase::Counting) && has_begun,
            Action::Pause => phase == Phase::Playing,
            Action::Continue => phase == Phase::Paused,
            Action::ShowCount => !self.shows_count && !self.is_counted(),
            Action::HideCount => self.shows_count,
            Action::AgreeToCount | Action::RefuseToCount => {
                self.proposal == Some(Proposal::AwaitsPerson)
            }
            Action::AcceptCount => phase == Phase::Counting && game.state().dead.is_some(),
            Action::ResumePlay => phase == Phase::Counting,
            Action::DeclareNoResult => phase == Phase::Playing && game.position().is_in_cycle(),
            Action::Study => phase != Phase::Studying && has_begun,
            Action::ReturnToGame | Action::PlayFromHere => phase == Phase::Studying,
            Action::Review => {
                self.coach.reviewer.is_none() && has_begun && game.capture_goal().is_none()
            }
            Action::CancelReview => self.coach.reviewer.is_some(),
            Action::TryAgain | Action::KeepMistake => {
                phase == Phase::Studying
                    && game.review().is_some_and(|(review, nodes)| {
                        review.mistakes.iter().any(|it| nodes[it.number - 1] == game.cursor())
                    })
            }
            Action::ShowHints => {
                self.can_play()
                    && has_begun
                    && self.hints().is_none()
                    && game.capture_goal().is_none()
            }
            Action::HideHints => self.hints().is_some(),
            Action::KeepMove => matches!(self.coach.check, Some(Check::Objected { .. })),
            Action::ShowSolution | Action::NextExercise => false,
            Action::Agree | Action::Refuse | Action::Rematch | Action::LeaveRoom => false,
        }
    }

    /// Whether the game is being counted, or ended with a count.
    pub(crate) fn is_counted(&self) -> bool {
        self.phase() == Phase::Counting || self.game.state().dead.is_some()
    }

    fn awaits_answer(&self) -> bool {
        matches!(self.proposal, Some(Proposal::AwaitsPerson | Proposal::AwaitsComputer))
            || self.coach.check.is_some()
    }

    fn act(&mut self, action: Action) -> Result<(), Problem> {
        match action {
            Action::Pass => self.change(|game| game.play(Move::Pass))?,
            Action::Undo => self.edit(Game::undo),
            Action::Redo => self.edit(Game::redo),
            Action::Resign => self.end(Outcome::resignation_by(self.acting_person()), None),
            Action::Pause => self.edit(|game| game.paused = true),
            Action::Continue => self.edit(|game| game.paused = false),
            Action::ShowCount => self.shows_count = true,
            Action::HideCount => (self.shows_count, self.proposal) = (false, None),
            Action::AskToCount => {
                self.proposal = Some(match self.game.seats()[!self.game.to_move()] {
                    Seat::Person => Proposal::AwaitsPerson,
                    _ => Proposal::AwaitsComputer,
                });
                self.use_survey();
            }
            Action::AgreeToCount => self.edit(|game| game.add_event(Event::Count, None)),
            Action::RefuseToCount => self.proposal = None,
            Action::AcceptCount => {
                let dead = self.game.state().dead.clone().unwrap_or_default();
                self.end(Count::new(self.game.position(), &dead).outcome(), Some(&dead));
            }
            Action::ResumePlay => self.edit(|game| game.add_event(Event::Resume, None)),
            Action::DeclareNoResult => self.end(Outcome::NoResult, None),
            Action::Study => self.begin_study(),
            Action::ReturnToGame => self.return_to_game(),
            Action::PlayFromHere => self.edit(Game::play_from_here),
            Action::Review => self.begin_review()?,
            Action::CancelReview => self.coach.reviewer = None,
            Action::TryAgain => self.try_again()?,
            Action::KeepMistake => self.keep_mistake(self.game.position().move_number())?,
            Action::ShowHints => self.ask_for_hints()?,
            Action::HideHints => self.coach.hints = None,
            Action::KeepMove => self.coach.check = None,
            Action::LeaveRoom => self.leave_room(),
            Action::ShowSolution
            | Action::NextExercise
            | Action::Agree
            | Action::Refuse
            | Action::Rematch => return Err(Problem::NotAllowedNow),
        }
        Ok(())
    }

    pub(crate) fn begin_study(&mut self) {
        self.coach.check = None;
        if !self.game.is_studied() {
            (self.proposal, self.turn_before_study) = (None, Some(self.turn));
            self.game.begin_study();
        }
    }

    /// After mere browsing the save is still true.
    fn return_to_game(&mut self) {
        if self.turn_before_study.take() == Some(self.turn) {
            self.game.return_to_game();
            self.use_survey();
        } else {
            self.edit(Game::return_to_game);
        }
    }

    /// The side to move, or the only person at the board.
    pub(crate) fn acting_person(&self) -> Color {
        if self.game.is_persons_turn() { self.game.to_move() } else { !self.game.to_move() }
    }

    fn play(&mut self, point: Point) -> Result<(), Problem> {
        if !self.can_play() {
            return Err(Problem::NotAllowedNow);
        }
        self.change(|game| match game.stones_to_place() {
            0 => game.play(Move::Place(point)),
            _ => game.place_handicap_stone(point),
        })?;
        self.check_move();
        Ok(())
    }

    fn toggle_dead(&mut self, point: Point) -> Result<(), Problem> {
        if self.phase() != Phase::Counting {
            return Err(Problem::NotAllowedNow);
        }
        if self.game.position().board().stone(point).is_some() {
            let mut dead = self.game.state().dead.clone().unwrap_or_default();
            toggle_dead(self.game.position().board(), &mut dead, point);
            self.edit(|game| game.mark_dead(dead));
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, outcome: Outcome, dead: Option<&PointSet>) {
        self.edit(|game| game.add_event(Event::End(outcome), dead));
        if self.game.rating == Some(Rating::Pending)
            && outcome != Outcome::NoResult
            && let Ok(Some((terms, level))) = self.game.setup().against_computer()
        {
            let score = outcome.winner().map_or(0.5, |winner| f32::from(winner == terms.color));
            terms.record(&mut self.progress, level, score);
            self.game.rating = Some(Rating::Counted);
        }
    }

    /// Settles whatever was waiting for a survey of this board, if there is one.
    pub(crate) fn use_survey(&mut self) {
        let Some(survey) = self.survey() else { return };
        let dead = survey.dead().clone();
        if self.proposal == Some(Proposal::AwaitsComputer) {
            if is_decided(self.game.position(), survey) {
                self.edit(|game| game.add_event(Event::Count, Some(&dead)));
            } else {
                (self.proposal, self.shows_count) = (Some(Proposal::Refused), true);
            }
        } else if self.phase() == Phase::Counting
            && self.game.state().dead.is_none()
            && !self.is_in_room()
        {
            self.edit(|game| game.mark_dead(dead));
        }
    }

    pub(crate) fn change(
        &mut self,
        attempt: impl FnOnce(&mut Game) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        attempt(&mut self.game)?;
        self.note_change();
        Ok(())
    }

    pub(crate) fn edit(&mut self, edit: impl FnOnce(&mut Game)) {
        edit(&mut self.game);
        self.note_change();
    }

    pub(crate) fn note_change(&mut self) {
        self.turn += 1;
        self.tree.take();
        self.coach.check = None;
        self.game_number = self.game_number.max(1);
        // A count that came with a refusal goes with it.
        let was_refused = self.proposal.take() == Some(Proposal::Refused);
        self.shows_count &= !was_refused && !self.is_counted();
        self.use_survey();
    }
}

/// Whether the open points can no longer change the winner.
fn is_decided(position: &Position, survey: &Survey) -> bool {
    let open = survey.open(position, survey.dead());
    let stones = open.iter().filter(|&point| position.board().stone(point).is_some()).count();
    // Under territory rules a stone that dies is a point of land and a prisoner.
    let swing = open.len() + if position.rules().ruleset == Ruleset::Japanese { stones } else { 0 };
    swing == 0 || Count::without(position, survey.dead(), &open).black_lead().abs() > swing as f32
}
