//! Turns a proved fight into an exercise, with every right move and a refutation of every wrong one.

use dipan_fight::{Fate, Situation};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, PointSet, Position};

use super::lines::{
    Lines, MOST_MOVES_TO_CAPTURE_IN_REFUTATION, MOST_MOVES_TO_CAPTURE_IN_SOLUTION, ProvedLine,
};
use crate::exercise::ExerciseBuilder;
use crate::{Exercise, FightTask, Task};

/// The pupil is asked for at most so many moves, and is shown the rest.
const MOST_ASKED_MOVES: usize = 4;
/// With more right moves than this, there is nothing left to ask.
const MOST_RIGHT_MOVES: usize = 3;

pub(super) struct TreeBuilder<'a> {
    lines: &'a mut Lines,
    builder: ExerciseBuilder,
    pupil: Color,
    /// A move is right if it gets this fate.
    goal: Fate,
}

/// The pupil's moves, each with what follows it.
struct JudgedMoves {
    right: Vec<(Move, Situation)>,
    /// The pass comes first.
    wrong: Vec<(Move, Situation)>,
    /// These take no part in the fight, though they may be in the way of a line.
    far: Vec<(Move, Situation)>,
}

impl TreeBuilder<'_> {
    pub(super) fn build(
        lines: &mut Lines,
        position: &Position,
        task: FightTask,
    ) -> Option<Exercise> {
        let start = lines.proofs.start();
        let mut builder = ExerciseBuilder::new(position, start.targets.iter());
        builder.set_task(Record::ROOT, Task::Fight(task));
        let goal = lines.proofs.fate(&start)?;
        let mut tree = TreeBuilder { lines, builder, pupil: position.to_move(), goal };
        let judged = tree.judge_moves(&start, usize::MAX)?;
        tree.add_judged_moves(Record::ROOT, judged, 1)?;
        Some(tree.builder.finish())
    }

    /// Sorts the pupil's moves into right and wrong. Returns `None` unless every move in the fight is
    /// proved, between one and `most_right` are right, and a pass is wrong.
    fn judge_moves(&mut self, situation: &Situation, most_right: usize) -> Option<JudgedMoves> {
        let near = self.lines.proofs.moves(situation);
        let tried: PointSet = near.iter().flat_map(|(played, _)| played.point()).collect();
        let far = situation
            .board
            .size()
            .points()
            .filter(|&point| !tried.contains(point))
            .map(Move::Place);
        let far = far.filter_map(|played| Some((played, situation.after(played)?))).collect();
        let mut judged = JudgedMoves { right: Vec::new(), wrong: Vec::new(), far };
        for (played, next) in [(Move::Pass, situation.after_pass())].into_iter().chain(near) {
            let is_right = self.lines.proofs.fate(&next)? == self.goal;
            if is_right { &mut judged.right } else { &mut judged.wrong }.push((played, next));
            if is_right && (played == Move::Pass || judged.right.len() > most_right) {
                return None;
            }
        }
        (!judged.right.is_empty()).then_some(judged)
    }

    fn add_judged_moves(&mut self, at: NodeId, judged: JudgedMoves, asked: usize) -> Option<()> {
        let (pupil, mut right) = (self.pupil, Vec::new());
        let (mut wrong, mut candidates) = (judged.wrong.into_iter(), judged.right);
        let (_, passed) = wrong.next()?;
        let after_a_pass = self.lines.line(&passed, MOST_MOVES_TO_CAPTURE_IN_REFUTATION)?;
        // A move that the tree lacks is answered as a pass is, so most far ones need no line.
        let mut refuted = Vec::new();
        let watched = self.points_that_matter(&passed, &after_a_pass);
        let matters = |played: Move| {
            played
                .point()
                .zip(watched.as_ref())
                .is_none_or(|(point, watched)| watched.contains(point))
        };
        for (played, next) in
            wrong.chain(judged.far.into_iter().filter(|&(played, _)| matters(played)))
        {
            if self.also_refutes(&after_a_pass, &next) {
                continue;
            }
            match self.lines.proofs.fate(&next)? == self.goal {
                true => candidates.push((played, next)),
                false => refuted
                    .push((played, self.lines.line(&next, MOST_MOVES_TO_CAPTURE_IN_REFUTATION)?)),
            }
        }
        for (played, next) in candidates {
            right.push((self.lines.line(&next, MOST_MOVES_TO_CAPTURE_IN_SOLUTION)?, played, next));
        }
        // The first line is the one that is printed, so it is the plainest.
        right.sort_by_key(|(line, ..)| line.moves.len());
        for (line, played, next) in right {
            let id = self.builder.add(at, pupil, played);
            match (asked < MOST_ASKED_MOVES).then(|| self.next_question(&next, &line)).flatten() {
                Some((reply, judged)) => {
                    let id = self.builder.add(id, !pupil, reply);
                    self.add_judged_moves(id, judged, asked + 1)?;
                }
                None => {
                    self.builder.mark_solved_and_last_asked(id);
                    self.add_line(id, &line);
                }
            }
        }
        for (played, line) in [(Move::Pass, after_a_pass)].into_iter().chain(refuted) {
            let id = self.builder.add(at, pupil, played);
            self.add_line(id, &line);
        }
        Some(())
    }

    /// Returns the line's first move and the pupil's answers to it, if one has to be found.
    fn next_question(
        &mut self,
        situation: &Situation,
        line: &ProvedLine,
    ) -> Option<(Move, JudgedMoves)> {
        let &[reply @ Move::Place(_), _, ..] = &line.moves[..] else { return None };
        Some((reply, self.judge_moves(&situation.after(reply)?, MOST_RIGHT_MOVES)?))
    }

    /// The points at which one more stone might change a line or its fate.
    fn points_that_matter(&mut self, start: &Situation, line: &ProvedLine) -> Option<PointSet> {
        let (mut situation, mut points) = (start.clone(), self.lines.proofs.zone(start)?);
        for &played in &line.moves {
            situation = situation.after(played)?;
            points |= &self.lines.proofs.zone(&situation)?;
            points.extend(
                played
                    .point()
                    .into_iter()
                    .flat_map(|point| situation.board.liberties(point).iter().chain([point])),
            );
        }
        situation.targets.iter().for_each(|stone| points |= &situation.board.liberties(stone));
        Some(points)
    }

    /// Whether the same line can be played from that situation, with the same fate after every move.
    fn also_refutes(&mut self, line: &ProvedLine, start: &Situation) -> bool {
        let Some(fate) = self.lines.proofs.fate(&line.end) else { return false };
        let mut situation = start.clone();
        for &played in &line.moves {
            if self.lines.proofs.fate(&situation) != Some(fate)
                || self.lines.proofs.ending(&situation).is_some()
            {
                return false;
            }
            let Some(next) = situation.after(played) else { return false };
            situation = next;
        }
        self.lines.proofs.fate(&situation) == Some(fate)
            && self.lines.shows_result(&situation, fate) == self.lines.shows_result(&line.end, fate)
            && situation.targets == line.end.targets
            && situation.board.ko() == line.end.board.ko()
    }

    fn add_line(&mut self, mut at: NodeId, line: &ProvedLine) {
        let colors = [!self.pupil, self.pupil].into_iter().cycle();
        for (&played, color) in line.moves.iter().zip(colors) {
            at = self.builder.add(at, color, played);
        }
        if let Some(ending) = line.ending {
            self.builder.set_ending(at, ending);
        }
    }
}
