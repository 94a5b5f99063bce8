//! What each move of a game cost, and why the worst ones did.

mod mistake;
mod reviewer;

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Move, Point};
use serde::{Deserialize, Serialize};

pub use self::mistake::{Mistake, Reason};
pub use self::reviewer::{Question, Reviewer, points_lost};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Each side's few costliest moves, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// The last board's hash and the komi, by which an edit of the record is noticed.
    fingerprint: String,
}

/// A point that is `None` is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
            (1..=nodes.len()).contains(&it.number) && it.swing.len() == record.size().area()
        };
        (fingerprint(record, at) == self.fingerprint && self.mistakes.iter().all(fits))
            .then_some(nodes)
    }

    /// A copy of the record with a comment on each mistake, and the better line as a variation.
    pub fn annotate(
        &self,
        record: &Record,
        comment: impl Fn(&Mistake) -> String,
    ) -> Option<Record> {
        let (nodes, mut copy) = (self.nodes_in(record)?, record.clone());
        for mistake in &self.mistakes {
            let id = nodes[mistake.number - 1];
            let text = format!("{}\n\n{}", copy[id].comment(), comment(mistake));
            copy[id].set_comment(text.trim_start());
            copy[id].set_text("BM", "1");
            if let Some(best) = mistake.best().filter(|&it| record.size().contains(it)) {
                copy[id].set_mark(record.size(), best, Some(&Mark::Label("A".to_owned())));
            }
            let mut at = record.parent(id)?;
            for (&point, color) in
                mistake.variation.iter().zip([mistake.color, !mistake.color].into_iter().cycle())
            {
                let known = copy.child_with(at, (color, Move::from(point)));
                at = known.unwrap_or_else(|| copy.add(at, Node::with_move(color, point.into())));
            }
        }
        Some(copy)
    }
}

fn fingerprint(record: &Record, end: NodeId) -> String {
    format!("{:x} {}", record.position_at(end).board().hash(), record.rules().komi)
}
