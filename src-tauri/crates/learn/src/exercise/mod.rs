//! A position and a tree of answers, kept as an SGF problem that any Go program can open.

mod conventions;
mod copying;
mod draft;

use std::collections::HashSet;

use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::copying::Turn;
pub(crate) use self::draft::Draft;
use crate::outcome::Attempt;
use crate::task::from_name;
use crate::{Outcome, Task};

// Dipan's own properties, which other programs pass over.
const TASK: &str = "DPTASK";
const ENDING: &str = "DPEND";
/// The moves after this one are shown, and not asked for.
const LAST_ASKED: &str = "DPSHOW";
/// Of a question that is answered in words.
const ANSWERS: &str = "DPANSWERS";
const RIGHT_ANSWER: &str = "DPRIGHT";

/// Of the part of the board that is shown: the lines around the play, and its least width.
const MARGIN: usize = 1;
const LEAST_LINES: usize = 6;

/// What is to become of the marked stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Capture,
    Save,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    record: Record,
    /// The nodes from which a right end can still be reached.
    right: HashSet<NodeId>,
    is_guessed: bool,
}

/// What comes of a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub is_right: bool,
    pub reply: Option<Move>,
    /// Where the next move is judged from. `None` ends the exercise, solved if the move was right.
    pub next: Option<NodeId>,
    /// What the file says of the move and of all that follows it.
    pub comment: String,
    /// The reply, and the moves that are shown after it, by turns.
    pub line: Vec<Move>,
    /// The node of the last of them, or of the move, if the tree has one.
    pub last: Option<NodeId>,
}

impl Exercise {
    /// The problems in a record: usually one, but some files set one up in each variation.
    pub fn all_in(record: &Record) -> Vec<Exercise> {
        let (mut exercises, mut waiting) = (Vec::new(), vec![(Record::ROOT, true)]);
        while let Some((id, is_new)) = waiting.pop() {
            let is_question = record[id].text(RIGHT_ANSWER).is_some();
            if is_new && (is_question || copying::first_move(record, id).is_some()) {
                exercises.push(Exercise::new(copying::branch(record, id, Turn::default())));
            }
            let children = record.children(id).iter().rev();
            let children = children.map(|&it| (it, copying::has_setup(record, it)));
            waiting
                .extend(children.filter(|&(it, is_new)| is_new || record[it].played().is_none()));
        }
        exercises
    }

    /// The problem that a node is part of: from the last set-up stones before it, or in a game from
    /// the first fork.
    pub fn around(record: &Record, node: NodeId) -> Option<Exercise> {
        let start = copying::start_of(record, node);
        copying::first_move(record, start)?;
        Some(Exercise::new(copying::branch(record, start, Turn::default())))
    }

    /// In that problem, the last move up to the node by the side that begins.
    pub fn pupils_last_move(record: &Record, node: NodeId) -> Option<NodeId> {
        let start = copying::start_of(record, node);
        let (pupil, _) = copying::first_move(record, start)?;
        let line = std::iter::successors(Some(node), |&id| record.parent(id))
            .take_while(|&id| id != start);
        line.into_iter().find(|&id| record[id].played().is_some_and(|(color, _)| color == pupil))
    }

    /// The root holds the position, and its variations are the answers.
    pub(crate) fn new(record: Record) -> Exercise {
        let (right, is_guessed) = conventions::right_nodes(&record);
        let is_guessed = is_guessed && record[Record::ROOT].text(TASK).is_none();
        Exercise { record, right, is_guessed }
    }

    /// One whose words name a colour keeps its colours.
    pub fn turned(&self, turn: Turn) -> Exercise {
        let is_worded = self.right_answer().is_some()
            || self.record.ids().any(|id| self.record[id].text("C").is_some());
        let turn = if is_worded { turn.keeping_colors() } else { turn };
        Exercise::new(copying::branch(&self.record, Record::ROOT, turn))
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position_at(Record::ROOT)
    }

    /// The same for the same stones and side to move, so that it stays solved if its list changes.
    pub fn identity(&self) -> String {
        identity(&self.record)
    }

    /// Its file does not say which line is right, so the first was taken.
    pub fn is_guessed(&self) -> bool {
        self.is_guessed
    }

    /// Known if the marked stones are all of one colour.
    pub fn goal(&self) -> Option<Goal> {
        let position = self.position();
        let marks = self.record[Record::ROOT].marks(position.size());
        let mut colors = marks.iter().map(|&(point, _)| position.board().stone(point));
        let color = colors.next()?.filter(|&first| colors.all(|it| it == Some(first)))?;
        Some(if color == position.to_move() { Goal::Save } else { Goal::Capture })
    }

    /// What is asked there. A user's file says that in its comments.
    pub fn task(&self, at: NodeId) -> Option<Task> {
        from_name(
            self.record.path_to(at).into_iter().rev().find_map(|id| self.record[id].text(TASK))?,
        )
    }

