//! What has come of an attempt. It is read from the board that the pupil sees, so it is true of it.

use dipan_engine::is_eye;
use dipan_rules::{Board, Color, Life, Move, Point, PointSet, Position, surrounded_owners};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Task;

/// A stone is in a corner if it is at most this many lines from both edges.
const CORNER: usize = 5;

/// What the solver has proved of a line's last board, where that does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    Dead,
    Safe,
    Ko,
    Linked,
    Cut,
}

/// Counts are of the marked stones, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "AttemptOutcome")]
pub enum Outcome {
    /// The pupil has captured so many stones.
    Captured {
        count: usize,
    },
    /// The opponent has.
    Lost {
        count: usize,
    },
    Liberties {
        count: usize,
    },
    Escaped {
        count: usize,
    },
    TwoEyes,
    RealEyes {
        count: usize,
    },
    Dead,
    Safe,
    Ko,
    Joined,
    Linked,
    Cut,
    /// None of the pupil's stones is in atari.
    NoAtari,
    /// The pupil has that much more land.
    Enclosed {
        count: usize,
    },
    /// The border is closed, but another move would have enclosed `best`.
    Smaller {
        count: usize,
        best: usize,
    },
    /// The opponent has a stone in the gap.
    Entered,
    StillOpen,
    Passed,
    InOwnLand,
    InOtherLand,
    Corner,
    TooLow,
    NoCorner,
    CornerTaken,
    Best,
    /// The opponent has taken the better point.
    Missed {
        label: String,
    },
    /// The same, but it has answered elsewhere.
    Worse {
        label: String,
    },
}

/// An attempt that has come to its end.
pub(crate) struct Attempt<'a> {
    pub(crate) task: Task,
    pub(crate) marked: &'a [Point],
    pub(crate) start: &'a Position,
    /// The pupil's last move.
    pub(crate) played: Move,
    pub(crate) end: &'a Position,
    pub(crate) ending: Option<Ending>,
    pub(crate) is_right: bool,
    /// A right move where the last was made, with its label.
    pub(crate) key: Option<(Point, String)>,
}

impl Attempt<'_> {
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let (pupil, board) = (self.start.to_move(), self.end.board());
        let taken = |by: Color| self.end.prisoners()[by] - self.start.prisoners()[by];
        let (captured, lost) =
            (Outcome::Captured { count: taken(pupil) }, Outcome::Lost { count: taken(!pupil) });
        let owner = self.marked.first().and_then(|&at| self.start.board().stone(at));
        let is_gone = self.marked.iter().any(|&at| board.stone(at) != self.start.board().stone(at));
        let count = || board.liberty_count(self.marked[0]);
        Some(match self.task {
            Task::Enclose | Task::LeaveNoAtari if taken(!pupil) > 0 => lost,
            Task::LeaveNoAtari => Outcome::NoAtari,
            Task::Enclose => self.border(),
            Task::Pass => match self.played.point() {
                None => Outcome::Passed,
                Some(at) if owner_of(self.start.board(), at)? == pupil => Outcome::InOwnLand,
                Some(_) => Outcome::InOtherLand,
            },
            Task::TakeCorner => corner(self.start.board(), self.played),
            Task::Choose if self.is_right => Outcome::Best,
            Task::Choose => match self.key.clone()? {
                (key, label) if board.stone(key) == Some(!pupil) => Outcome::Missed { label },
                (_, label) => Outcome::Worse { label },
            },
            _ if is_gone && owner? == pupil => lost,
            _ if is_gone => captured,
            Task::KeepSeki => Outcome::Safe,
            Task::TakeLiberty | Task::Atari | Task::CaptureNow | Task::Breathe => {
                Outcome::Liberties { count: owner.map(|_| count())? }
            }
            Task::SpoilEye => {
                Outcome::RealEyes { count: owner.map(|_| real_eyes(board, self.marked[0]))? }
            }
            _ => match self.ending {
                Some(Ending::Dead) => Outcome::Dead,
                Some(Ending::Safe) => Outcome::Safe,
                Some(Ending::Ko) => Outcome::Ko,
                Some(Ending::Linked) => Outcome::Linked,
                Some(Ending::Cut) => Outcome::Cut,
                None => self.fate(owner?),
            },
        })
    }

    /// Of marked stones that are still on the board, at the end of a fight.
    fn fate(&self, owner: Color) -> Outcome {
        let (board, life) = (self.end.board(), Life::of(self.end.board()));
        let is_one = self.marked.iter().all(|&at| board.head(at) == board.head(self.marked[0]));
        match self.task {
            Task::Connect | Task::Cut if is_one => Outcome::Joined,
            Task::Connect | Task::Cut => Outcome::Cut,
            _ if self.marked.iter().all(|&at| life.owner(at) == Some(owner)) => Outcome::TwoEyes,
            _ if is_one => Outcome::Escaped { count: board.liberty_count(self.marked[0]) },
            _ => Outcome::Safe,
        }
    }

    fn border(&self) -> Outcome {
        let pupil = self.start.to_move();
        let gain = |board: &Board| new_land(self.start.board(), board, pupil).len();
        let best = self.key.as_ref().map_or(0, |&(key, _)| {
            let mut board = self.start.board().clone();
            board.play(pupil, key).map_or(0, |_| gain(&board))
        });
        let is_inside = |&(key, _): &(Point, _)| self.end.board().stone(key) == Some(!pupil);
        match gain(self.end.board()) {
            count if self.is_right => Outcome::Enclosed { count },
            _ if self.key.as_ref().is_some_and(is_inside) => Outcome::Entered,
            count if 2 * count > best => Outcome::Smaller { count, best },
            _ => Outcome::StillOpen,
        }
    }
}

fn owner_of(board: &Board, point: Point) -> Option<Color> {
    surrounded_owners(board, &PointSet::new())[point]
}

/// The empty points that only `color` touches.
pub(crate) fn land(board: &Board, color: Color) -> PointSet {
    let owners = surrounded_owners(board, &PointSet::new());
    board.size().points().filter(|&at| board.is_empty(at) && owners[at] == Some(color)).collect()
}

pub(crate) fn new_land(before: &Board, after: &Board, color: Color) -> PointSet {
    let old = land(before, color);
    land(after, color).iter().filter(|&at| !old.contains(at)).collect()
}

pub(crate) fn real_eyes(board: &Board, stone: Point) -> usize {
    let is_real = |&at: &Point| board.stone(stone).is_some_and(|color| is_eye(board, color, at));
    board.liberties(stone).iter().filter(is_real).count()
}

/// What kind of opening move it is.
pub(crate) fn corner(board: &Board, played: Move) -> Outcome {
    let size = board.size();
    let Some(point) = played.point() else { return Outcome::NoCorner };
    let (across, down) = size.lines(point);
    let reach = |lines: usize| CORNER.min(lines / 2);
    let quarter = |at: Point| (2 * at.x() < size.columns(), 2 * at.y() < size.rows());
    let is_in_corner =
        |at| size.lines(at).0 <= reach(size.columns()) && size.lines(at).1 <= reach(size.rows());
    if across.min(down) <= 2 {
        Outcome::TooLow
    } else if !is_in_corner(point) || across.min(down) == CORNER {
        Outcome::NoCorner
    } else if board.stones().any(|(at, _)| is_in_corner(at) && quarter(at) == quarter(point)) {
        Outcome::CornerTaken
    } else {
        Outcome::Corner
    }
}
