//! What an exercise asks the pupil to do.
//!
//! Every match on these types is exhaustive, so the compiler shows each place that a new task
//! needs. `docs/internals/lessons.md` says how each task is judged.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What an exercise asks, grouped by how the answer is judged. In files and views a task is one
/// flat name, such as `take_liberty`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// The pupil plays on the best of some lettered points.
    Choose,
    /// The pupil plays an endgame to its end, and the solver weighs each move.
    PlayOut,
    /// The pupil plays a sequence in a corner, and any sound move of the opening book is right.
    Opening,
    #[serde(untagged)]
    Move(MoveTask),
    #[serde(untagged)]
    Fight(FightTask),
    #[serde(untagged)]
    Question(QuestionTask),
}

/// A task that the rules can judge after a single move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MoveTask {
    TakeLiberty,
    Atari,
    CaptureNow,
    #[serde(rename = "breathe")]
    EscapeAtari,
    LeaveNoAtari,
    SpoilEye,
    KeepSeki,
    Enclose,
    Pass,
    TakeCorner,
}

/// A fight over the marked stones, which the solver reads out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FightTask {
    Capture,
    Save,
    Kill,
    Live,
    Ko,
    Connect,
    Cut,
}

/// A question that is answered with a word or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum QuestionTask {
    CountLiberties,
    CountLand,
    MayPlay,
    IsRealEye,
    IsCaught,
    Whose,
    IsAlive,
    WhoLeads,
    IsOver,
    MoveValue,
    IsSente,
    OrderMoves,
    CountRegion,
    CountSide,
    CountLead,
}

impl QuestionTask {
    /// Whether the pupil gives a figure of their own, and is offered none.
    pub fn is_count(self) -> bool {
        matches!(
            self,
            QuestionTask::CountRegion | QuestionTask::CountSide | QuestionTask::CountLead
        )
    }
}

impl Task {
    /// Whether the territory map explains the answer, and so is shown once that is given.
    pub fn is_explained_by_map(self) -> bool {
        use MoveTask::*;
        use QuestionTask::*;
        match self {
            Task::Choose
            | Task::Move(Enclose)
            | Task::PlayOut
            | Task::Opening
            | Task::Question(CountRegion | CountSide | CountLead)
            | Task::Question(Whose | IsAlive | WhoLeads | IsOver) => true,
            Task::Fight(_)
            | Task::Move(TakeLiberty | Atari | CaptureNow | EscapeAtari | LeaveNoAtari)
            | Task::Move(SpoilEye | KeepSeki | Pass | TakeCorner)
            | Task::Question(MoveValue | IsSente | OrderMoves)
            | Task::Question(CountLiberties | CountLand | MayPlay | IsRealEye | IsCaught) => false,
        }
    }

    /// Whether only the part of the board around the play needs to be shown.
    pub(crate) fn is_local(self) -> bool {
        match self {
            Task::Choose | Task::Fight(_) | Task::Opening => true,
            Task::Move(_) | Task::Question(_) | Task::PlayOut => false,
        }
    }
}

/// Returns the name under which serde stores an enum's variant, such as `take_liberty`.
pub(crate) fn serde_name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

pub(crate) fn from_serde_name<T: DeserializeOwned>(name: String) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
