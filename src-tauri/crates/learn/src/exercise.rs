//! A position and a tree of answers, kept as an SGF problem that any Go program can open.

use std::collections::HashSet;

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// SGF's mark of a good move. Ours stands at the end of each right line.
const RIGHT: &str = "TE";
const WRONG: [&str; 2] = ["BM", "WV"];
/// How collections say so in comments. A wrong word outranks a right one, as in "incorrect".
const RIGHT_WORDS: [&str; 7] = ["right", "correct", "正解", "正确", "正確", "정해", "정답"];
const WRONG_WORDS: [&str; 11] = [
    "wrong",
    "incorrect",
    "not correct",
    "not right",
    "failure",
    "失败",
    "失敗",
    "不正",
    "错误",
    "실패",
    "오답",
];

/// What is to become of the marked stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    Capture,
    Save,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    record: Record,
    /// The nodes from which a right end can still be reached.
    right: HashSet<NodeId>,
}

/// What comes of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    pub is_right: bool,
    pub reply: Option<Move>,
    /// Where the next move is judged from. `None` ends the exercise, solved if the move was right.
    pub next: Option<NodeId>,
    /// What the file says of the move and the reply.
    pub comment: String,
}

impl Exercise {
    /// The problems in a record: usually one, but some files set one up in each variation.
    /// Where no line is marked as right, the first one that is not marked as wrong is.
    pub fn all_in(record: &Record) -> Vec<Exercise> {
        let has_move = |id: &NodeId| record[*id].played().is_some();
        let (mut exercises, mut waiting) = (Vec::new(), vec![Record::ROOT]);
        while let Some(id) = waiting.pop() {
            if record.children(id).iter().any(has_move) {
                exercises.push(Exercise::new(branch(record, id)));
            } else {
                waiting.extend(record.children(id).iter().rev());
            }
        }
        exercises
    }

    /// The root holds the position, and its variations are the answers.
    pub(crate) fn new(record: Record) -> Exercise {
        let is_open = |id| !is_marked_wrong(&record[id]);
        let mut ends: Vec<_> =
            record.ids().skip(1).filter(|&id| is_marked_right(&record[id])).collect();
        if ends.is_empty() {
            let is_sound = |&id: &NodeId| record.line_from(id).all(is_open);
            let line = std::iter::successors(Some(Record::ROOT), |&id| {
                record.children(id).iter().copied().find(is_sound)
            });
            ends.extend(line.last());
        }
        let mut right = HashSet::new();
        for end in ends {
            // Some files praise the first move, and leave the rest of the line unmarked.
            let last = record.line_from(end).take_while(|&id| is_open(id)).last();
            let mut path = std::iter::successors(last, |&id| record.parent(id));
            path.all(|id| right.insert(id));
        }
        Exercise { record, right }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position_at(Record::ROOT)
    }

    /// Known if the marked stones are all of one colour.
    pub fn goal(&self) -> Option<Goal> {
        let position = self.position();
        let marks = self.record[Record::ROOT].marks(position.size());
        let mut colors = marks.iter().map(|&(point, _)| position.board().stone(point));
        let color = colors.next()?.filter(|&first| colors.all(|it| it == Some(first)))?;
        Some(if color == position.to_move() { Goal::Save } else { Goal::Capture })
    }

    /// Whether the tree says what comes of that move.
    pub fn knows(&self, at: NodeId, color: Color, played: Move) -> bool {
        self.record.child_with(at, (color, played)).is_some()
    }

    pub fn right_moves(&self, at: NodeId) -> impl Iterator<Item = Move> {
        let right = self.record.children(at).iter().filter(|id| self.right.contains(id));
        right.filter_map(|&id| Some(self.record[id].played()?.1))
    }

    /// A move that the tree lacks is wrong, and gets the reply that a pass would.
    pub fn judge(&self, at: NodeId, color: Color, played: Move) -> Judgement {
        let (record, is_right) = (&self.record, |id: &NodeId| self.right.contains(id));
        let known = record.child_with(at, (color, played));
        let passed = || record.child_with(at, (color, Move::Pass)).filter(|id| !is_right(id));
        let Some(id) = known.or_else(passed) else {
            return Judgement { is_right: false, reply: None, next: None, comment: String::new() };
        };
        let replies = record.children(id).iter().copied();
        let mut replies =
            replies.filter(|&it| record[it].played().is_some_and(|(by, _)| by != color));
        let reply = replies.find(|it| is_right(it) == is_right(&id));
        let comments = known.into_iter().chain(reply).map(|id| record[id].comment());
        Judgement {
            is_right: is_right(&id),
            reply: reply.and_then(|id| Some(record[id].played()?.1)),
            next: reply.filter(|&id| self.right_moves(id).next().is_some()),
            comment: comments.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n"),
        }
    }
}

/// Builds the record of an exercise.
pub(crate) struct Draft(Record);

impl Draft {
    pub(crate) fn new(position: &Position, marked: impl IntoIterator<Item = Point>) -> Draft {
        let mut record = Record::of_position(position);
        for point in marked {
            record[Record::ROOT].set_mark(position.size(), point, Some(&Mark::Triangle));
        }
        Draft(record)
    }

    pub(crate) fn add(&mut self, after: NodeId, color: Color, played: Move) -> NodeId {
        self.0.add(after, Node::with_move(color, played))
    }

    pub(crate) fn mark_solved(&mut self, id: NodeId) {
        self.0[id].set_text(RIGHT, "1");
    }

    pub(crate) fn set_name(&mut self, name: &str) {
        self.0[Record::ROOT].set_text("GN", name);
    }

    pub(crate) fn finish(self) -> Exercise {
        Exercise::new(self.0)
    }
}

fn is_marked_right(node: &Node) -> bool {
    !is_marked_wrong(node) && (node.text(RIGHT).is_some() || says(node, &RIGHT_WORDS))
}

fn is_marked_wrong(node: &Node) -> bool {
    WRONG.iter().any(|name| node.text(name).is_some()) || says(node, &WRONG_WORDS)
}

/// At the start or the end of the node's name or comment: further in, "right" is mostly a side.
fn says(node: &Node, words: &[&str]) -> bool {
    ["N", "C"].into_iter().filter_map(|name| node.text(name)).any(|text| {
        let lower = text.to_lowercase();
        let lower = lower.trim_matches(|it: char| !it.is_alphanumeric());
        let is_shouted = |word: &str| text.contains(&word.to_uppercase());
        words.iter().any(|word| {
            lower.starts_with(word)
                || is_shouted(word)
                || (*word != "right" && lower.ends_with(word))
        })
    })
}

/// The position at `start` as a root, with its comment and marks, and all that follows it.
fn branch(record: &Record, start: NodeId) -> Record {
    let mut position = record.position_at(start);
    let first = record.children(start).iter().find_map(|&id| record[id].played());
    first.into_iter().for_each(|(color, _)| position.set_to_move(color));
    let mut copy = Record::of_position(&position);
    copy[Record::ROOT].set_comment(&record[start].comment());
    for (point, mark) in record[start].marks(record.size()) {
        copy[Record::ROOT].set_mark(record.size(), point, Some(&mark));
    }
    let mut waiting = vec![(start, Record::ROOT)];
    while let Some((from, to)) = waiting.pop() {
        for &child in record.children(from) {
            waiting.push((child, copy.add(to, record[child].clone())));
        }
    }
    copy
}
