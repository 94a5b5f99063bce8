//! Writes a review into a game record, so that other programs can show it.
//!
//! Private properties tell what a review has added, so that a later one can replace it.

use std::collections::HashSet;

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Point, Size};

use super::report::Review;
use crate::explanation::ExplainedMove;

/// The sentences that were added to the node's comment.
const ADDED_TEXT_PROPERTY: &str = "DPTEXT";
/// The points that were marked.
const ADDED_MARKS_PROPERTY: &str = "DPMARKS";
/// A flag that the move was called bad by the review alone.
const ADDED_BAD_MOVE_PROPERTY: &str = "DPBLAME";
/// A flag that the whole node was added.
const ADDED_MOVE_PROPERTY: &str = "DPMOVE";

impl Review {
    /// Copies the record, and adds the story at its start. Each mistake gets a comment, marks, and
    /// the better move and the punishment as variations. They replace those of an earlier review.
    /// A `pupil` gets only their own lessons.
    /// Gives `None` if it is another game's record.
    pub fn annotate(
        &self,
        record: &Record,
        pupil: Option<Color>,
        story: &str,
        comment: impl Fn(&ExplainedMove) -> String,
    ) -> Option<Record> {
        let nodes = self.nodes_in(record)?;
        let mut copy = without_review(record, &nodes);
        add_comment(&mut copy[Record::ROOT], story);
        for praised in self.well_played.iter().filter(|praised| pupil != Some(!praised.color)) {
            let node = &mut copy[nodes[praised.number - 1]];
            add_comment(node, &comment(praised));
            add_marks(node, record.size(), praised);
        }
        for mistake in self.lessons_for(pupil) {
            let id = nodes[mistake.number - 1];
            let parent = record.parent(id)?;
            add_comment(&mut copy[id], &comment(mistake));
            add_marks(&mut copy[id], record.size(), mistake);
            add_variation(&mut copy, parent, mistake.color, &mistake.variation);
            // A punishment after the game's last move would look like part of the game, so it
            // follows a copy of that move.
            let start = if copy.children(id).is_empty() && !mistake.punishment.is_empty() {
                let is_twin =
                    |&other: &NodeId| other != id && copy[other].played() == copy[id].played();
                let twin = copy.children(parent).iter().copied().find(is_twin);
                twin.unwrap_or_else(|| copy.add(parent, added_move(mistake.color, mistake.point)))
            } else {
                id
            };
            add_variation(&mut copy, start, !mistake.color, &mistake.punishment);
        }
        Some(copy)
    }
}

/// Copies the record without what a review has added. An added move stays if it has since become
/// part of the game, or if somebody has written on it or played on from it.
fn without_review(record: &Record, reviewed: &[NodeId]) -> Record {
    let game: HashSet<_> = record.main_line().chain(reviewed.iter().copied()).collect();
    let mut copy = record.clone();
    // Children have higher ids than their parents, so a variation is removed from its end.
    for id in record.ids().rev() {
        remove_review_annotations(&mut copy[id], record.size());
        if game.contains(&id) {
            copy[id].remove(ADDED_MOVE_PROPERTY);
        } else if let Some((color, played)) = copy[id].played()
            && copy[id] == added_move(color, played.point())
            && copy.children(id).is_empty()
        {
            copy.set_sibling_index(id, None);
        }
    }
    copy
}

fn remove_review_annotations(node: &mut Node, size: Size) {
    if let Some(added) = node.text(ADDED_TEXT_PROPERTY) {
        node.set_comment(lines_not_in(&node.comment(), &added).trim());
    }
    for point in node.points(ADDED_MARKS_PROPERTY, size).collect::<Vec<_>>() {
        node.set_mark(size, point, None);
    }
    if node.text(ADDED_BAD_MOVE_PROPERTY).is_some() && node.is_good_move() == Some(false) {
        node.set_good_move(None);
    }
    for name in [ADDED_TEXT_PROPERTY, ADDED_MARKS_PROPERTY, ADDED_BAD_MOVE_PROPERTY] {
        node.remove(name);
    }
}

/// Leaves out sentences that the comment has, since some editors drop private properties.
fn add_comment(node: &mut Node, text: &str) {
    let comment = node.comment();
    let added = lines_not_in(text, &comment);
    if !added.trim().is_empty() {
        node.set_comment(format!("{comment}\n\n{added}").trim());
        node.set_text(ADDED_TEXT_PROPERTY, &added);
    }
}

/// The text without the lines that `other` has too. Blank lines stay.
fn lines_not_in(text: &str, other: &str) -> String {
    let known: HashSet<_> = other.lines().filter(|line| !line.is_empty()).collect();
    text.lines().filter(|line| !known.contains(line)).collect::<Vec<_>>().join("\n")
}

fn add_marks(node: &mut Node, size: Size, explained: &ExplainedMove) {
    if !explained.is_good() && node.is_good_move() != Some(false) {
        node.set_good_move(Some(false));
        node.set_text(ADDED_BAD_MOVE_PROPERTY, "1");
    }
    let present = node.marks(size);
    let stones = explained.explanation.stones.iter().map(|&stone| (stone, Mark::Triangle));
    let others = explained.explanation.others.iter().map(|&stone| (stone, Mark::Square));
    let best = explained.best().filter(|_| !explained.is_good());
    let best = best.map(|best| (best, Mark::Label("A".to_owned())));
    for (point, mark) in stones.chain(others).chain(best).filter(|mark| !present.contains(mark)) {
        node.set_mark(size, point, Some(&mark));
        node.set_point(ADDED_MARKS_PROPERTY, size, point, true);
    }
}

/// Adds moves after `start`. It reuses the record's own moves while they are the same, but never
/// makes one of the record's variations longer.
fn add_variation(record: &mut Record, start: NodeId, first: Color, moves: &[Option<Point>]) {
    let mut end = start;
    let colors = [first, !first].into_iter().cycle();
    for (index, (&point, color)) in moves.iter().zip(colors).enumerate() {
        let is_reusable = |&id: &NodeId| {
            record[id].played() == Some((color, point.into()))
                && (index + 1 == moves.len() || !record.children(id).is_empty())
        };
        let known = record.children(end).iter().copied().find(is_reusable);
        end = known.unwrap_or_else(|| record.add(end, added_move(color, point)));
    }
}

fn added_move(color: Color, point: Option<Point>) -> Node {
    let mut node = Node::with_move(color, point.into());
    node.set_text(ADDED_MOVE_PROPERTY, "1");
    node
}
