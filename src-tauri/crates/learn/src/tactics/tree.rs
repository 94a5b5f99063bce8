//! A solved fight as an exercise: every right move, and a refutation of every wrong one.

use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Position, Size};

use super::bits::{Bits, PASS, Stones, beside, each, to_move};
use super::lines::Line;
use super::prover::{Prover, Verdict};
use super::{REFUTATION_PATIENCE, SOLUTION_PATIENCE};
use crate::exercise::Draft;
use crate::{Exercise, Task};

/// The pupil is asked for at most so many moves, and is shown the rest.
const MOST_ASKED: usize = 4;
/// With more right moves than this, there is nothing left to ask.
const MOST_RIGHT: usize = 3;

pub(super) struct Builder<'a> {
    prover: &'a mut Prover,
    draft: Draft,
    size: Size,
    pupil: Color,
    /// What a right move achieves.
    aim: Verdict,
}

/// Every move that may differ from a pass, and a pass, with the boards after them.
#[derive(Default)]
struct Answers {
    right: Vec<(Bits, Stones)>,
    wrong: Vec<(Bits, Stones)>,
}

impl Builder<'_> {
    pub(super) fn build(
        prover: &mut Prover,
        position: &Position,
        task: Task,
        aim: Verdict,
    ) -> Option<Exercise> {
        let (size, stones) = (position.size(), Stones::new(position.board())?);
        let marked = each(prover.contest.targets).flat_map(|it| to_move(it, size).point());
        let mut draft = Draft::new(position, marked);
        draft.set_task(Record::ROOT, task);
        let mut builder = Builder { prover, draft, size, pupil: position.to_move(), aim };
        let answers = builder.answers(&stones, usize::MAX)?;
        builder.grow(Record::ROOT, answers, 1)?;
        (!builder.prover.is_spent()).then(|| builder.draft.finish())
    }

    /// `None` unless every move is proved, some but at most `most_right` are right, and a pass is not.
    fn answers(&mut self, stones: &Stones, most_right: usize) -> Option<Answers> {
        let (mut answers, mut tried) = (Answers::default(), 0);
        let mut waiting = self.prover.options(stones, self.pupil);
        waiting.rotate_right(1);
        let mut is_first_round = true;
        while !waiting.is_empty() {
            for (played, after) in std::mem::take(&mut waiting) {
                tried |= played;
                let verdict = self.prover.verdict(&after, !self.pupil)?;
                let is_right = verdict == self.aim;
                // It would be better than the ko that is asked for.
                (is_right || verdict != Verdict::WonBy(self.pupil)).then_some(())?;
                if is_right { &mut answers.right } else { &mut answers.wrong }
                    .push((played, after));
                if is_right && (played == PASS || answers.right.len() > most_right) {
                    return None;
                }
            }
            if std::mem::take(&mut is_first_round) {
                let near = self.prover.watched | beside(self.prover.watched);
                let after = |played| Some((played, stones.after(self.pupil, played)?));
                waiting = each(near & stones.empty() & !tried).filter_map(after).collect();
            }
        }
        (!answers.right.is_empty()).then_some(answers)
    }

    fn grow(&mut self, at: NodeId, answers: Answers, asked: usize) -> Option<()> {
        let (pupil, mut right) = (self.pupil, Vec::new());
        for (played, after) in answers.right {
            right.push((self.prover.line(&after, !pupil, SOLUTION_PATIENCE)?, played, after));
        }
        // The first line is the one that is printed, so it is the plainest.
        right.sort_by_key(|(line, ..)| line.moves.len());
        for (line, played, after) in right {
            let id = self.draft.add(at, pupil, to_move(played, self.size));
            match self.next_question(&after, &line).filter(|_| asked < MOST_ASKED) {
                Some((reply, answers)) => {
                    let id = self.draft.add(id, !pupil, to_move(reply, self.size));
                    self.grow(id, answers, asked + 1)?;
                }
                None => {
                    self.draft.mark_last_asked(id);
                    self.add_line(id, &line);
                }
            }
        }
        // A move that the tree lacks is answered as a pass is, so most far ones need no line.
        let mut after_a_pass = None;
        for (played, after) in answers.wrong {
            if after_a_pass.as_ref().is_some_and(|line| self.refutes(line, &after)) {
                continue;
            }
            let line = self.prover.line(&after, !pupil, REFUTATION_PATIENCE)?;
            let id = self.draft.add(at, pupil, to_move(played, self.size));
            self.add_line(id, &line);
            after_a_pass.get_or_insert(line);
        }
        Some(())
    }

    /// The first move of the line as a reply, if the pupil has to find an answer to it.
    fn next_question(&mut self, stones: &Stones, line: &Line) -> Option<(Bits, Answers)> {
        let &[reply, _, ..] = &line.moves[..] else { return None };
        let after = stones.after(!self.pupil, reply).filter(|_| reply != PASS)?;
        Some((reply, self.answers(&after, MOST_RIGHT)?))
    }

    /// Whether the same line can be played from there, with the same result after every move.
    fn refutes(&mut self, line: &Line, stones: &Stones) -> bool {
        let (mut stones, mut color) = (*stones, !self.pupil);
        let (contest, verdict) = (self.prover.contest, self.prover.verdict(&stones, color));
        for &played in &line.moves {
            match stones.after(color, played).filter(|_| contest.decided(&stones).is_none()) {
                Some(after) => (stones, color) = (after, !color),
                None => return false,
            }
            if self.prover.verdict(&stones, color) != verdict {
                return false;
            }
        }
        contest.decided(&stones) == contest.decided(&line.end)
            && contest.is_captured(&stones) == contest.is_captured(&line.end)
            && stones.ko == line.end.ko
            && self.prover.verdict(&line.end, color) == verdict
    }

    fn add_line(&mut self, mut at: NodeId, line: &Line) {
        let colors = [!self.pupil, self.pupil].into_iter().cycle();
        for (&played, color) in line.moves.iter().zip(colors) {
            at = self.draft.add(at, color, to_move(played, self.size));
        }
        line.ending.into_iter().for_each(|ending| self.draft.set_ending(at, ending));
    }
}
