//! A fight over marked stones: its result, its best moves, and an exercise made of it.

use dipan_fight::{Aim, Fate, Proofs, Situation, Stake, Width};
use dipan_rules::{Move, Point, Position};

use super::lines::Lines;
use super::tree::TreeBuilder;
use crate::{Exercise, FightTask};

/// A fight over some marked stones, in which the pupil is the side to move.
pub struct MarkedFight {
    position: Position,
    lines: Lines,
}

/// The result of a fight for the pupil, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FightResult {
    Lost,
    Ko,
    Won,
}

#[derive(Clone, Debug)]
pub struct RightMoves {
    /// The best result that the pupil can get.
    pub result: FightResult,
    /// The first moves that get that result.
    pub points: Vec<Point>,
    /// How many moves the solver's guide would try before a right one.
    pub place_among_guesses: usize,
}

impl MarkedFight {
    /// Returns `None` unless the marked stones are of one colour. The solver gives up after reading
    /// `most_positions`.
    pub fn new(
        position: &Position,
        task: FightTask,
        marked: &[Point],
        width: Width,
        most_positions: u64,
    ) -> Option<MarkedFight> {
        let aim = match task {
            FightTask::Capture | FightTask::Save => Aim::Escape,
            FightTask::Kill | FightTask::Live | FightTask::Ko => Aim::SaveAll,
            FightTask::Connect | FightTask::Cut => Aim::Link,
        };
        let stake = Stake::of_chains(position.board(), marked, aim)?;
        let proofs =
            Proofs::new(position.board(), position.to_move(), &stake, width, most_positions)?;
        Some(MarkedFight { position: position.clone(), lines: Lines { proofs, aim } })
    }

    /// Counts the empty points in the fight's area.
    pub fn empty_points(&self) -> usize {
        self.lines.proofs.empty_points()
    }

    /// Returns the result after those alternating moves, or `None` if one is illegal or nothing
    /// could be proved.
    pub fn result_after(&mut self, moves: &[Move]) -> Option<FightResult> {
        let start = self.lines.proofs.start();
        self.result(&moves.iter().try_fold(start, |situation, &played| situation.after(played))?)
    }

    /// Returns `None` unless a pass loses, at most `most_right` moves are best, and all the others
    /// are proved worse.
    pub fn right_moves(&mut self, most_right: usize) -> Option<RightMoves> {
        let (result, start) = (self.result_if_urgent()?, self.lines.proofs.start());
        let (mut points, mut first_place) = (Vec::new(), None);
        for (place, (played, next)) in self.lines.proofs.moves(&start).into_iter().enumerate() {
            if self.result(&next)? >= result {
                points.extend(played.point());
                first_place.get_or_insert(place);
            }
            (points.len() <= most_right).then_some(())?;
        }
        Some(RightMoves { result, points, place_among_guesses: first_place? })
    }

    pub fn positions_read(&self) -> u64 {
        self.lines.proofs.positions_read()
    }

    /// Returns `None` unless there is a solution, and everything that the tree says about any move
    /// is proved.
    pub fn exercise(&mut self, task: FightTask) -> Option<Exercise> {
        let is_ko = self.result_if_urgent()? == FightResult::Ko;
        (is_ko == (task == FightTask::Ko)).then_some(())?;
        TreeBuilder::build(&mut self.lines, &self.position, task)
    }

    /// Returns the best result, if a pass loses and some move does not.
    fn result_if_urgent(&mut self) -> Option<FightResult> {
        self.result_after(&[Move::Pass]).filter(|&result| result == FightResult::Lost)?;
        self.result_after(&[]).filter(|&result| result != FightResult::Lost)
    }

    fn result(&mut self, situation: &Situation) -> Option<FightResult> {
        Some(match self.lines.proofs.fate(situation)? {
            Fate::Ko => FightResult::Ko,
            fate if fate == self.lines.worst_fate(self.position.to_move()) => FightResult::Lost,
            _ => FightResult::Won,
        })
    }
}
