//! An exercise, and how its tree judges the pupil's moves.

use std::collections::HashSet;

use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position};

use super::properties::{ANSWERS, ENDING, LAST_ASKED, RIGHT_ANSWER, TASK};
use super::transform::BoardTransform;
use super::{conventions, copying};
use crate::outcome::{AttemptOutcome, FinishedAttempt};
use crate::task::{Task, from_name};

/// The shown part of a board has this many empty lines around the play.
const FRAME_MARGIN: usize = 1;
/// The shown part of a board is at least this many lines wide and high.
const MIN_FRAME_LINES: usize = 6;

/// A position, and a tree of right and wrong answers to it.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) record: Record,
    /// These are the nodes from which a right ending can still be reached.
    right: HashSet<NodeId>,
    is_guessed: bool,
}

/// An exercise's verdict on one of the pupil's moves, and what is played in answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgement {
    pub is_right: bool,
    /// The pupil's next move is judged from this node. `None` ends the exercise, which is solved if
    /// the move was right.
    pub next: Option<NodeId>,
    /// The author's comments on the move and on the line that follows it.
    pub comment: String,
    /// The opponent's reply, followed by the moves of both sides that are only shown.
    pub line: Vec<Move>,
    /// The node at the end of `line`. It is `None` if the tree has no answer to the move.
    pub last: Option<NodeId>,
}

impl Exercise {
    /// Returns the problems in a record. There is usually one, but some files set one up in each
    /// variation.
    pub fn all_in(record: &Record) -> Vec<Exercise> {
        let (mut exercises, mut waiting) = (Vec::new(), vec![(Record::ROOT, true)]);
        while let Some((id, is_new)) = waiting.pop() {
            let is_question = record[id].text(RIGHT_ANSWER).is_some();
            if is_new && (is_question || copying::first_move(record, id).is_some()) {
                exercises.push(Exercise::new(copying::copy_problem(
                    record,
                    id,
                    BoardTransform::default(),
                )));
            }
            let children = record.children(id).iter().rev();
            let children = children.map(|&child| (child, copying::has_setup(record, child)));
            waiting.extend(
                children.filter(|&(child, is_new)| is_new || record[child].played().is_none()),
            );
        }
        exercises
    }

    /// Returns the problem that a node belongs to. It starts at the last setup stones before the
    /// node, or in a game at the first variation.
    pub fn containing(record: &Record, node: NodeId) -> Option<Exercise> {
        let start = copying::problem_start(record, node);
        copying::first_move(record, start)?;
        Some(Exercise::new(copying::copy_problem(record, start, BoardTransform::default())))
    }

    /// Returns the last move, up to `node`, by the side that moves first in the node's problem.
    pub fn pupils_last_move(record: &Record, node: NodeId) -> Option<NodeId> {
        let start = copying::problem_start(record, node);
        let (pupil, _) = copying::first_move(record, start)?;
        let mut line = std::iter::successors(Some(node), |&id| record.parent(id))
            .take_while(|&id| id != start);
        line.find(|&id| record[id].played().is_some_and(|(color, _)| color == pupil))
    }

    /// The record's root holds the position, and its variations are the answers.
    pub(crate) fn new(record: Record) -> Exercise {
        let (right, is_guessed) = conventions::right_nodes(&record);
        let is_guessed = is_guessed && record[Record::ROOT].text(TASK).is_none();
        Exercise { record, right, is_guessed }
    }

    /// Returns a rotated, mirrored or recoloured copy. An exercise with comments or worded answers
    /// keeps its colours, since the words may name them.
    pub fn transformed(&self, transform: BoardTransform) -> Exercise {
        let has_words = self.right_answer().is_some()
            || self.record.ids().any(|id| self.record[id].text("C").is_some());
        let transform = if has_words { transform.without_color_swap() } else { transform };
        Exercise::new(copying::copy_problem(&self.record, Record::ROOT, transform))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position_at(Record::ROOT)
    }

    /// Returns the key under which a player's progress stores this exercise. It depends only on the
    /// stones and the side to move, so it survives a change of the book around it.
    pub fn identity(&self) -> String {
        identity(&self.record)
    }

    /// Whether the first line was taken as the right one because the file marks none.
    pub fn is_guessed(&self) -> bool {
        self.is_guessed
    }

    /// Returns what the pupil must do at that node. A user's own file has no task, only comments.
    pub fn task(&self, at: NodeId) -> Option<Task> {
        from_name(
            self.record.path_to(at).into_iter().rev().find_map(|id| self.record[id].text(TASK))?,
        )
    }

    /// Returns the points that the task is about, which are marked with triangles.
    pub fn marked(&self) -> Vec<Point> {
        self.record[Record::ROOT].points("TR", self.record.size()).collect()
    }

    /// Returns the answers that a question offers, such as `3`, `yes` or `black`. An exercise that
    /// is answered with a move has none.
    pub fn answers(&self) -> Vec<String> {
        let answers = self.record[Record::ROOT].text(ANSWERS).unwrap_or_default();
        answers.split_whitespace().map(str::to_owned).collect()
    }

    pub fn right_answer(&self) -> Option<String> {
        self.record[Record::ROOT].text(RIGHT_ANSWER)
    }

    /// Whether the tree has a variation for that move.
    pub fn has_move(&self, at: NodeId, color: Color, played: Move) -> bool {
        self.record.child_with(at, (color, played)).is_some()
    }

