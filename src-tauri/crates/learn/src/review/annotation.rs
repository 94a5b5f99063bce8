//! Writes a review into a game record, so that other programs can show it.

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Point};

use super::mistake::Mistake;
use super::report::Review;

impl Review {
    /// Copies the record, and adds the story at its start. Each mistake gets a comment, marks, and
    /// the better move and the punishment as variations. Gives `None` if it is another game's record.
    pub fn annotate(
        &self,
        record: &Record,
        story: &str,
        comment: impl Fn(&Mistake) -> String,
    ) -> Option<Record> {
        let nodes = self.nodes_in(record)?;
        let mut copy = record.clone();
        add_comment(&mut copy[Record::ROOT], story);
        for mistake in &self.mistakes {
            let id = nodes[mistake.number - 1];
            let parent = record.parent(id)?;
            add_comment(&mut copy[id], &comment(mistake));
            copy[id].set_good_move(Some(false));
            for &stone in mistake.stones() {
                copy[id].set_mark(record.size(), stone, Some(&Mark::Triangle));
            }
            if let Some(best) = mistake.best() {
                copy[id].set_mark(record.size(), best, Some(&Mark::Label("A".to_owned())));
            }
            add_variation(&mut copy, parent, mistake.color, &mistake.variation);
            // A punishment after the game's last move would look like part of the game, so it
            // follows a copy of that move.
            let start = if record.children(id).is_empty() && !mistake.punishment.is_empty() {
                copy.add(parent, Node::with_move(mistake.color, mistake.point.into()))
            } else {
                id
            };
            add_variation(&mut copy, start, !mistake.color, &mistake.punishment);
        }
        Some(copy)
    }
}

fn add_comment(node: &mut Node, text: &str) {
    node.set_comment(format!("{}\n\n{text}", node.comment()).trim());
}

/// Adds moves after `start`. It reuses the record's own moves while they are the same, but never
/// makes one of the record's variations longer.
fn add_variation(record: &mut Record, start: NodeId, first: Color, moves: &[Option<Point>]) {
    let mut end = start;
    for (&point, color) in moves.iter().zip([first, !first].into_iter().cycle()) {
        let known = record.child_with(end, (color, point.into()));
        let known = known.filter(|&id| !record.children(id).is_empty());
        end = known.unwrap_or_else(|| record.add(end, Node::with_move(color, point.into())));
    }
}
