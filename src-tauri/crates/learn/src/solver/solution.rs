//! The solver's interface: a fight's result, its best moves, and an exercise made of it.

use dipan_rules::{Move, Point, Position};

use super::bits::{BitBoard, Bits, PASS, bit, to_move};
use super::exercise_tree::TreeBuilder;
use super::fight::{Fight, FightKind};
use super::lines::{MAX_CAPTURE_MOVES_IN_REFUTATION, MAX_CAPTURE_MOVES_IN_SOLUTION};
use super::prover::{Prover, Verdict};
use crate::{Exercise, FightTask};

/// Solves a fight over some marked stones, for the side to move.
pub struct FightSolver {
    position: Position,
    stones: BitBoard,
    prover: Prover,
}

/// The result of a fight for the side that moves first, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FightResult {
    Lost,
    Ko,
    Won,
}

#[derive(Clone, Debug)]
pub struct Solution {
    /// The best result that the side to move can get.
    pub result: FightResult,
    /// The first moves that get that result.
    pub right: Vec<Point>,
    /// The shortest line that starts with a right move, with the moves of both sides.
    pub line: Vec<Move>,
    /// The line with which the opponent wins after a pass.
    pub refutation: Vec<Move>,
}

impl FightSolver {
    /// A fight's area usually reaches this many steps from the marked stones.
    pub const USUAL_REACH: usize = 2;

    /// Returns `None` unless the marked stones are of one colour, on a board of up to ten lines.
    /// The solver gives up after searching `max_nodes`.
    pub fn new(
        position: &Position,
        task: FightTask,
        marked: &[Point],
        max_nodes: usize,
    ) -> Option<FightSolver> {
        FightSolver::with_reach(position, task, marked, max_nodes, FightSolver::USUAL_REACH)
    }

    /// Like [`new`](Self::new), with an area that reaches so many steps from the marked stones.
    pub fn with_reach(
        position: &Position,
        task: FightTask,
        marked: &[Point],
        max_nodes: usize,
        reach: usize,
    ) -> Option<FightSolver> {
        let (board, stones) = (position.board(), BitBoard::new(position.board())?);
        let defender = board.stone(*marked.first()?)?;
        if marked.iter().any(|&at| board.stone(at) != Some(defender)) {
            return None;
        }
        let targets =
            stones.chains(defender, marked.iter().fold(0, |all, &point| all | bit(point))).sum();
        let around = |kind| Fight::around(&stones, targets, defender, kind, reach);
        let fight = match task {
            FightTask::Capture | FightTask::Save => around(FightKind::Chase),
            FightTask::Kill | FightTask::Live | FightTask::Ko => around(FightKind::Life),
            FightTask::Connect | FightTask::Cut => Fight::between(&stones, targets, defender),
        };
        Some(FightSolver {
            position: position.clone(),
            stones,
            prover: Prover::new(fight, max_nodes),
        })
    }

    /// Counts the empty points in the fight's area.
    pub fn empty_points(&self) -> usize {
        self.prover.fight.empty_points(&self.stones)
    }

    /// Returns the result after those alternating moves, or `None` if one is illegal or nothing
    /// could be proved.
    pub fn result_after(&mut self, moves: &[Move]) -> Option<FightResult> {
        let (mut stones, mut color) = (self.stones, self.position.to_move());
        for played in moves {
            stones = stones.after(color, played.point().map_or(PASS, bit))?;
            color = !color;
        }
        let verdict = self.prover.verdict(&stones, color)?;
        Some(self.result(verdict))
    }

    /// Returns `None` unless a pass loses, at most `max_right` moves are best, and all the others
    /// are proved worse.
    pub fn solution(&mut self, max_right: usize) -> Option<Solution> {
        let (pupil, size) = (self.position.to_move(), self.position.size());
        let (result, right) = self.best_moves(max_right)?;
        let mut lines = Vec::new();
        for &(played, after) in &right {
            let rest = self.prover.line(&after, !pupil, MAX_CAPTURE_MOVES_IN_SOLUTION)?.moves;
            lines.push([vec![played], rest].concat());
        }
        let refutation = self.prover.line(
            &self.stones.after(pupil, PASS)?,
            !pupil,
            MAX_CAPTURE_MOVES_IN_REFUTATION,
        )?;
        let moves =
            |line: Vec<Bits>| line.into_iter().map(|played| to_move(played, size)).collect();
        let mut right: Vec<_> =
            right.iter().flat_map(|&(played, _)| to_move(played, size).point()).collect();
        right.sort_by_key(|&point| bit(point));
        (!self.prover.is_out_of_nodes()).then_some(Solution {
            result,
            right,
            line: moves(lines.into_iter().min_by_key(Vec::len)?),
            refutation: moves(refutation.moves),
        })
    }

    /// Returns `None` unless there is a solution, and everything that the tree says about any move
    /// is proved.
    pub fn exercise(&mut self, task: FightTask) -> Option<Exercise> {
        let is_ko = self.best_moves(usize::MAX)?.0 == FightResult::Ko;
        let aim = if is_ko { Verdict::Ko } else { Verdict::WonBy(self.position.to_move()) };
        if is_ko != (task == FightTask::Ko) {
            return None;
        }
        TreeBuilder::build(&mut self.prover, &self.position, task, aim)
    }

    fn best_moves(&mut self, max_right: usize) -> Option<(FightResult, Vec<(Bits, BitBoard)>)> {
        self.result_after(&[Move::Pass]).filter(|&result| result == FightResult::Lost)?;
        let best = self.result_after(&[]).filter(|&result| result != FightResult::Lost)?;
        let (pupil, mut right) = (self.position.to_move(), Vec::new());
        for (played, after) in self.prover.legal_moves(&self.stones, pupil) {
            let verdict = self.prover.verdict(&after, !pupil)?;
            if self.result(verdict) >= best {
                right.push((played, after));
            }
            if right.len() > max_right {
                return None;
            }
        }
        (!right.is_empty()).then_some((best, right))
    }

    fn result(&self, verdict: Verdict) -> FightResult {
        match verdict {
            Verdict::WonBy(winner) if winner == self.position.to_move() => FightResult::Won,
            Verdict::WonBy(_) => FightResult::Lost,
            Verdict::Ko => FightResult::Ko,
        }
    }
}
