//! What the user can ask of a session.

mod action;
mod edit;

use dipan_engine::Rank;
use dipan_learn::ExerciseSet;
use dipan_openings::Area;
use dipan_rules::{ByColor, Color, Point};
use serde::Deserialize;
use ts_rs::TS;

pub use self::action::Action;
pub use self::edit::{Edit, Place};
use crate::setup::{Seat, Setup};

/// Everything that the user can do to a game.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    NewGame {
        setup: Setup,
    },
    /// Begins to record a game from a real board. The setup's seats and clock are ignored.
    Record {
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
    /// Plays a stone, or places a free handicap stone. While recording, it goes in after the cursor.
    Play {
        point: Point,
    },
    ToggleDead {
        point: Point,
    },
    /// Asks whether the group of the stone on this point is alive.
    AskAboutGroup {
        point: Point,
    },
    /// While studying: explains a stone on this point, without playing it. It is the next move, or
    /// else `is_instead` of the move that is being explained.
    AskWhyNot {
        point: Point,
        is_instead: bool,
    },
    /// Chooses the side that the game's review is shown for.
    ChoosePupil {
        color: Color,
    },
    Act {
        action: Action,
    },
    /// Moves the cursor in the record, which pauses play and begins studying.
    Browse {
        to: Place,
    },
    Edit {
        edit: Edit,
    },
    /// Starts a lesson, a test or a set of problems, until `ReturnToGame`. `Undo` then starts the
    /// current exercise again.
    Learn {
        set: ExerciseSet,
        /// The problem to start at, in a set that lets the player choose, or else 0.
        #[ts(optional)]
        index: Option<usize>,
    },
    /// Opens an empty board of so many lines for the opening book, until `ReturnToGame`.
    Explore {
        side: usize,
    },
    /// While studying: keeps the moves of that corner as a drill.
    KeepOpening {
        corner: Area,
    },
    /// Takes a kept sequence out of the drills.
    DropOpening {
        sequence: String,
    },
    /// Chooses one of the answers that an exercise offers.
    Answer {
        answer: String,
    },
    DismissNotices,
}

/// How much Go the user says that they have played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Experience {
    New,
    Little,
    Ranked { rank: Rank },
}
