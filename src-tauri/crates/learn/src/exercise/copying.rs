//! Copies one problem out of a record, and can rotate, mirror and recolour it on the way.

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{BoardTransform, Move, Position, Size};

use super::outline::{ProblemStart, SETUP_PROPERTIES, has_setup, sets_position};
use super::point_list::transform_points;
use super::properties::{
    ANSWERS_PROPERTY, ENDING_PROPERTY, FIGURES_PROPERTY, LAST_ASKED_PROPERTY, LATER_MARKS_PROPERTY,
    LOSS_PROPERTY, OPEN_POINTS_PROPERTY, REASON_PROPERTY, RIGHT_ANSWER_PROPERTY, TASK_PROPERTY,
};

/// These properties are copied along with a node's move and marks.
const COPIED_PROPERTIES: [&str; 17] = [
    "C",
    "N",
    "GN",
    "GB",
    "GW",
    "WV",
    "TE",
    "BM",
    "CH",
    TASK_PROPERTY,
    ENDING_PROPERTY,
    LAST_ASKED_PROPERTY,
    ANSWERS_PROPERTY,
    RIGHT_ANSWER_PROPERTY,
    REASON_PROPERTY,
    LOSS_PROPERTY,
    FIGURES_PROPERTY,
];

/// Adds the move, set-up stones, marks and comments of `from` to `to`.
fn copy_node(transform: BoardTransform, size: Size, from: &Node, to: &mut Node) {
    if let Some((color, played)) = from.played() {
        let point = played.point().map(|at| transform.point(size, at));
        to.set_played(transform.color(color), Move::from(point));
    }
    let names = if transform.swaps_colors { ["AW", "AB", "AE"] } else { SETUP_PROPERTIES };
    for (old_name, name) in SETUP_PROPERTIES.into_iter().zip(names) {
        to.set_points(name, from.points(old_name, size).map(|at| transform.point(size, at)));
    }
    copy_marks_and_comments(transform, size, from, to);
}

/// Adds the marks and comments of `from` to `to`.
fn copy_marks_and_comments(transform: BoardTransform, size: Size, from: &Node, to: &mut Node) {
    for (at, mark) in from.marks(size) {
        to.set_mark(transform.size(size), transform.point(size, at), Some(&mark));
    }
    for name in [LATER_MARKS_PROPERTY, OPEN_POINTS_PROPERTY] {
        if let Some(points) = from.text(name) {
            to.set_text(name, &transform_points(transform, size, &points));
        }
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

/// Makes a record whose root is `position`, with all the lines that follow the start, up to the
/// nodes that set up other problems. The comments and marks of a node without a move or stones go
/// to the next move, or to the last one at the end of a line.
pub(super) fn copy_problem(
    record: &Record,
    start: ProblemStart,
    position: &Position,
    is_other_problem: impl Fn(NodeId) -> bool,
    transform: BoardTransform,
) -> Record {
    let size = record.size();
    let mut copy = Record::of_position(&Position::from_board(
        transform.board(position.board()),
        position.rules(),
        transform.color(start.pupil.unwrap_or(position.to_move())),
    ));
    if start.top != start.node {
        copy[Record::ROOT].set_comment(&record[start.top].comment());
    }
    copy_marks_and_comments(transform, size, &record[start.node], &mut copy[Record::ROOT]);

    let mut waiting = vec![(start.node, Record::ROOT, Node::default())];
    while let Some((from, to, pending)) = waiting.pop() {
        let is_own = |child: &NodeId| {
            !(is_other_problem(*child) || (to == Record::ROOT && sets_position(&record[*child])))
        };
        let children: Vec<_> = record.children(from).iter().copied().filter(is_own).collect();
        if children.is_empty() && to != Record::ROOT {
            copy_marks_and_comments(
                BoardTransform::default(),
                transform.size(size),
                &pending,
                &mut copy[to],
            );
        }
        let mut next = Vec::new();
        for child in children {
            let mut node = pending.clone();
            copy_node(transform, size, &record[child], &mut node);
            next.push(match node.played().is_some() || has_setup(&node) {
                true => (child, copy.add(to, node), Node::default()),
                false => (child, to, node),
            });
        }
        waiting.extend(next.into_iter().rev());
    }
    set_side_to_move_on_setup_nodes(&mut copy);
    copy
}

/// Gives `PL` to each set-up node within a line, since either side may go on after the stones.
fn set_side_to_move_on_setup_nodes(record: &mut Record) {
    for id in record.ids().skip(1).rev() {
        let Some(&next) = record.children(id).first() else { continue };
        let mover = record[next].played().map(|(color, _)| color.letter().to_string());
        if let (None, Some(letter)) = (record[id].played(), mover.or(record[next].text("PL"))) {
            record[id].set_text("PL", &letter);
        }
    }
}
