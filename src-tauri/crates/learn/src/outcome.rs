//! How an attempt at an exercise ended. The outcome is read from the board that the pupil sees, so
//! that the sentence about it is true of that board.

use dipan_engine::is_eye;
use dipan_rules::{Board, Color, Life, Move, Point, PointSet, Position, surrounded_owners};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::task::{FightTask, MoveTask, Task};

/// A stone is in a corner if it is at most this many lines from both edges.
const CORNER_DEPTH_LINES: usize = 5;

/// What the solver has proved about the marked stones, where a line's last board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ProvedEnding {
    Dead,
    Safe,
    Ko,
    Linked,
    Cut,
}

/// How an attempt at an exercise ended. The app has a sentence for each variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AttemptOutcome {
    /// The pupil has captured so many stones.
    Captured {
        count: usize,
    },
    /// The opponent has captured so many of the pupil's stones.
    Lost {
        count: usize,
    },
    /// The marked chain has so many liberties.
    Liberties {
        count: usize,
    },
    /// The marked chain has escaped, with so many liberties.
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
    /// The marked stones have become one chain.
    Joined,
    /// The marked stones can no longer be cut apart.
    Linked,
    Cut,
    /// None of the pupil's stones is in atari.
    NoAtari,
    /// The pupil has enclosed so many more points.
    Enclosed {
        count: usize,
    },
    /// The border is closed, but another move would have enclosed `best`.
    Smaller {
        count: usize,
        best: usize,
    },
    /// The opponent has played into the gap in the border.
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
    /// The opponent has taken the better point, which has this label.
    Missed {
        label: String,
    },
    /// The point with this label was better, and the opponent has answered elsewhere.
    Worse {
        label: String,
    },
}

/// An attempt that has come to its end.
pub(crate) struct FinishedAttempt<'a> {
    pub(crate) task: Task,
    pub(crate) marked: &'a [Point],
    pub(crate) start: &'a Position,
    /// The pupil's last move.
    pub(crate) played: Move,
    pub(crate) end: &'a Position,
    pub(crate) ending: Option<ProvedEnding>,
    pub(crate) is_right: bool,
    /// A move that would have been right in place of `played`, and what the feedback calls it.
    pub(crate) best_move: Option<(Point, String)>,
}

