//! Fights on boards of up to ten lines, solved exactly. `docs/problems.md` says what is proved.
//!
//! [`Fight`](crate::Fight) is the plain version for any board, against which this one is tested.

mod bits;
mod contest;
mod lines;
mod prover;
mod tree;

use dipan_rules::{Color, Move, Point, Position};

use self::bits::{Bits, PASS, Stones, bit, to_move};
use self::contest::{Contest, Kind};
use self::prover::{Prover, Verdict};
use crate::{Exercise, Task};

/// In moves of both sides: how far a line goes on to capture stones that have no threat left.
const SOLUTION_PATIENCE: u8 = 13;
const REFUTATION_PATIENCE: u8 = 3;

/// A fight over some marked stones, for the side to move.
pub struct Tactics {
    position: Position,
    stones: Stones,
    prover: Prover,
}

/// What a move leaves the side that makes it, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Lost,
    Ko,
    Won,
}

#[derive(Clone, Debug)]
pub struct Solution {
    /// The best that can be had, and the moves that get it.
    pub prospect: Prospect,
    pub right: Vec<Point>,
    /// The shortest of their lines, by turns from that move on.
    pub line: Vec<Move>,
    /// What the opponent does after a pass.
    pub refutation: Vec<Move>,
}

impl Tactics {
    /// How many steps from the stones the fight's area reaches, unless it is to be checked by a wider one.
    pub const REACH: usize = 2;

    /// One side is to capture any of the stones, which may run. `None` unless they are of one colour,
    /// on a small board.
    pub fn chase(
        position: &Position,
        marked: &[Point],
        reach: usize,
        nodes: usize,
    ) -> Option<Tactics> {
        let contest = |stones: &Stones, targets, defender| {
            Contest::over(stones, targets, defender, Kind::Chase, reach)
        };
        Tactics::new(position, marked, nodes, contest)
    }

    /// The same for stones of a group that is shut in.
    fn life(position: &Position, marked: &[Point], reach: usize, nodes: usize) -> Option<Tactics> {
        let contest = |stones: &Stones, targets, defender| {
            Contest::over(stones, targets, defender, Kind::Life, reach)
        };
        Tactics::new(position, marked, nodes, contest)
    }

    /// Whichever of these the task calls for.
    pub fn of(position: &Position, task: Task, marked: &[Point], nodes: usize) -> Option<Tactics> {
        match task {
            Task::Capture | Task::Save => Tactics::chase(position, marked, Tactics::REACH, nodes),
            Task::Kill | Task::Live | Task::Ko => {
                Tactics::life(position, marked, Tactics::REACH, nodes)
            }
            Task::Connect | Task::Cut => Tactics::link(position, marked, nodes),
            _ => None,
        }
    }

    /// One side is to keep the stones from becoming one chain.
    fn link(position: &Position, marked: &[Point], nodes: usize) -> Option<Tactics> {
        Tactics::new(position, marked, nodes, Contest::between)
    }

    fn new(
        position: &Position,
        marked: &[Point],
        nodes: usize,
        contest: impl FnOnce(&Stones, Bits, Color) -> Contest,
    ) -> Option<Tactics> {
        let (board, stones) = (position.board(), Stones::new(position.board())?);
        let defender = board.stone(*marked.first()?)?;
        marked.iter().all(|&at| board.stone(at) == Some(defender)).then_some(())?;
        let targets =
            stones.chains(defender, marked.iter().fold(0, |all, &it| all | bit(it))).sum();
        let prover = Prover::new(contest(&stones, targets, defender), nodes);
        Some(Tactics { position: position.clone(), stones, prover })
    }

    /// The empty points of the area.
    pub fn room(&self) -> usize {
        self.prover.contest.room(&self.stones)
    }

    /// After those moves, which are by turns. `None` if one is illegal, or nothing could be proved.
    pub fn prospect_after(&mut self, moves: &[Move]) -> Option<Prospect> {
        let (mut stones, mut color) = (self.stones, self.position.to_move());
        for played in moves {
            (stones, color) = (stones.after(color, played.point().map_or(PASS, bit))?, !color);
        }
        let verdict = self.prover.verdict(&stones, color)?;
        Some(self.prospect(verdict))
    }

    /// `None` unless a pass loses, at most `most_right` moves are best, and all the others are proved worse.
    pub fn solution(&mut self, most_right: usize) -> Option<Solution> {
        let (pupil, size) = (self.position.to_move(), self.position.size());
        let (prospect, right) = self.best_moves(most_right)?;
        let mut lines = Vec::new();
        for &(played, after) in &right {
            let rest = self.prover.line(&after, !pupil, SOLUTION_PATIENCE)?.moves;
            lines.push([vec![played], rest].concat());
        }
        let refutation =
            self.prover.line(&self.stones.after(pupil, PASS)?, !pupil, REFUTATION_PATIENCE)?;
        let moves = |line: Vec<Bits>| line.into_iter().map(|it| to_move(it, size)).collect();
        let mut right: Vec<_> =
            right.iter().flat_map(|&(it, _)| to_move(it, size).point()).collect();
        right.sort_by_key(|&point| bit(point));
        (!self.prover.is_spent()).then_some(Solution {
            prospect,
            right,
            line: moves(lines.into_iter().min_by_key(Vec::len)?),
            refutation: moves(refutation.moves),
        })
    }

    /// `None` unless there is a solution, and all that the tree says of any move is proved.
    pub fn exercise(&mut self, task: Task) -> Option<Exercise> {
        let is_ko = self.best_moves(usize::MAX)?.0 == Prospect::Ko;
        let aim = if is_ko { Verdict::Ko } else { Verdict::WonBy(self.position.to_move()) };
        (is_ko == (task == Task::Ko)).then_some(())?;
        tree::Builder::build(&mut self.prover, &self.position, task, aim)
    }

    fn best_moves(&mut self, most: usize) -> Option<(Prospect, Vec<(Bits, Stones)>)> {
        self.prospect_after(&[Move::Pass]).filter(|&it| it == Prospect::Lost)?;
        let best = self.prospect_after(&[]).filter(|&it| it != Prospect::Lost)?;
        let (pupil, mut right) = (self.position.to_move(), Vec::new());
        for (played, after) in self.prover.options(&self.stones, pupil) {
            let verdict = self.prover.verdict(&after, !pupil)?;
            right.extend((self.prospect(verdict) >= best).then_some((played, after)));
            (right.len() <= most).then_some(())?;
        }
        (!right.is_empty()).then_some((best, right))
    }

    fn prospect(&self, verdict: Verdict) -> Prospect {
        match verdict {
            Verdict::WonBy(winner) if winner == self.position.to_move() => Prospect::Won,
            Verdict::WonBy(_) => Prospect::Lost,
            Verdict::Ko => Prospect::Ko,
        }
    }
}
