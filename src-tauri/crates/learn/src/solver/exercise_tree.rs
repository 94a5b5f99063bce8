//! Turns a solved fight into an exercise, with every right move and a refutation of every wrong
//! one.

use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Position, Size};

use super::bits::{BitBoard, Bits, PASS, beside, single_points, to_move};
use super::lines::{MAX_CAPTURE_MOVES_IN_REFUTATION, MAX_CAPTURE_MOVES_IN_SOLUTION, ProvedLine};
use super::prover::{Prover, Verdict};
use crate::exercise::ExerciseBuilder;
use crate::{Exercise, FightTask, Task};

/// The pupil is asked for at most so many moves, and is shown the rest.
const MAX_ASKED_MOVES: usize = 4;
/// With more right moves than this, there is nothing left to ask.
const MAX_RIGHT_MOVES: usize = 3;

pub(super) struct TreeBuilder<'a> {
    prover: &'a mut Prover,
    builder: ExerciseBuilder,
    size: Size,
    pupil: Color,
    /// A move is right if it achieves this.
    aim: Verdict,
}

/// A pass and every move that may differ from one, each with the board after it.
#[derive(Default)]
struct JudgedMoves {
    right: Vec<(Bits, BitBoard)>,
    wrong: Vec<(Bits, BitBoard)>,
}

impl TreeBuilder<'_> {
    pub(super) fn build(
        prover: &mut Prover,
        position: &Position,
        task: FightTask,
        aim: Verdict,
    ) -> Option<Exercise> {
        let (size, stones) = (position.size(), BitBoard::new(position.board())?);
        let marked =
            single_points(prover.fight.targets).flat_map(|target| to_move(target, size).point());
        let mut builder = ExerciseBuilder::new(position, marked);
        builder.set_task(Record::ROOT, Task::Fight(task));
        let mut tree = TreeBuilder { prover, builder, size, pupil: position.to_move(), aim };
        let judged = tree.judge_moves(&stones, usize::MAX)?;
        tree.add_judged_moves(Record::ROOT, judged, 1)?;
        (!tree.prover.is_out_of_nodes()).then(|| tree.builder.finish())
    }

    /// Sorts the pupil's moves into right and wrong. Returns `None` unless every move is proved,
    /// between one and `max_right` are right, and a pass is wrong.
    fn judge_moves(&mut self, stones: &BitBoard, max_right: usize) -> Option<JudgedMoves> {
        let (mut judged, mut tried) = (JudgedMoves::default(), 0);
        let mut waiting = self.prover.legal_moves(stones, self.pupil);
        waiting.rotate_right(1);
        let mut is_first_round = true;
        while !waiting.is_empty() {
            for (played, after) in std::mem::take(&mut waiting) {
                tried |= played;
                let verdict = self.prover.verdict(&after, !self.pupil)?;
                let is_right = verdict == self.aim;
                // A move that wins outright would be better than the ko that is asked for.
                if !is_right && verdict == Verdict::WonBy(self.pupil) {
                    return None;
                }
                if is_right { &mut judged.right } else { &mut judged.wrong }.push((played, after));
                if is_right && (played == PASS || judged.right.len() > max_right) {
                    return None;
                }
            }
            if std::mem::take(&mut is_first_round) {
                let near = self.prover.watched | beside(self.prover.watched);
                let after = |played| Some((played, stones.after(self.pupil, played)?));
                waiting = single_points(near & stones.empty() & !tried).filter_map(after).collect();
            }
        }
        (!judged.right.is_empty()).then_some(judged)
    }

    fn add_judged_moves(&mut self, at: NodeId, judged: JudgedMoves, asked: usize) -> Option<()> {
        let (pupil, mut right) = (self.pupil, Vec::new());
        for (played, after) in judged.right {
            right.push((
                self.prover.line(&after, !pupil, MAX_CAPTURE_MOVES_IN_SOLUTION)?,
                played,
                after,
            ));
        }
        // The first line is the one that is printed, so it is the plainest.
        right.sort_by_key(|(line, ..)| line.moves.len());
        for (line, played, after) in right {
            let id = self.builder.add(at, pupil, to_move(played, self.size));
            match self.next_question(&after, &line).filter(|_| asked < MAX_ASKED_MOVES) {
                Some((reply, judged)) => {
                    let id = self.builder.add(id, !pupil, to_move(reply, self.size));
                    self.add_judged_moves(id, judged, asked + 1)?;
                }
                None => {
                    self.builder.mark_solved_and_last_asked(id);
                    self.add_line(id, &line);
                }
            }
        }
        // A move that the tree lacks is answered as a pass is, so most far ones need no line.
        let mut after_a_pass = None;
        for (played, after) in judged.wrong {
            if after_a_pass.as_ref().is_some_and(|line| self.line_also_refutes(line, &after)) {
                continue;
            }
            let line = self.prover.line(&after, !pupil, MAX_CAPTURE_MOVES_IN_REFUTATION)?;
            let id = self.builder.add(at, pupil, to_move(played, self.size));
            self.add_line(id, &line);
            after_a_pass.get_or_insert(line);
        }
        Some(())
    }

    /// Returns the line's first move and the pupil's answers to it, if one has to be found.
    fn next_question(
        &mut self,
        stones: &BitBoard,
        line: &ProvedLine,
    ) -> Option<(Bits, JudgedMoves)> {
        let &[reply, _, ..] = &line.moves[..] else { return None };
        let after = stones.after(!self.pupil, reply).filter(|_| reply != PASS)?;
        Some((reply, self.judge_moves(&after, MAX_RIGHT_MOVES)?))
    }

    /// Whether the same line can be played from that board, with the same verdict after every move.
    fn line_also_refutes(&mut self, line: &ProvedLine, stones: &BitBoard) -> bool {
        let (mut stones, mut color) = (*stones, !self.pupil);
        let (fight, verdict) = (self.prover.fight, self.prover.verdict(&stones, color));
        for &played in &line.moves {
            match stones.after(color, played).filter(|_| fight.evident_winner(&stones).is_none()) {
                Some(after) => stones = after,
                None => return false,
            }
            color = !color;
            if self.prover.verdict(&stones, color) != verdict {
                return false;
            }
        }
        fight.evident_winner(&stones) == fight.evident_winner(&line.end)
            && fight.is_captured(&stones) == fight.is_captured(&line.end)
            && stones.ko == line.end.ko
            && self.prover.verdict(&line.end, color) == verdict
    }

    fn add_line(&mut self, mut at: NodeId, line: &ProvedLine) {
        let colors = [!self.pupil, self.pupil].into_iter().cycle();
        for (&played, color) in line.moves.iter().zip(colors) {
            at = self.builder.add(at, color, to_move(played, self.size));
        }
        if let Some(ending) = line.ending {
            self.builder.set_ending(at, ending);
        }
    }
}
