//! What each move of a game cost, and why the worst ones did.

mod audience;
mod diagnosis;
mod examination;
mod hindsight;
mod line;
mod mistake;
mod reviewer;
mod selection;
mod story;
mod theme;
mod turns;

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{ByColor, Color, Point, Position, Size};
use serde::{Deserialize, Serialize};

pub use self::examination::{Appraisal, Question, points_lost, purpose};
pub use self::mistake::{Mistake, Reason};
pub use self::reviewer::Reviewer;
pub use self::story::Beat;
pub use self::theme::{Finding, Theme};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The few that each side can learn most from, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// A review of the first release has none.
    #[serde(default)]
    pub story: Vec<Beat>,
    /// The last board's hash and the komi, by which an edit of the record is noticed.
    fingerprint: String,
}

/// A point that is `None` is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub color: Color,
    pub point: Option<Point>,
    /// After the move.
    pub black_lead: f32,
    /// The points that the mover lost.
    pub loss: f32,
    pub best: Option<Point>,
}

impl Review {
    /// The node of each move, unless the record no longer holds that game.
    pub fn nodes_in(&self, record: &Record) -> Option<Vec<NodeId>> {
        let (mut nodes, mut at) = (Vec::new(), Record::ROOT);
        for reviewed in &self.moves {
            let played = (reviewed.color, reviewed.point.into());
            let without_move = |&id: &NodeId| {
                record.children(id).iter().copied().find(|&it| record[it].played().is_none())
            };
            at = std::iter::successors(Some(at), without_move)
                .find_map(|id| record.child_with(id, played))?;
            nodes.push(at);
        }
        let fits = |it: &Mistake| {
            let lines = it.variation.iter().chain(&it.punishment).chain([&it.point]).flatten();
            let mut points =
                lines.chain(it.stones()).chain(it.finding.as_ref().map(|it| &it.point));
            (1..=nodes.len()).contains(&it.number)
                && it.swing.len() == record.size().area()
                && points.all(|&at| record.size().contains(at))
        };
        (fingerprint(record, at) == self.fingerprint && self.mistakes.iter().all(fits))
            .then_some(nodes)
    }

    /// Each side's mean loss in the opening, the middle game and the endgame, if it moved there.
    pub fn mean_losses(&self, size: Size) -> ByColor<[Option<f32>; 3]> {
        story::mean_losses(&self.moves, size)
    }

    /// A copy of the record with a comment and marks on each mistake, and its two lines as variations.
    pub fn annotate(
        &self,
        record: &Record,
        comment: impl Fn(&Mistake) -> String,
    ) -> Option<Record> {
        let (nodes, mut copy, size) = (self.nodes_in(record)?, record.clone(), record.size());
        for mistake in &self.mistakes {
            let id = nodes[mistake.number - 1];
            add_comment(&mut copy[id], &comment(mistake));
            copy[id].set_good_move(Some(false));
            for &stone in mistake.stones() {
                copy[id].set_mark(size, stone, Some(&Mark::Triangle));
            }
            if let Some(best) = mistake.best() {
                copy[id].set_mark(size, best, Some(&Mark::Label("A".to_owned())));
            }
            add_line(&mut copy, record.parent(id)?, mistake.color, &mistake.variation);
            // After the game's last move it would pass for the game, so it goes beside that move.
            if record.children(id).is_empty() && !mistake.punishment.is_empty() {
                let again = Node::with_move(mistake.color, mistake.point.into());
                let again = copy.add(record.parent(id)?, again);
                add_line(&mut copy, again, !mistake.color, &mistake.punishment);
            } else {
                add_line(&mut copy, id, !mistake.color, &mistake.punishment);
            }
        }
        Some(copy)
    }

    /// The same, with the game's story told at its start.
    pub fn annotate_with_story(
        &self,
        record: &Record,
        story: &str,
        comment: impl Fn(&Mistake) -> String,
    ) -> Option<Record> {
        let mut copy = self.annotate(record, comment)?;
        add_comment(&mut copy[Record::ROOT], story);
        Some(copy)
    }
}

/// The position in which the node's move was played.
pub fn position_before(record: &Record, id: NodeId) -> Position {
    let mut position = record.position_at(record.parent(id).unwrap_or(Record::ROOT));
    record.apply_setup(id, &mut position);
    record[id].played().into_iter().for_each(|(color, _)| position.set_to_move(color));
    position
}

fn add_comment(node: &mut Node, text: &str) {
    node.set_comment(format!("{}\n\n{text}", node.comment()).trim());
}

/// It follows the record's moves while they are the same, but never lengthens one of its lines.
fn add_line(record: &mut Record, start: NodeId, first: Color, line: &[Option<Point>]) {
    let mut at = start;
    for (&point, color) in line.iter().zip([first, !first].into_iter().cycle()) {
        let known = record.child_with(at, (color, point.into()));
        let known = known.filter(|&id| !record.children(id).is_empty());
        at = known.unwrap_or_else(|| record.add(at, Node::with_move(color, point.into())));
    }
}

fn fingerprint(record: &Record, end: NodeId) -> String {
    format!("{:x} {}", record.position_at(end).board().hash(), record.rules().komi)
}
