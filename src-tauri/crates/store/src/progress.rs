use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::history::{self, RatedGame, Standing};
use crate::json::{self, FileFault};
use crate::judged::{self, JudgedGame, ReviewedGame};
use crate::{DataFolder, Home, SaveFault, replace_file};

const FORMAT: u64 = 1;

/// `progress.json`: how strong the user has proved to be, in the Elo of the computer's levels, and
/// what they have practised.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// From what the user said of themselves. A board size starts here.
    pub first_guess: Option<f32>,
    /// By board size, such as `9x9`.
    pub standings: BTreeMap<String, Standing>,
    /// By board size too, the oldest first.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub history: BTreeMap<String, Vec<RatedGame>>,
    /// The latest finished games, of any size, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub played_like: Vec<JudgedGame>,
    /// The latest of their own games to be reviewed, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reviewed: Vec<ReviewedGame>,
    /// Lessons by their ids, chapters as `test:ID` or `skip:ID`, and problems by their positions.
    pub solved: BTreeSet<String>,
    /// The problems that are to come back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub missed: BTreeMap<String, Repetition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyPractice>,
    pub mistakes: Vec<KeptMistake>,
    /// What was chosen for the last new game, in the session's terms.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub last_setup: Value,
    /// Whether the map has been explained.
    pub has_seen_map: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// One of the user's own mistakes, as a problem that comes back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptMistake {
    pub sgf: String,
    /// In days since 1970, by the local calendar.
    pub due: i64,
    /// How long it was last put off for.
    pub days: u16,
}

/// When a problem comes back, in the terms of a [`KeptMistake`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repetition {
    pub due: i64,
    pub days: u16,
}

/// How many of today's problems were done on the last day that any were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyPractice {
    pub day: i64,
    pub new: u8,
    pub returning: u8,
    /// From 0 to 1: how far into the built-in problems the new ones are taken from.
    pub level: f32,
}

impl Progress {
    /// A missing file is no fault: it is where everyone starts.
    pub fn read(path: &Path) -> Result<Progress, FileFault> {
        json::fields(json::read(path, FORMAT)?)
    }

    pub(crate) fn parse(text: &str) -> Result<Progress, FileFault> {
        json::fields(json::parse_up_to(text.as_bytes(), FORMAT)?)
    }

    /// Whether no game has counted, and nothing has been solved or kept.
    pub fn is_untouched(&self) -> bool {
        self.standings.is_empty()
            && self.history.is_empty()
            && self.played_like.is_empty()
            && self.reviewed.is_empty()
            && self.solved.is_empty()
            && self.missed.is_empty()
            && self.mistakes.is_empty()
    }

    /// It replaces an earlier judgement of the same game.
    pub fn add_judged(&mut self, game: JudgedGame) {
        judged::join(&mut self.played_like, [game]);
    }

    /// It replaces an earlier review of the same game.
    pub fn add_reviewed(&mut self, game: ReviewedGame) {
        judged::join(&mut self.reviewed, [game]);
    }

    /// Takes in what has changed between `base` and `other`, two states of another copy.
    pub fn merge(&mut self, base: &Progress, other: &Progress) {
        if other.first_guess != base.first_guess {
            self.first_guess = other.first_guess;
            self.standings.clear();
        }
        if other.last_setup != base.last_setup {
            self.last_setup.clone_from(&other.last_setup);
        }
        for (size, standing) in &other.standings {
            if base.standings.get(size) != Some(standing) {
                self.standings.insert(size.clone(), *standing);
            }
        }
        for (size, games) in &other.history {
            history::join((None, self.history.entry(size.clone()).or_default()), (None, games));
        }
        judged::join(&mut self.played_like, other.played_like.iter().cloned());
        judged::join(&mut self.reviewed, other.reviewed.iter().cloned());
        self.has_seen_map |= other.has_seen_map;
        self.solved.extend(other.solved.iter().cloned());
        if other.daily != base.daily {
            self.daily = other.daily;
        }
        self.missed.retain(|problem, _| {
            other.missed.contains_key(problem) || !base.missed.contains_key(problem)
        });
        let changed =
            other.missed.iter().filter(|&(problem, next)| base.missed.get(problem) != Some(next));
        self.missed.extend(changed.map(|(problem, next)| (problem.clone(), *next)));
        for card in other.mistakes.iter().filter(|card| !base.mistakes.contains(card)) {
            match self.mistakes.iter_mut().find(|known| known.sgf == card.sgf) {
                Some(known) => known.clone_from(card),
                None => self.mistakes.push(card.clone()),
            }
        }
    }

    /// Takes in the same player's progress from another device. A second time changes nothing.
    pub fn absorb(&mut self, other: Progress) {
        let sizes: BTreeSet<_> = other.standings.keys().chain(other.history.keys()).collect();
        for size in sizes {
            let mut games = self.history.remove(size).unwrap_or_default();
            let others = other.history.get(size).map_or(&[][..], Vec::as_slice);
            let standing = history::join(
                (self.standings.get(size).copied(), &mut games),
                (other.standings.get(size).copied(), others),
            );
            self.standings.extend(standing.map(|standing| (size.clone(), standing)));
            if !games.is_empty() {
                self.history.insert(size.clone(), games);
            }
        }
        judged::join(&mut self.played_like, other.played_like);
        judged::join(&mut self.reviewed, other.reviewed);
        self.absorb_cards(other.mistakes);
        for (problem, next) in other.missed {
            let practised =
                |next: &Repetition| (next.due.saturating_sub(next.days.into()), next.days);
            let known = self.missed.entry(problem).or_insert(next);
            *known = std::cmp::max_by_key(*known, next, practised);
        }
        self.daily = other.daily.into_iter().chain(self.daily).max_by_key(|daily| daily.day);
        self.solved.extend(other.solved);
        self.has_seen_map |= other.has_seen_map;
        self.first_guess = self.first_guess.or(other.first_guess);
        if self.last_setup.is_null() {
            self.last_setup = other.last_setup;
        }
        for (key, value) in other.unknown {
            self.unknown.entry(key).or_insert(value);
        }
    }

    /// Of two cards for one mistake, the one that was practised later stays.
    fn absorb_cards(&mut self, cards: Vec<KeptMistake>) {
        let practised = |card: &KeptMistake| card.due.saturating_sub(card.days.into());
        let mut places: BTreeMap<_, _> = self
            .mistakes
            .iter()
            .enumerate()
            .map(|(place, card)| (card.sgf.clone(), place))
            .collect();
        for card in cards {
            let place = *places.entry(card.sgf.clone()).or_insert(self.mistakes.len());
            match self.mistakes.get_mut(place) {
                Some(known) if (practised(&card), card.days) > (practised(known), known.days) => {
                    *known = card
                }
                Some(_) => {}
                None => self.mistakes.push(card),
            }
        }
    }

    pub fn to_json(&self) -> String {
        json::write(json::entries(self), FORMAT)
    }
}

impl DataFolder {
    /// Writes the file at once. An existing file that cannot be read is never replaced.
    pub fn write_progress(&self, home: &Home, progress: &Progress) -> Result<(), SaveFault> {
        self.write_now(&home.progress_path(), |path| {
            Progress::read(path).map_err(io::Error::other)?;
            fs::create_dir_all(&home.0)?;
            replace_file(path, progress.to_json())
        })
    }
}
