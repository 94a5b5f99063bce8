//! What the user can ask of a session.

mod action;
mod edit;
mod series;

use dipan_engine::Rank;
use dipan_rules::{ByColor, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::action::Action;
pub use self::edit::{Edit, Place};
pub(crate) use self::series::PLACED_BY;
pub use self::series::Series;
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
    /// Puts an exercise on the board, until `ReturnToGame`. `Undo` then starts it again.
    Practise {
        course: Course,
        index: usize,
    },
    /// The same for a whole lesson, a test or a set of problems.
    Learn {
        series: Series,
    },
    /// One of the answers that an exercise offers.
    Answer {
        answer: String,
    },
    DismissNotices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    /// Each lesson's guided try alone.
    Lessons,
    Problems,
    /// The user's own, as far as they are due.
    Mistakes,
    File,
}

/// What a user says of themselves, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Experience {
    New,
    Little,
    Ranked { rank: Rank },
}