    /// The points with a triangle.
    pub fn marked(&self) -> Vec<Point> {
        self.record[Record::ROOT].points("TR", self.record.size()).collect()
    }

    /// Empty unless it is answered in words. Each is a number, or a word such as `yes` or `black`.
    pub fn answers(&self) -> Vec<String> {
        let answers = self.record[Record::ROOT].text(ANSWERS).unwrap_or_default();
        answers.split_whitespace().map(str::to_owned).collect()
    }

    pub fn right_answer(&self) -> Option<String> {
        self.record[Record::ROOT].text(RIGHT_ANSWER)
    }

    /// Whether the tree says what comes of that move.
    pub fn knows(&self, at: NodeId, color: Color, played: Move) -> bool {
        self.record.child_with(at, (color, played)).is_some()
    }

    pub fn right_moves(&self, at: NodeId) -> impl Iterator<Item = Move> {
        self.right_after(at).filter_map(|id| Some(self.record[id].played()?.1))
    }

    /// The first right line, to its end.
    pub fn solution(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(Record::ROOT), |&id| self.right_after(id).next()).skip(1)
    }

    /// A move that the tree lacks is wrong, and gets the reply that a pass would.
    pub fn judge(&self, at: NodeId, color: Color, played: Move) -> Judgement {
        let (record, is_right) = (&self.record, |id: &NodeId| self.right.contains(id));
        let by_turns = |from: NodeId, is_right_line: bool| {
            std::iter::successors(Some(from), move |&id| {
                let mover = record[id].played()?.0;
                let is_reply =
                    |it: &NodeId| record[*it].played().is_some_and(|(by, _)| by != mover);
                let mut replies = record.children(id).iter().copied().filter(is_reply);
                replies.find(|it| is_right(it) == is_right_line)
            })
        };
        // Some files give one move in two variations.
        let has_move = |id: &&NodeId| record[**id].played() == Some((color, played));
        let known =
            record.children(at).iter().filter(has_move).min_by_key(|id| !is_right(id)).copied();
        let passed = || record.child_with(at, (color, Move::Pass)).filter(|id| !is_right(id));
        let Some(id) = known.or_else(passed) else {
            let (comment, line) = Default::default();
            return Judgement {
                is_right: false,
                reply: None,
                next: None,
                comment,
                line,
                last: None,
            };
        };
        let mut nodes: Vec<_> = by_turns(id, is_right(&id)).collect();
        let goes_on = is_right(&id) && record[id].text(LAST_ASKED).is_none() && nodes.len() > 2;
        nodes.truncate(if goes_on { 2 } else { nodes.len() });
        let comments =
            nodes.iter().skip(usize::from(known.is_none())).map(|&id| record[id].comment());
        let line: Vec<_> =
            nodes[1..].iter().filter_map(|&id| Some(record[id].played()?.1)).collect();
        Judgement {
            is_right: is_right(&id),
            reply: line.first().copied(),
            next: nodes.last().copied().filter(|_| goes_on),
            comment: comments.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n"),
            line,
            last: nodes.last().copied(),
        }
    }

    /// For a move made `at` that ended the exercise, once its line has been played up to `end`.
    pub fn outcome(
        &self,
        at: NodeId,
        played: Move,
        judgement: &Judgement,
        end: &Position,
    ) -> Option<Outcome> {
        let (root, start) = (&self.record[Record::ROOT], self.position());
        let label = |key: Point| match root.marks(start.size()).into_iter().find(|it| it.0 == key) {
            Some((_, Mark::Label(label))) => label,
            _ => start.size().vertex(key),
        };
        let attempt = Attempt {
            task: self.task(at)?,
            marked: &self.marked(),
            start: &start,
            played,
            end,
            ending: judgement.last.and_then(|id| from_name(self.record[id].text(ENDING)?)),
            is_right: judgement.is_right,
            key: self.right_moves(at).find_map(Move::point).map(|key| (key, label(key))),
        };
        attempt.outcome()
    }

    /// The first and the last corner of the part of the board that is in play.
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
        // What is asked of land or of the opening is asked of the whole board.
        if self.task(Record::ROOT).is_some_and(|it| !it.is_fight() && it != Task::Choose) {
            points.extend(size.points());
        }
        points.extend(self.position().board().stones().map(|(at, _)| at));
        points.extend(record[Record::ROOT].marks(size).into_iter().map(|(at, _)| at));
        let span = |line: fn(Point) -> usize, count: usize| {
            let lines = || points.iter().copied().map(line);
            let first = lines().min().unwrap_or(0).saturating_sub(MARGIN);
            let last = (lines().max().unwrap_or(count) + MARGIN).min(count - 1);
            // An edge that is near matters to the fight.
            let first = if first <= 2 { 0 } else { first };
            let last = if last + 3 >= count { count - 1 } else { last };
            let last = last.max(first + LEAST_LINES - 1).min(count - 1);
            [first.min((last + 1).saturating_sub(LEAST_LINES)), last]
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
