use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use dipan_engine::Survey;
use dipan_store::{Progress, Settings};

use crate::coach::Coach;
use crate::ending::Proposal;
use crate::game::{Game, Stage};
use crate::practice::Practice;
use crate::room::Visit;
use crate::sight::Sight;
use crate::tree::Layout;
use crate::{Action, Command, Notice, Phase, Problem, Setup, SetupHints, TreeView, TreeWindow};

const DEMO: &str = include_str!("demo.sgf");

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
            Command::Act { action: Action::Review } if !self.game.has_moves() => {
                return Err(Problem::NothingToReview);
            }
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

    pub(crate) fn begin_study(&mut self) {
        self.coach.check = None;
        if !self.game.is_studied() {
            (self.proposal, self.turn_before_study) = (None, Some(self.turn));
            self.game.begin_study();
        }
    }

    /// After mere browsing the save is still true.
    pub(crate) fn return_to_game(&mut self) {
        if self.turn_before_study.take() == Some(self.turn) {
            self.game.return_to_game();
            self.use_survey();
        } else {
            self.edit(Game::return_to_game);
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
