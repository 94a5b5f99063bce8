//! Reads which lines of a problem file are right. `docs/reference/sgf.md` lists the conventions.

use std::iter::successors;

use dipan_record::{Node, NodeId, Record};
use dipan_rules::Color;
use rustc_hash::{FxHashMap, FxHashSet};

use super::comments;
use super::verdict::Verdict;

/// The problem program uliGo marks a wrong variation with this property.
const WRONG_VARIATION: &str = "WV";
/// This old property puts a check mark on a node.
const CHECK_MARK: &str = "CH";
/// A comment with one of these words uses its triangle to point at a stone.
const TRIANGLE_WORDS: [&str; 8] = ["marked", "triangle", "△", "▲", "三角", "标记", "標記", "세모"];

type Nodes = FxHashSet<NodeId>;

/// Which lines of a problem are right.
#[derive(Clone, Debug, Default)]
pub(super) struct AnswerKey {
    /// These are the nodes from which a right ending can still be reached.
    pub(super) right: Nodes,
    /// At these nodes the author says that the problem is solved.
    pub(super) solved: Nodes,
    /// The file marks no line, or its words are not plain.
    pub(super) is_guessed: bool,
}

impl AnswerKey {
    pub(super) fn of(record: &Record, pupil: Color) -> AnswerKey {
        let marks = LineVerdicts::of(record, pupil);
        let praised = marks.nodes_with_verdict(Verdict::is_praise);
        let perhaps_praised = marks.nodes_with_verdict(|verdict| verdict == Verdict::PerhapsRight);
        let blamed = marks.nodes_with_verdict(|verdict| verdict == Verdict::Wrong);
        let doubted =
            &blamed | &marks.nodes_with_verdict(|verdict| verdict == Verdict::PerhapsWrong);
        let is_unsure = doubted.len() > blamed.len();

        if !praised.is_empty() {
            let mut key = marks.key_by_praise(&praised, &doubted);
            let is_open = |id: &NodeId| !key.right.contains(id);
            key.is_guessed = perhaps_praised.iter().any(is_open);
            return key;
        }
        let flagged: Nodes =
            marks.answers.iter().copied().filter(|&id| has_uligo_wrong_mark(record, id)).collect();
        let (not_doubted, not_flagged) = (
            marks.nodes_with_line_avoiding(&doubted),
            marks.nodes_with_line_avoiding(&(&doubted | &flagged)),
        );
        let perhaps_praised = &perhaps_praised & &not_doubted;
        if !flagged.is_empty() && not_flagged.contains(&Record::ROOT) {
            let right = marks.reachable_through(&not_flagged);
            return AnswerKey { right, is_guessed: is_unsure, ..AnswerKey::default() };
        }
        let first_moves = record.children(Record::ROOT).iter();
        let open_moves = first_moves.filter(|id| not_doubted.contains(id)).count();
        let is_ruled_out =
            !blamed.is_empty() && flagged.is_empty() && !is_unsure && open_moves == 1;
        if !perhaps_praised.is_empty() {
            let key = marks.key_by_praise(&perhaps_praised, &doubted);
            return AnswerKey { is_guessed: !is_ruled_out, ..key };
        }
        // Marks that would leave no right move mean something else, unless they are plain words.
        let open =
            if open_moves > 0 { not_doubted } else { marks.nodes_with_line_avoiding(&blamed) };
        let right = first_line_avoiding_wrong_moves(record, Record::ROOT, &open).collect();
        AnswerKey { right, is_guessed: !is_ruled_out, ..AnswerKey::default() }
    }
}

/// The verdicts on the lines that the pupil begins.
struct LineVerdicts<'a> {
    record: &'a Record,
    /// Parents come before their children. A line that the opponent begins only shows a threat, and
    /// is left out.
    answers: Vec<NodeId>,
    verdicts: FxHashMap<NodeId, Verdict>,
}

