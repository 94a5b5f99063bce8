//! What a player's facts add up to. None of this is stored.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::club::ClubResult;
use crate::Key;

/// How strong a player has proved to be, and what they have practised. Ratings are in the Elo of
/// the computer's levels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The rating that follows from the player's declared experience. Each board size starts here.
    pub first_guess: Option<f32>,
    /// The rating on each board size, such as `9x9`.
    pub standings: BTreeMap<String, Standing>,
    /// The rated games on each board size, the oldest first.
    pub history: BTreeMap<String, Vec<RatingStep>>,
    /// The player's score in each game that has counted: 1 for a win, and 0 for a loss.
    pub scores: HashMap<Key, f32>,
    /// The latest games whose moves were given a rank, the oldest first.
    pub played_like: Vec<PlayedLike>,
    /// The latest of the player's own games to be reviewed, the oldest first.
    pub reviewed: Vec<ReviewedGame>,
    /// The ids of lessons, `test:ID` or `skip:ID` for chapters, and the keys of problems.
    pub solved: HashSet<String>,
    /// The problems that will come back, by their keys.
    pub missed: HashMap<String, Repetition>,
    pub daily: Option<DailyPractice>,
    /// The keys of the lessons' exercises that have been solved, so that a lesson can be resumed.
    pub solved_steps: HashSet<String>,
    pub solver: Option<SolverRating>,
    /// How far into the problems of format 1 the player had come, from 0 to 1.
    pub old_daily_level: Option<f32>,
    /// By what share of the land each count has missed, the oldest first.
    pub counting_errors: Vec<f32>,
    /// The player's own mistakes, by the checksum of their SGF.
    pub mistakes: BTreeMap<Key, KeptMistake>,
    /// The sequences that the player keeps as drills, the oldest first.
    pub kept_openings: Vec<String>,
    /// The sets of homework that the player has been given or has answered, by their ids.
    pub homework: BTreeMap<Key, HomeworkProgress>,
    /// What has moved the player's club rank, the oldest first.
    pub club: Vec<ClubEvent>,
    /// The choices for the last new game, as a [`StoredSetup`](crate::save_format::StoredSetup).
    pub last_setup: Value,
    pub has_seen_map: bool,
    /// The last day on which the player played or practised.
    pub last_active: Option<i32>,
    /// The time of the latest fact.
    pub latest_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub elo: f32,
    pub games: u32,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingStep {
    /// A game that was rated in format 1 has no id.
    pub game: Option<Key>,
    pub day: i32,
    pub elo_before: f32,
    pub elo_after: f32,
}

/// The rank that a player's moves in one game looked like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedLike {
    /// The id of the game.
    pub id: String,
    /// The rank in kyu, where 1 dan is 0.
    pub kyu: f32,
    /// How much this game counts beside others.
    pub weight: f32,
}

/// What a review found of a player's mistakes in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedGame {
    /// The id of the game.
    pub id: String,
    /// The points lost, by the name of each theme.
    pub losses: BTreeMap<String, f32>,
}

/// One of the player's own mistakes, kept as a problem that comes back.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptMistake {
    pub sgf: Arc<str>,
    /// The time of the fact that kept it, which puts the mistakes in order.
    pub kept_at: i64,
    pub next: Repetition,
}

/// When a problem comes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repetition {
    /// The day on which the problem is due, counted from 1970.
    pub due: i64,
    /// The number of days for which it was last put off.
    pub days: u16,
}

/// How many of the daily problems were done on the last day that any were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyPractice {
    pub day: i64,
    pub new: u8,
    pub returning: u8,
}

/// How strong the player is at problems.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolverRating {
    /// The rank in kyu, where 1 dan is 0.
    pub kyu: f32,
    pub answers: u32,
}

/// A player's work on one set of homework.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HomeworkProgress {
    /// The set is at the top of their Learn screen.
    pub is_shown: bool,
    /// The answers are in the order of their items, and each item's in the order of time.
    pub answers: Vec<HomeworkAnswer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkAnswer {
    pub item: usize,
    /// The key of the exercise, which tells a lesson's exercises apart.
    pub key: String,
    pub day: i32,
    pub is_right: bool,
    /// These are as in the attempt's fact.
    pub first_move: Option<String>,
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClubEvent {
    RankSet { kyu: f32 },
    Result(ClubResult),
}

impl HomeworkProgress {
    pub fn answers_to(&self, item: usize) -> &[HomeworkAnswer] {
        let first = self.answers.partition_point(|answer| answer.item < item);
        &self.answers[first..self.answers.partition_point(|answer| answer.item <= item)]
    }

    /// The answer must be the latest.
    pub fn add(&mut self, answer: HomeworkAnswer) {
        self.answers
            .insert(self.answers.partition_point(|other| other.item <= answer.item), answer);
    }
}

impl Progress {
    /// Whether no game has counted, and nothing has been solved, missed or kept.
    pub fn is_untouched(&self) -> bool {
        self.standings.is_empty()
            && self.history.is_empty()
            && self.scores.is_empty()
            && self.played_like.is_empty()
            && self.reviewed.is_empty()
            && self.solved.is_empty()
            && self.missed.is_empty()
            && self.mistakes.is_empty()
            && self.kept_openings.is_empty()
            && self.homework.is_empty()
            && self.club.is_empty()
    }

    /// Lists the kept mistakes in the order in which they were kept.
    pub fn mistakes_in_order(&self) -> Vec<(Key, &KeptMistake)> {
        let mut mistakes: Vec<_> = self.mistakes.iter().map(|(&key, kept)| (key, kept)).collect();
        mistakes.sort_by_key(|(_, kept)| kept.kept_at);
        mistakes
    }
}
