//! The facts that make up a player's progress. Every name here is stored on users' disks.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::club::ClubResult;
use super::derived::{DailyPractice, PlayedLike, Repetition, ReviewedGame, Standing};
use crate::Key;

/// One thing that a player has done. Facts take effect in the order of their times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    pub id: Key,
    /// The time in milliseconds since 1970. A new fact is always later than all that are known,
    /// even if the device's clock has been put back.
    pub at: i64,
    /// The day of the player's calendar, counted from 1970.
    pub day: i32,
    pub what: FactKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FactKind {
    /// The player has said how strong they are. Only a reset overrides the results so far.
    Experience {
        elo: f32,
        is_reset: bool,
        /// They had answered before on this device.
        #[serde(default)]
        is_correction: bool,
    },
    Result(GameResult),
    Attempt(Attempt),
    /// The lesson, test or problem with this key is done.
    Done(String),
    /// The player keeps this SGF of their own mistake as a problem.
    MistakeKept(String),
    /// The kept mistake whose SGF has this checksum is erased.
    MistakeErased(Key),
    /// The player keeps this sequence of a corner, written as vertices, among their drills.
    OpeningKept(String),
    OpeningDropped(String),
    /// The set of homework with this id is at the top of the player's Learn screen, or no longer is.
    HomeworkGiven(Key),
    HomeworkPutAway(Key),
    /// The teacher has set the player's club rank, in kyu.
    ClubRank {
        kyu: f32,
    },
    ClubResult(ClubResult),
    PlayedLike(PlayedLike),
    Reviewed(ReviewedGame),
    /// The player has started a game with these choices.
    Setup(Value),
    MapSeen,

    // Format 1 stored running totals. These facts carry them over.
    OldResult {
        size: String,
        elo_before: f32,
        elo_after: f32,
    },
    OldStanding {
        size: String,
        standing: Standing,
    },
    OldProblemDue {
        problem: String,
        next: Repetition,
    },
    OldMistakeDue {
        mistake: Key,
        next: Repetition,
    },
    OldDaily(Format1Daily),
    /// These keys were not Dipan's own, and are only kept.
    OldUnknownKeys(Map<String, Value>),
}

/// How a game of "Match my level" ended. Only the earliest result of each game counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub game: Key,
    pub columns: usize,
    pub rows: usize,
    /// The opponent's rating, less what the handicap and the komi were worth to the player.
    pub opponent_elo: f32,
    /// The score is 1 for the player's win, a half for a draw, and 0 for a loss.
    pub score: f32,
    /// The points by which the game was won, if it was counted.
    pub margin: Option<f32>,
}

/// One try at an exercise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub kind: ExerciseKind,
    /// The key of the problem or of the kept mistake.
    pub key: String,
    pub is_right: bool,
    /// The first move as a vertex of the unrotated problem, or the answer to a question. There is
    /// none if the player asked for the solution at once.
    pub first_move: Option<String>,
    /// The player had just tried the same exercise, so this attempt changes no schedule.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_repeat: bool,
    /// It was one of today's problems.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_daily: bool,
    /// Only the player's first answer to a built-in problem has these, and moves their rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranks: Option<AttemptRanks>,
    /// The share of the land by which the player's count missed, if they gave one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counting_error: Option<f32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<Box<HomeworkPart>>,
}

/// What an attempt has besides, if it was homework.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HomeworkPart {
    pub set: Key,
    /// The item's place in the set, from 0.
    pub item: usize,
    /// Both sides' moves up to a wrong one, as vertices. A right answer has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
}

/// The ranks at the time of an attempt, in kyu, where 1 dan is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttemptRanks {
    pub player_kyu: f32,
    pub problem_kyu: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Format1Daily {
    #[serde(flatten)]
    pub done: DailyPractice,
    /// How far into the built-in problems the new ones were taken from, from 0 to 1.
    pub level: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExerciseKind {
    Lesson,
    /// A built-in problem, or one from a book.
    Problem,
    KeptMistake,
    /// A drill of an opening sequence.
    Opening,
    /// Another try at a mistake of the game under review.
    Retry,
}

impl FactKind {
    /// Whether it shows that the player has played or practised.
    pub fn is_activity(&self) -> bool {
        use FactKind::*;
        matches!(
            self,
            Result(_)
                | Attempt(_)
                | Done(_)
                | PlayedLike(_)
                | Setup(_)
                | OldResult { .. }
                | ClubResult(self::ClubResult { score: Some(_), .. })
        )
    }
}

impl Fact {
    /// The id is a checksum of the rest, so two devices that note the same fact agree on its id.
    pub fn new(at: i64, day: i32, what: FactKind) -> Fact {
        let id = Key::of(serde_json::to_vec(&(at, day, &what)).unwrap_or_default());
        Fact { id, at, day, what }
    }

    /// Whether it can be read again once written. A number that is too large for its type cannot.
    pub(crate) fn survives_json_round_trip(&self) -> bool {
        serde_json::from_str::<Fact>(&self.to_line()).is_ok()
    }

    pub(super) fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}