impl LineVerdicts<'_> {
    fn of(record: &Record, pupil: Color) -> LineVerdicts<'_> {
        let is_own = |id: &NodeId| record[*id].played().is_none_or(|(color, _)| color == pupil);
        let mut waiting: Vec<_> =
            record.children(Record::ROOT).iter().copied().filter(is_own).collect();
        let mut answers = Vec::new();
        while let Some(id) = waiting.pop() {
            answers.push(id);
            waiting.extend(record.children(id));
        }
        let verdicts = answers.iter().filter_map(|&id| Some((id, verdict(&record[id], pupil)?)));
        LineVerdicts { record, verdicts: verdicts.collect(), answers }
    }

    fn nodes_with_verdict(&self, is_wanted: impl Fn(Verdict) -> bool) -> Nodes {
        self.verdicts
            .iter()
            .filter(|(_, verdict)| is_wanted(**verdict))
            .map(|(id, _)| *id)
            .collect()
    }

    /// Returns the nodes from which a line can be played to its end without meeting a wrong node.
    fn nodes_with_line_avoiding(&self, wrong: &Nodes) -> Nodes {
        let mut open = Nodes::default();
        for &id in self.answers.iter().rev().chain([&Record::ROOT]).filter(|id| !wrong.contains(id))
        {
            let children = self.record.children(id);
            if children.is_empty() || children.iter().any(|child| open.contains(child)) {
                open.insert(id);
            }
        }
        open
    }

    /// Returns the open nodes that can be reached through open nodes alone.
    fn reachable_through(&self, open: &Nodes) -> Nodes {
        let mut reached = Nodes::from_iter([Record::ROOT]);
        for &id in self.answers.iter().filter(|id| open.contains(id)) {
            if self.record.parent(id).is_some_and(|parent| reached.contains(&parent)) {
                reached.insert(id);
            }
        }
        reached
    }

    fn key_by_praise(&self, praised: &Nodes, doubted: &Nodes) -> AnswerKey {
        let (record, open) = (self.record, self.nodes_with_line_avoiding(doubted));
        let mut leads_to_praise = Nodes::default();
        for &id in praised {
            successors(Some(id), |&id| record.parent(id)).all(|id| leads_to_praise.insert(id));
        }
        let mut key = AnswerKey::default();
        for &id in praised {
            let is_last = !record.children(id).iter().any(|child| leads_to_praise.contains(child));
            if is_last {
                // Some files mark only the first move as right, and leave the rest of its line unmarked.
                key.right.extend(first_line_avoiding_wrong_moves(record, id, &open));
            }
            let verdict = self.verdicts[&id];
            if verdict == Verdict::Solved || (verdict == Verdict::Good && is_last) {
                key.solved.insert(id);
            }
        }
        key.right.extend(leads_to_praise);
        key
    }
}

fn first_line_avoiding_wrong_moves(
    record: &Record,
    from: NodeId,
    open: &Nodes,
) -> impl Iterator<Item = NodeId> {
    successors(Some(from), |&id| record.children(id).iter().copied().find(|id| open.contains(id)))
}

/// uliGo marks a wrong move with `WV`, or in older files with a triangle on the stone just played.
fn has_uligo_wrong_mark(record: &Record, id: NodeId) -> bool {
    let node = &record[id];
    let own = node.played().and_then(|(_, played)| played.point());
    let has_triangle = node.points("TR", record.size()).any(|point| Some(point) == own);
    let is_explained = || {
        let comment = node.comment().to_lowercase();
        TRIANGLE_WORDS.iter().any(|word| comment.contains(word))
    };
    node.text(WRONG_VARIATION).is_some() || (has_triangle && !is_explained())
}

/// Returns what the node says of the pupil's play.
pub(super) fn verdict(node: &Node, pupil: Color) -> Option<Verdict> {
    let has = |name: &str| node.text(name).is_some();
    let is_good_for = |color| has(if color == Color::Black { "GB" } else { "GW" });
    let is_own_move = node.played().is_none_or(|(color, _)| color == pupil);
    let in_text = |name| comments::verdict(&node.text(name)?, pupil, is_own_move);
    let in_comment = in_text("C");
    let ending = in_comment.filter(|verdict| verdict.is_praise());
    // A good or bad move by the opponent says nothing about the pupil's answer.
    let annotation = node.is_good_move().filter(|_| is_own_move);
    let annotation =
        annotation.map(|is_good| if is_good { Verdict::RightLine } else { Verdict::Wrong });
    match annotation.or_else(|| in_text("N")) {
        // An annotation or a name labels the whole line, and only a comment ends it.
        Some(label) if label.is_praise() => ending.or(Some(Verdict::RightLine)),
        Some(Verdict::Wrong) => Some(Verdict::Wrong),
        unsure => {
            let marks = [
                (has(CHECK_MARK), Verdict::RightLine),
                (is_good_for(pupil) && !has(WRONG_VARIATION), Verdict::RightLine),
                (is_good_for(!pupil), Verdict::Wrong),
            ];
            let marked = marks.into_iter().find_map(|(is_set, verdict)| is_set.then_some(verdict));
            let plain = in_comment.filter(|verdict| *verdict == Verdict::Wrong);
            ending.or(plain).or(marked).or(in_comment).or(unsure)
        }
    }
}
