//! The parts of a view that a mode or the host fills in.

use dipan_engine::Rank;
use dipan_fight::{Certainty, Fate};
use dipan_lan::{Departure, Request, Status};
use dipan_learn::{
    Aid, AttemptOutcome, DrillFeedback, ExerciseSet, Guidance, NextStep, SetResult, Task,
};
use dipan_record::{IllegalNode, Mark, NodeId, TextEncoding};
use dipan_rules::{Color, IllegalMove, Point};
use serde::Serialize;
use ts_rs::TS;

use super::workings::{PlayOutView, WorkingsView};
use crate::game::Game;

/// What only the current mode knows.
#[derive(Default)]
pub(crate) struct ModeView {
    pub(crate) practice: Option<PracticeView>,
    /// An exercise shows these in place of the record's marks.
    pub(crate) marks: Option<Vec<(Point, Mark)>>,
    pub(crate) room: Option<RoomView>,
    pub(crate) is_exploring: bool,
}

/// The exercise on the board, and where it stands in its set.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct PracticeView {
    pub(crate) set: ExerciseSet,
    /// The name of the user's book, if the set is one.
    pub(crate) book: Option<String>,
    /// The exercise's place in its set, counted from 0.
    pub(crate) index: usize,
    pub(crate) total: usize,
    /// The id of the lesson that the exercise belongs to.
    pub(crate) lesson: Option<String>,
    /// The exercise is to find a better move than one that was played in a game.
    pub(crate) is_own_mistake: bool,
    pub(crate) guidance: Guidance,
    pub(crate) task: Option<Task>,
    pub(crate) aid: Option<Aid>,
    /// The colour that the pupil plays.
    pub(crate) color: Color,
    /// The top left and bottom right corners of the part of the board to show.
    pub(crate) frame: Option<[Point; 2]>,
    pub(crate) stage: PracticeStage,
    /// The author's comment, in a problem from a user's file.
    pub(crate) comment: String,
    /// The user's file does not say plainly which line is right.
    pub(crate) is_guessed: bool,
    /// The answers that a question offers, for `Command::Answer`.
    pub(crate) answers: Vec<String>,
    /// The right answer to a question, once it may be shown.
    pub(crate) right_answer: Option<String>,
    /// The word or figure that the pupil has given.
    pub(crate) given_answer: Option<String>,
    /// The question waits for any whole number, and offers none.
    pub(crate) takes_figure: bool,
    pub(crate) workings: Option<WorkingsView>,
    pub(crate) play_out: Option<PlayOutView>,
    pub(crate) drill: Option<DrillFeedback>,
    /// A built-in problem's rank, once it has been answered.
    pub(crate) rank: Option<Rank>,
    /// The right moves, once the pupil has asked for them. `None` is a pass.
    pub(crate) solution: Vec<Option<Point>>,
    pub(crate) outcome: Option<AttemptOutcome>,
    pub(crate) refutation: Option<Refutation>,
    pub(crate) reading: Option<ReadingView>,
    /// The points that the pupil's move loses, if a search has judged it.
    pub(crate) loss: Option<f32>,
    /// The exercise was missed or shown, so it does not count and will be asked again.
    pub(crate) comes_back: bool,
    /// The set's result, once its last answer has been given.
    pub(crate) result: Option<SetResult>,
    /// What the main button offers. There is none while the exercise waits for an answer.
    pub(crate) next_step: Option<NextStep>,
    /// Going on to the next exercise would leave this one unsolved.
    pub(crate) would_skip: bool,
}

/// What the solver has found about the marked stones, where the exercise's tree has no answer.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct ReadingView {
    pub(crate) fate: Fate,
    pub(crate) certainty: Certainty,
    /// The file has a solution, and the pupil has left it.
    pub(crate) is_beside_file: bool,
}

/// What the board shows against a wrong move.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refutation {
    Shown,
    /// The move is known to be wrong, and no reply to it is.
    Missing,
    /// The move counts as wrong only because the user's file does not have it.
    NotInFile,
}

/// How far an attempt at an exercise has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "Stage")]
pub(crate) enum PracticeStage {
    /// The exercise waits for its first answer.
    Asked,
    /// The opponent's reply, or a demonstration, is being played.
    Replying,
    /// The moves so far were right, and another is needed.
    GoingOn,
    Solved,
    Failed,
    /// The exercise has no solution, and the solver could not tell whether the move works.
    Unjudged,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct RoomView {
    pub(crate) status: Status,
    /// This is set while the host waits for a guest.
    pub(crate) invitation: Option<Invitation>,
    /// A game is under way, so neither side may have help.
    pub(crate) is_live: bool,
    pub(crate) request: Option<OpenRequest>,
    /// This side has accepted the dead marks.
    pub(crate) has_accepted: bool,
    pub(crate) has_other_accepted: bool,
    /// The count was disputed once. A second dispute ends the game with all stones alive.
    pub(crate) is_disputed: bool,
    /// The user has left, and keeps their seat.
    pub(crate) is_away: bool,
    /// Whether the other side has left for now or for good.
    pub(crate) departure: Option<Departure>,
    /// What the other side has just done. It is cleared when the game moves on.
    pub(crate) news: Option<RoomNews>,
}

/// What a guest must type to join.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Invitation {
    pub(crate) code: String,
    pub(crate) addresses: Vec<String>,
}

/// A request, such as one to undo, that has not been answered yet.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct OpenRequest {
    pub(crate) kind: Request,
    /// This side has asked, and waits for the other's answer.
    pub(crate) is_own: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct RecordingView {
    /// The number of moves in the whole game, wherever the cursor is.
    moves: usize,
    illegal_move: Option<IllegalMoveView>,
}

/// The first move that an edit before it has made illegal.
#[derive(Clone, Debug, Serialize, TS)]
struct IllegalMoveView {
    node: NodeId,
    number: usize,
    reason: IllegalMove,
}

impl RecordingView {
    pub(super) fn of(game: &Game) -> RecordingView {
        let view =
            |IllegalNode { id, number, reason }| IllegalMoveView { node: id, number, reason };
        RecordingView {
            moves: game.record().move_count(),
            illegal_move: game.first_illegal_move().map(view),
        }
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct OpenedView {
    pub(crate) file: String,
    pub(crate) games: usize,
    /// The index in the file of the game on the board. It is `None` until the user has chosen one.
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
    /// The other side did not accept the dead marks.
    Disputed,
}
