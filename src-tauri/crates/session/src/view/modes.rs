//! The parts of a view that a mode or the host fills in.

use dipan_lan::{Departure, Request, Status};
use dipan_learn::{Aid, Goal, Outcome, Role, Task};
use dipan_record::{NodeId, TextEncoding};
use dipan_rules::{Color, IllegalMove, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::command::{Course, Series};
use crate::game::Game;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PracticeView {
    pub(crate) course: Course,
    /// From 0.
    pub(crate) index: usize,
    pub(crate) total: usize,
    pub(crate) lesson: Option<String>,
    pub(crate) aid: Option<Aid>,
    pub(crate) color: Color,
    pub(crate) goal: Option<Goal>,
    pub(crate) stage: PracticeStage,
    /// From the user's file.
    pub(crate) comment: String,
    /// The right moves, once they are asked for. `None` is a pass.
    pub(crate) solution: Vec<Option<Point>>,
    /// It is a mistake of the review that is being studied, where `ReturnToGame` leads back to.
    pub(crate) is_retry: bool,
    /// What the answer loses, if a search has judged it.
    pub(crate) loss: Option<f32>,
    pub(crate) series: Option<Series>,
    /// The name of the user's book.
    pub(crate) book: Option<String>,
    pub(crate) role: Role,
    pub(crate) task: Option<Task>,
    /// What the board shows once the attempt is over.
    pub(crate) outcome: Option<Outcome>,
    /// For `Command::Answer`, if it is answered in words, and the right one once it may be told.
    pub(crate) answers: Vec<String>,
    pub(crate) right_answer: Option<String>,
    /// The first and the last corner of the part of the board to show.
    pub(crate) frame: Option<[Point; 2]>,
    /// The user's file does not say which line is right.
    pub(crate) is_guessed: bool,
    /// It was missed or shown, so it does not count and will be asked again.
    pub(crate) comes_back: bool,
    /// Once the last answer of a lesson, a test or today's problems has been given.
    pub(crate) result: Option<SeriesResult>,
}

/// In exercises, or for the placement test in chapters.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct SeriesResult {
    pub(crate) right: usize,
    pub(crate) total: usize,
    pub(crate) is_passed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Stage")]
pub(crate) enum PracticeStage {
    Asked,
    Replying,
    GoingOn,
    Solved,
    Failed,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RoomView {
    pub(crate) status: Status,
    /// The code and the addresses, while a host waits for its guest.
    pub(crate) invitation: Option<(String, Vec<String>)>,
    /// Whether a game is under way, during which nothing helps either side.
    pub(crate) is_live: bool,
    pub(crate) shows_map: bool,
    /// What is being asked for, and whether by this side.
    pub(crate) request: Option<(Request, bool)>,
    /// Whether this side, and the other, has accepted the marks.
    pub(crate) accepted: [bool; 2],
    /// Another dispute ends the game with all stones alive.
    pub(crate) is_disputed: bool,
    /// The user has left, and keeps their seat.
    pub(crate) is_away: bool,
    /// What the other side said as it left.
    pub(crate) departure: Option<Departure>,
    /// Until the game moves on.
    pub(crate) news: Option<RoomNews>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RecordingView {
    /// In the whole game, wherever the cursor is.
    moves: usize,
    misfit: Option<Misfit>,
}

/// The first move that an edit before it has made illegal.
#[derive(Clone, Debug, Serialize, TS)]
struct Misfit {
    node: NodeId,
    number: usize,
    reason: IllegalMove,
}

impl RecordingView {
    pub(crate) fn of(game: &Game) -> RecordingView {
        let misfit = game.misfit();
        RecordingView {
            moves: game.record().move_count(),
            misfit: misfit.map(|it| Misfit { node: it.id, number: it.number, reason: it.reason }),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct OpenedView {
    pub(crate) file: String,
    pub(crate) games: usize,
    /// The place of the game on the board, from 0. `None` until the user has chosen one.
    pub(crate) chosen: Option<usize>,
    pub(crate) encoding: TextEncoding,
}

/// What the other side has just done, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum RoomNews {
    Refused {
        request: Request,
    },
    /// It did not accept the marks.
    Disputed,
}
