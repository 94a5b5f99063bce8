//! Copies one problem out of a record, and can rotate, mirror and recolour it on the way.

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{Color, Move, Position, Size};

use super::properties::{ANSWERS, ENDING, LAST_ASKED, RIGHT_ANSWER, TASK};
use super::transform::BoardTransform;

const SETUP_PROPERTIES: [&str; 3] = ["AB", "AW", "AE"];
/// These properties are copied along with a node's move and marks.
const COPIED_PROPERTIES: [&str; 13] =
    ["C", "N", "GN", "GB", "GW", "WV", "TE", "BM", TASK, ENDING, LAST_ASKED, ANSWERS, RIGHT_ANSWER];

/// Adds the move, marks and comments of `from` to `to`.
fn copy_node(transform: BoardTransform, size: Size, from: &Node, to: &mut Node) {
    if let Some((color, played)) = from.played() {
        let point = played.point().map(|at| transform.point(size, at));
        to.set_played(transform.color(color), Move::from(point));
    }
    for (at, mark) in from.marks(size) {
        to.set_mark(transform.size(size), transform.point(size, at), Some(&mark));
    }
    for name in COPIED_PROPERTIES {
        let Some(text) = from.text(name) else { continue };
        let earlier = to.text(name).filter(|comment| name == "C" && !comment.is_empty());
        let name = match (name, transform.swaps_colors) {
            ("GB", true) => "GW",
            ("GW", true) => "GB",
            _ => name,
        };
        to.set_text(name, &earlier.map_or(text.clone(), |comment| format!("{comment}\n{text}")));
    }
}

pub(super) fn has_setup(record: &Record, id: NodeId) -> bool {
    SETUP_PROPERTIES.iter().any(|name| record[id].text(name).is_some())
}

/// Returns the first node of the problem that `node` belongs to.
pub(super) fn problem_start(record: &Record, node: NodeId) -> NodeId {
    let path = record.path_to(node);
    let set_up = path.iter().rfind(|&&id| has_setup(record, id) && record[id].played().is_none());
    let is_handicap = |id: &&NodeId| **id == Record::ROOT && record.rules().handicap > 0;
    let first_fork = || path.iter().find(|&&id| record.children(id).len() > 1);
    *set_up.filter(|id| !is_handicap(id)).or_else(first_fork).unwrap_or(&Record::ROOT)
}

/// Returns the first move after `id`, skipping variations that set up a new position.
pub(super) fn first_move(record: &Record, id: NodeId) -> Option<(Color, Move)> {
    let mut waiting = vec![id];
    while let Some(id) = waiting.pop() {
        let children = record.children(id).iter().rev().filter(|&&child| !has_setup(record, child));
        if let Some(played) = children.clone().rev().find_map(|&child| record[child].played()) {
            return Some(played);
        }
        waiting.extend(children);
    }
    None
}

/// Makes a record whose root is the position at `start`, with all the moves that follow. The
/// comments and marks of a node without a move go to the next move, or to the last one at the end
/// of a line.
pub(super) fn copy_problem(record: &Record, start: NodeId, transform: BoardTransform) -> Record {
    let (size, position) = (record.size(), record.position_at(start));
    let to_move = first_move(record, start).map_or(position.to_move(), |(color, _)| color);
    let position = Position::from_board(
        transform.board(position.board()),
        position.rules(),
        transform.color(to_move),
    );
    let mut copy = Record::of_position(&position);

    copy_node(transform, size, &without_move(size, &record[start]), &mut copy[Record::ROOT]);
    let mut waiting = vec![(start, Record::ROOT, Node::default())];
    while let Some((from, to, pending)) = waiting.pop() {
        let is_end = record.children(from).is_empty();
        if is_end && to != Record::ROOT {
            copy_node(BoardTransform::default(), transform.size(size), &pending, &mut copy[to]);
        }
        let mut next = Vec::new();
        for &child in record.children(from).iter().filter(|&&child| !has_setup(record, child)) {
            let mut node = pending.clone();
            copy_node(transform, size, &record[child], &mut node);
            next.push(match node.played() {
                Some(_) => (child, copy.add(to, node), Node::default()),
                None => (child, to, node),
            });
        }
        waiting.extend(next.into_iter().rev());
    }
    copy
}

/// Copies a node without its move, since a problem's first node may hold the move that led to it.
fn without_move(size: Size, node: &Node) -> Node {
    let mut bare = Node::default();
    for (at, mark) in node.marks(size) {
        bare.set_mark(size, at, Some(&mark));
    }
    for name in COPIED_PROPERTIES {
        if let Some(text) = node.text(name) {
            bare.set_text(name, &text);
        }
    }
    bare
}
