//! What the user can ask of a session.

mod action;
mod edit;

use dipan_engine::Rank;
use dipan_learn::ExerciseSet;
use dipan_rules::{ByColor, Point};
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
    /// Begins to take down a game from a real board. The setup's seats and clock do not matter.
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
    /// Starts a lesson, a test or a set of problems, until `ReturnToGame`. `Undo` then starts the
    /// current exercise again.
    Learn {
        set: ExerciseSet,
    },
    /// One of the answers that an exercise offers.
    Answer {
        answer: String,
    },
    DismissNotices,
}

/// What a user says of themselves, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Experience {
    New,
    Little,
    Ranked { rank: Rank },
}