    pub fn right_moves(&self, at: NodeId) -> impl Iterator<Item = Move> {
        self.right_after(at).filter_map(|id| Some(self.record[id].played()?.1))
    }

    /// Returns the nodes of the first right line, to its end.
    pub fn solution(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(Record::ROOT), |&id| self.right_after(id).next()).skip(1)
    }

    /// Judges the pupil's move at a node. A move that is not in the tree is wrong, and gets the
    /// same reply as a pass.
    pub fn judge(&self, at: NodeId, color: Color, played: Move) -> Judgement {
        let (record, is_right) = (&self.record, |id: &NodeId| self.right.contains(id));
        let alternating_line = |from: NodeId, is_right_line: bool| {
            std::iter::successors(Some(from), move |&id| {
                let mover = record[id].played()?.0;
                let is_reply =
                    |child: &NodeId| record[*child].played().is_some_and(|(by, _)| by != mover);
                let mut replies = record.children(id).iter().copied().filter(is_reply);
                replies.find(|child| is_right(child) == is_right_line)
            })
        };
        // Some files give one move in two variations.
        let has_move = |id: &&NodeId| record[**id].played() == Some((color, played));
        let known =
            record.children(at).iter().filter(has_move).min_by_key(|id| !is_right(id)).copied();
        let after_pass = || record.child_with(at, (color, Move::Pass)).filter(|id| !is_right(id));
        let Some(id) = known.or_else(after_pass) else {
            return Judgement::default();
        };
        let mut nodes: Vec<_> = alternating_line(id, is_right(&id)).collect();
        let asks_again = is_right(&id) && record[id].text(LAST_ASKED).is_none() && nodes.len() > 2;
        nodes.truncate(if asks_again { 2 } else { nodes.len() });
        let comments =
            nodes.iter().skip(usize::from(known.is_none())).map(|&id| record[id].comment());
        let line: Vec<_> =
            nodes[1..].iter().filter_map(|&id| Some(record[id].played()?.1)).collect();
        Judgement {
            is_right: is_right(&id),
            next: nodes.last().copied().filter(|_| asks_again),
            comment: comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n"),
            line,
            last: nodes.last().copied(),
        }
    }

    /// Describes how an attempt ended. `played` is the pupil's last move, made at the node `at`,
    /// and `end` is the position after the judgement's line.
    pub fn outcome(
        &self,
        at: NodeId,
        played: Move,
        judgement: &Judgement,
        end: &Position,
    ) -> Option<AttemptOutcome> {
        let (root, start) = (&self.record[Record::ROOT], self.position());
        let label =
            |key: Point| match root.marks(start.size()).into_iter().find(|&(at, _)| at == key) {
                Some((_, Mark::Label(label))) => label,
                _ => start.size().vertex(key),
            };
        let attempt = FinishedAttempt {
            task: self.task(at)?,
            marked: &self.marked(),
            start: &start,
            played,
            end,
            ending: judgement.last.and_then(|id| from_name(self.record[id].text(ENDING)?)),
            is_right: judgement.is_right,
            best_move: self.right_moves(at).find_map(Move::point).map(|key| (key, label(key))),
        };
        attempt.outcome()
    }

    /// Returns the top left and bottom right corners of the part of the board that is in play.
    pub fn frame(&self) -> [Point; 2] {
        let (record, size) = (&self.record, self.record.size());
        // The solver's trees answer far-off moves too, which are no reason to show more.
        let is_generated = self.task(Record::ROOT).is_some();
        let after_a_pass = record.child_with(Record::ROOT, (self.position().to_move(), Move::Pass));
        let refutation: Vec<_> =
            after_a_pass.into_iter().flat_map(|id| record.line_from(id)).collect();
        let nodes = record
            .ids()
            .filter(|id| !is_generated || self.right.contains(id) || refutation.contains(id));
        let mut points: Vec<_> = nodes.filter_map(|id| record[id].played()?.1.point()).collect();
        // Only a fight or a choice between letters is local. Other tasks concern the whole board.
        if self.task(Record::ROOT).is_some_and(|task| !task.is_local()) {
            points.extend(size.points());
        }
        points.extend(self.position().board().stones().map(|(at, _)| at));
        points.extend(record[Record::ROOT].marks(size).into_iter().map(|(at, _)| at));
        let span = |line: fn(Point) -> usize, count: usize| {
            let lines = || points.iter().copied().map(line);
            let first = lines().min().unwrap_or(0).saturating_sub(FRAME_MARGIN);
            let last = (lines().max().unwrap_or(count) + FRAME_MARGIN).min(count - 1);
            // An edge that is near matters to the fight.
            let first = if first <= 2 { 0 } else { first };
            let last = if last + 3 >= count { count - 1 } else { last };
            let last = last.max(first + MIN_FRAME_LINES - 1).min(count - 1);
            [first.min((last + 1).saturating_sub(MIN_FRAME_LINES)), last]
        };
        let (across, down) = (span(Point::x, size.columns()), span(Point::y, size.rows()));
        [0, 1].map(|end| size.point(across[end], down[end]).expect("both lines are on the board"))
    }

    fn right_after(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        self.record.children(at).iter().copied().filter(|id| self.right.contains(id))
    }
}

pub(crate) fn identity(record: &Record) -> String {
    let position = record.position_at(Record::ROOT);
    format!("{:016x}{}", position.board().hash(), position.to_move().letter())
}
