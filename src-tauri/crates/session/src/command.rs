use dipan_rules::{ByColor, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Course, Edit, Experience, Place, Seat, Setup};

/// Everything that the user can do to a game.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    NewGame {
        setup: Setup,
    },
    /// Starts "Match my level" afresh, on every board size.
    DeclareExperience {
        experience: Experience,
    },
    OpenDemo,
    SetSeats {
        seats: ByColor<Seat>,
    },
    /// Plays a stone, or places a free handicap stone.
    Play {
        point: Point,
    },
    ToggleDead {
        point: Point,
    },
    Act {
        action: Action,
    },
    /// Begins to study, unless the cursor is there already.
    Browse {
        to: Place,
    },
    Edit {
        edit: Edit,
    },
    /// Puts an exercise on the board, until `ReturnToGame`. `Undo` then starts it again.
    Practise {
        course: Course,
        index: usize,
    },
    DismissNotices,
}

/// What the user can do at some moments and not at others. A view lists the allowed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    Pass,
    Undo,
    Redo,
    Resign,
    Pause,
    Continue,
    /// Shows the sum without ending the game.
    ShowCount,
    HideCount,
    AskToCount,
    /// The other person's answers to `AskToCount`.
    AgreeToCount,
    RefuseToCount,
    AcceptCount,
    ResumePlay,
    /// Ends a game that is caught in a long cycle.
    DeclareNoResult,
    /// Leaves the game waiting, to browse and edit its record. Undo and redo then apply to edits.
    Study,
    ReturnToGame,
    PlayFromHere,
    /// Reviews the current line, unless that has been done, and begins to study it.
    Review,
    CancelReview,
    /// These two are for a mistake at the cursor.
    TryAgain,
    KeepMistake,
    ShowHints,
    HideHints,
    /// Declines the teaching mode's offer to take the move back.
    KeepMove,
    ShowSolution,
    NextExercise,
    /// In a room: the answers to whatever the other side asks.
    Agree,
    Refuse,
    Rematch,
    LeaveRoom,
}

impl Action {
    /// All that can be done to a game.
    pub(crate) const ALL: [Action; 28] = [
        Action::Pass,
        Action::Undo,
        Action::Redo,
        Action::Resign,
        Action::Pause,
        Action::Continue,
        Action::ShowCount,
        Action::HideCount,
        Action::AskToCount,
        Action::AgreeToCount,
        Action::RefuseToCount,
        Action::AcceptCount,
        Action::ResumePlay,
        Action::DeclareNoResult,
        Action::Study,
        Action::ReturnToGame,
        Action::PlayFromHere,
        Action::Review,
        Action::CancelReview,
        Action::TryAgain,
        Action::KeepMistake,
        Action::ShowHints,
        Action::HideHints,
        Action::KeepMove,
        Action::Agree,
        Action::Refuse,
        Action::Rematch,
        Action::LeaveRoom,
    ];
}
