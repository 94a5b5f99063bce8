//! What outlives games: the player, their progress and preferences, and what they have yet to be told.

mod facts;
mod matching;
mod played_like;
mod practice;
mod ranks;
mod rating;
mod start;
mod syllabus;
mod themes;

use chrono::{DateTime, FixedOffset};
use dipan_rules::Size;
use dipan_store::{Fact, FactKind, Player, Players, Progress, Settings, day_of};
use dipan_words::Language;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) use self::facts::progress_from;
pub use self::matching::{FairTerms, SetupHints};
pub(crate) use self::matching::{blacks_advantage_in_ranks, stones_for_gap};
pub(crate) use self::played_like::RecentRank;
pub(crate) use self::practice::{known_kyu, pupil};
pub(crate) use self::ranks::{BoardRank, RankChange, first_rank};
pub(crate) use self::syllabus::CourseTally;
pub use self::syllabus::Syllabus;
use crate::environment::Environment;
use crate::error::Notice;
use crate::sentences::Narrator;

pub(crate) struct Profile {
    environment: Environment,
    random: Pcg64Mcg,
    identity: Identity,
    progress: Progress,
    unsaved_facts: Vec<Fact>,
    preferences: Preferences,
    language: Language,
    notices: Vec<Notice>,
    /// The notices that have come since the last call of [`Profile::take_unlogged_notices`].
    news: Vec<Notice>,
    last_number: u32,
    is_asleep: bool,
}

/// Who the current player is.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(crate) player: Player,
    /// The device has no other player.
    pub(crate) is_alone: bool,
}

impl From<&Players> for Identity {
    fn from(players: &Players) -> Identity {
        Identity { player: players.current().clone(), is_alone: players.not_removed().count() == 1 }
    }
}

/// The settings that the session acts on. The others concern only the front end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) prefers_distance: bool,
    pub(crate) shows_teaching_marks: bool,
    pub(crate) teaching_threshold: u8,
    pub(crate) hides_remarks: bool,
    /// Nothing may tell who is ahead until the game is counted.
    pub(crate) is_fair_game: bool,
}

impl From<&Settings> for Preferences {
    fn from(settings: &Settings) -> Preferences {
        Preferences {
            prefers_distance: !settings.reading_map,
            shows_teaching_marks: settings.group_numbers
                || settings.liberty_counts
                || settings.eye_marks
                || settings.ladder_marks,
            teaching_threshold: settings.teaching_threshold,
            hides_remarks: !settings.explain_moves,
            is_fair_game: settings.fair_game,
        }
    }
}

impl Profile {
    pub(crate) fn new(environment: Environment) -> Profile {
        Profile {
            random: Pcg64Mcg::seed_from_u64(environment.seed),
            environment,
            identity: Identity::from(&Players::default()),
            progress: Progress::default(),
            unsaved_facts: Vec::new(),
            preferences: Preferences::default(),
            language: Language::default(),
            notices: Vec::new(),
            news: Vec::new(),
            last_number: 0,
            is_asleep: false,
        }
    }

    pub(crate) fn now(&self) -> DateTime<FixedOffset> {
        (self.environment.wall_clock)()
    }

    /// Counts the days since 1970, by the user's calendar.
    pub(crate) fn today(&self) -> i64 {
        day_of(self.now().date_naive()).into()
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        self.random.random()
    }

    pub(crate) fn identity(&self) -> &Identity {
        &self.identity
    }

    pub(crate) fn set_identity(&mut self, identity: Identity) {
        self.identity = identity;
    }

    /// Switches to another player, whose progress has just been read from disk.
    pub(crate) fn switch_player(&mut self, identity: Identity, progress: Progress) {
        self.identity = identity;
        self.progress = progress;
    }

    pub(crate) fn note_map_seen(&mut self) {
        if !self.progress.has_seen_map {
            self.add_fact(FactKind::MapSeen);
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    pub(crate) fn take_unsaved_facts(&mut self) -> Vec<Fact> {
        std::mem::take(&mut self.unsaved_facts)
    }

    /// Words statements about a board of that size, in the user's language.
    pub(crate) fn narrator(&self, size: Size) -> Narrator {
        Narrator { size, language: self.language() }
    }

    /// The language of the window, in which the session words reviews and exports.
    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.preferences
    }

    pub(crate) fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    /// While the app is out of sight, nothing thinks and the clocks stand still.
    pub(crate) fn is_asleep(&self) -> bool {
        self.is_asleep
    }

    pub(crate) fn set_asleep(&mut self, is_asleep: bool) {
        self.is_asleep = is_asleep;
    }

    pub(crate) fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.news.push(notice.clone());
            self.notices.push(notice);
        }
    }

    pub(crate) fn notify_all(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            self.notify(notice);
        }
    }

    pub(crate) fn remove_notices(&mut self, is_outdated: impl Fn(&Notice) -> bool) {
        self.notices.retain(|notice| !is_outdated(notice));
    }

    pub(crate) fn take_unlogged_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.news)
    }

    /// Gives a new number for a table or a room's connection. It is never 0.
    pub(crate) fn next_table_or_link_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    /// This is the only way to change the progress.
    fn add_fact(&mut self, what: FactKind) {
        let now = self.now();
        let at = now.timestamp_millis().max(self.progress.latest_at.saturating_add(1));
        let fact = Fact::new(at, day_of(now.date_naive()), what);
        facts::apply(&fact, &mut self.progress);
        self.unsaved_facts.push(fact);
    }
}
