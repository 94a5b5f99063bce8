//! Names the idea behind a right first move, so that a problem can end with a sentence on why.
//!
//! An idea is read from the boards of the proved lines, and its sentence claims only what they show.

mod chase;
mod life;
mod played_line;

use dipan_record::Record;
use dipan_rules::{Board, Color, Move, Point};
use serde::Serialize;
use ts_rs::TS;

use self::played_line::PlayedLine;
use crate::{Exercise, FightTask, MoveTask, Task};

/// Why a first move works. The app has a sentence for each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Idea {
    // In any fight.
    Snapback,
    UnderTheStones,
    OnlyKo,
    ClosesGap,

    // To kill.
    SacrificeToKill,
    FalseEye,
    TakesVitalPoint,
    NarrowsEyeSpace,
    ShortageOfLiberties,
    Placement,

    // To live.
    SacrificeToLive,
    MakesEye,
    KeepsVitalPoint,
    WidensEyeSpace,
    Joins,
    CapturesAttacker,
    CounterAtari,

    // To capture.
    LastLiberty,
    DoubleAtari,
    SacrificeToCapture,
    Ladder,
    CutsOff,
    DrivesToEdge,
    AtariFromRightSide,
    QuietMove,
    RightLiberty,

    // In a capturing race.
    OutsideLibertiesFirst,
    GainsLibertiesInRace,

    // To escape.
    SacrificeToEscape,
    Extends,
    TakesAttackersPoint,
}

/// A right first move, with what follows it and what follows a pass.
struct Solved {
    key: Point,
    pupil: Color,
    marked: Vec<Point>,
    solution: PlayedLine,
    refutation: PlayedLine,
}

impl Exercise {
    /// Returns `None` unless the move is a right first move of a proved problem, and has a plain idea.
    pub fn idea(&self, first: Move) -> Option<Idea> {
        let task = self.task(Record::ROOT)?;
        self.right_moves(Record::ROOT).find(|&right| right == first)?;
        let Task::Fight(fight) = task else {
            return (task == Task::Move(MoveTask::Enclose)).then_some(Idea::ClosesGap);
        };
        let solved = Solved::of(self, first)?;
        let plain = match fight {
            FightTask::Ko => return Some(Idea::OnlyKo),
            FightTask::Kill => solved.way_to_kill(),
            FightTask::Live => solved.way_to_live(),
            FightTask::Capture => solved.way_to_capture(),
            FightTask::Save => solved.way_to_escape(),
            FightTask::Connect | FightTask::Cut => return None,
        };
        // Every capture of a dead group ends in such a recapture, so a late one is seldom the idea.
        let early = if fight == FightTask::Kill { 3 } else { 5 };
        solved.recapture_within(early).or(plain).or_else(|| solved.recapture_within(usize::MAX))
    }

    /// Whether the pupil's own stones are captured if the marked ones are not.
    pub fn is_race(&self) -> bool {
        let solved = self.right_moves(Record::ROOT).next().and_then(|key| Solved::of(self, key));
        solved.is_some_and(|solved| solved.rival().is_some())
    }
}

impl Solved {
    fn of(exercise: &Exercise, first: Move) -> Option<Solved> {
        Some(Solved {
            key: first.point()?,
            pupil: exercise.position().to_move(),
            marked: Some(exercise.marked()).filter(|marked| !marked.is_empty())?,
            solution: PlayedLine::of(exercise, first)?,
            refutation: PlayedLine::of(exercise, Move::Pass)?,
        })
    }

    fn before(&self) -> &Board {
        self.solution.board(0)
    }

    fn after(&self) -> &Board {
        self.solution.board(1)
    }

    fn target(&self) -> Point {
        self.marked[0]
    }

    /// Whether the opponent, after a pass, wins by playing on the same point.
    fn is_opponents_point(&self) -> bool {
        self.refutation.point(1) == Some(self.key)
    }

    fn gives_key_away(&self) -> bool {
        (1..self.solution.len()).any(|index| self.solution.captured_at(index).contains(self.key))
    }

    /// Looks among so many moves for one of the pupil's on a point where their stones were just captured.
    fn recapture_within(&self, moves: usize) -> Option<Idea> {
        (2..self.solution.len().min(moves)).step_by(2).find_map(|index| {
            let given = self.solution.captured_at(index - 1);
            self.solution.point(index).filter(|&point| given.contains(point))?;
            let taken = self.solution.captured_at(index).len();
            match given.len() {
                1 if taken >= 2 => Some(Idea::Snapback),
                4.. if self.before().stone(self.target()) == Some(self.pupil) => {
                    Some(Idea::UnderTheStones)
                }
                _ => None,
            }
        })
    }

    /// Tells what a defending move does by the rules alone.
    fn defending_tactic(&self) -> Option<Idea> {
        let (before, after) = (self.before(), self.after());
        let chains_of = |board: &Board, color| {
            board.chains_around(self.key).filter(move |&(_, owner)| owner == color)
        };
        let is_joined = chains_of(before, self.pupil).count() >= 2
            && after.head(self.key) == after.head(self.target());
        if !self.solution.captured_at(0).is_empty() {
            Some(Idea::CapturesAttacker)
        } else if is_joined {
            Some(Idea::Joins)
        } else {
            let is_in_atari = |(head, _)| after.liberty_count(head) == 1;
            chains_of(after, !self.pupil).any(is_in_atari).then_some(Idea::CounterAtari)
        }
    }
}