impl FinishedAttempt<'_> {
    pub(crate) fn outcome(&self) -> Option<AttemptOutcome> {
        match self.task {
            Task::Choose => self.choice_outcome(),
            Task::Move(task) => self.move_outcome(task),
            Task::Fight(task) => self.capture_outcome().or_else(|| self.fight_outcome(task)),
            Task::Question(_) | Task::PlayOut | Task::Opening => None,
        }
    }

    fn choice_outcome(&self) -> Option<AttemptOutcome> {
        if self.is_right {
            return Some(AttemptOutcome::Best);
        }
        let (best, label) = self.best_move.clone()?;
        let is_taken = self.end.board().stone(best) == Some(!self.start.to_move());
        Some(if is_taken {
            AttemptOutcome::Missed { label }
        } else {
            AttemptOutcome::Worse { label }
        })
    }

    fn move_outcome(&self, task: MoveTask) -> Option<AttemptOutcome> {
        let (pupil, board) = (self.start.to_move(), self.end.board());
        let lost = self.captured_by(!pupil);
        let marked_stone = self.marked.first().copied().filter(|&at| !board.is_empty(at));
        match task {
            MoveTask::Enclose | MoveTask::LeaveNoAtari if lost > 0 => {
                Some(AttemptOutcome::Lost { count: lost })
            }
            MoveTask::LeaveNoAtari => Some(AttemptOutcome::NoAtari),
            MoveTask::Enclose => Some(self.border_outcome()),
            MoveTask::Pass => Some(match self.played.point() {
                None => AttemptOutcome::Passed,
                Some(at) if surrounding_side(self.start.board(), at)? == pupil => {
                    AttemptOutcome::InOwnLand
                }
                Some(_) => AttemptOutcome::InOtherLand,
            }),
            MoveTask::TakeCorner => Some(corner_outcome(self.start.board(), self.played)),
            MoveTask::KeepSeki => self.capture_outcome().or(Some(AttemptOutcome::Safe)),
            MoveTask::TakeLiberty
            | MoveTask::Atari
            | MoveTask::CaptureNow
            | MoveTask::EscapeAtari => {
                let liberties = |at| AttemptOutcome::Liberties { count: board.liberty_count(at) };
                self.capture_outcome().or(marked_stone.map(liberties))
            }
            MoveTask::SpoilEye => {
                let eyes = |at| AttemptOutcome::RealEyes { count: real_eye_count(board, at) };
                self.capture_outcome().or(marked_stone.map(eyes))
            }
        }
    }

    fn captured_by(&self, color: Color) -> usize {
        self.end.prisoners()[color] - self.start.prisoners()[color]
    }

    /// Returns `None` unless a marked stone has been captured.
    fn capture_outcome(&self) -> Option<AttemptOutcome> {
        let (pupil, before) = (self.start.to_move(), self.start.board());
        if self.marked.iter().all(|&at| self.end.board().stone(at) == before.stone(at)) {
            return None;
        }
        Some(if before.stone(self.marked[0])? == pupil {
            AttemptOutcome::Lost { count: self.captured_by(!pupil) }
        } else {
            AttemptOutcome::Captured { count: self.captured_by(pupil) }
        })
    }

    /// Describes marked stones that are still on the board at the end of a fight.
    fn fight_outcome(&self, task: FightTask) -> Option<AttemptOutcome> {
        use FightTask::*;
        if let Some(ending) = self.ending {
            return Some(match ending {
                ProvedEnding::Dead => AttemptOutcome::Dead,
                ProvedEnding::Safe => AttemptOutcome::Safe,
                ProvedEnding::Ko => AttemptOutcome::Ko,
                ProvedEnding::Linked => AttemptOutcome::Linked,
                ProvedEnding::Cut => AttemptOutcome::Cut,
            });
        }
        let (board, first) = (self.end.board(), *self.marked.first()?);
        let (owner, life) = (board.stone(first)?, Life::of(board));
        let are_one_chain = self.marked.iter().all(|&at| board.head(at) == board.head(first));
        let have_two_eyes = self.marked.iter().all(|&at| life.owner(at) == Some(owner));
        Some(match task {
            Connect | Cut if are_one_chain => AttemptOutcome::Joined,
            Connect | Cut => AttemptOutcome::Cut,
            _ if have_two_eyes => AttemptOutcome::TwoEyes,
            _ if are_one_chain => AttemptOutcome::Escaped { count: board.liberty_count(first) },
            Capture | Save | Kill | Live | Ko => AttemptOutcome::Safe,
        })
    }

    fn border_outcome(&self) -> AttemptOutcome {
        let pupil = self.start.to_move();
        let gain = |board: &Board| newly_enclosed(self.start.board(), board, pupil).len();
        let best = self.best_move.as_ref().map_or(0, |&(best_move, _)| {
            let mut board = self.start.board().clone();
            board.play(pupil, best_move).map_or(0, |_| gain(&board))
        });
        let is_inside =
            |&(best_move, _): &(Point, _)| self.end.board().stone(best_move) == Some(!pupil);
        match gain(self.end.board()) {
            count if self.is_right => AttemptOutcome::Enclosed { count },
            _ if self.best_move.as_ref().is_some_and(is_inside) => AttemptOutcome::Entered,
            count if 2 * count > best => AttemptOutcome::Smaller { count, best },
            _ => AttemptOutcome::StillOpen,
        }
    }
}

fn surrounding_side(board: &Board, point: Point) -> Option<Color> {
    surrounded_owners(board, &PointSet::new())[point]
}

/// Returns the empty points that only `color` surrounds.
pub(crate) fn enclosed_points(board: &Board, color: Color) -> PointSet {
    let owners = surrounded_owners(board, &PointSet::new());
    board.size().points().filter(|&at| board.is_empty(at) && owners[at] == Some(color)).collect()
}

pub(crate) fn newly_enclosed(before: &Board, after: &Board, color: Color) -> PointSet {
    let old = enclosed_points(before, color);
    enclosed_points(after, color).iter().filter(|&at| !old.contains(at)).collect()
}

pub(crate) fn real_eye_count(board: &Board, stone: Point) -> usize {
    let is_real = |&at: &Point| board.stone(stone).is_some_and(|color| is_eye(board, color, at));
    board.liberties(stone).iter().filter(is_real).count()
}

/// Tells whether an opening move takes an empty corner, or why it does not.
pub(crate) fn corner_outcome(board: &Board, played: Move) -> AttemptOutcome {
    let size = board.size();
    let Some(point) = played.point() else { return AttemptOutcome::NoCorner };
    let (across, down) = size.lines(point);
    let reach = |lines: usize| CORNER_DEPTH_LINES.min(lines / 2);
    let quarter = |at: Point| (2 * at.x() < size.columns(), 2 * at.y() < size.rows());
    let is_in_corner =
        |at| size.lines(at).0 <= reach(size.columns()) && size.lines(at).1 <= reach(size.rows());
    if across.min(down) <= 2 {
        AttemptOutcome::TooLow
    } else if !is_in_corner(point) || across.min(down) == CORNER_DEPTH_LINES {
        AttemptOutcome::NoCorner
    } else if board.stones().any(|(at, _)| is_in_corner(at) && quarter(at) == quarter(point)) {
        AttemptOutcome::CornerTaken
    } else {
        AttemptOutcome::Corner
    }
}
