//! What a record's author has to say at the cursor, and where else they say something.

use dipan_record::{Markup, NodeId, Record};
use dipan_rules::{Count, Outcome, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::command::Place;
use crate::game::Game;

/// Each variation is shown with a letter of the alphabet, so no more than this are listed.
const MOST_LETTERED_VARIATIONS: usize = 26;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Annotations {
    markup: Markup,
    /// The comment on the whole game, which is given only before the first move.
    game_comment: String,
    /// The number of nodes in the current line that have a comment or a name.
    comments: usize,
    has_next_comment: bool,
    /// The variations that start at the cursor, while studying. The first continues the current
    /// line.
    branches: Vec<Branch>,
    /// The count that the record's own territory marks give, at the end of a line.
    agreed: Option<AgreedCount>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct Branch {
    node: NodeId,
    /// A pass has no point, and nor has a node without a move.
    point: Option<Point>,
    name: String,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AgreedCount {
    dead: Vec<Point>,
    outcome: Outcome,
}

impl Annotations {
    pub(super) fn of(game: &Game) -> Annotations {
        let (record, node, position) = (game.record(), game.cursor(), game.position());
        let children = record.children(node);
        let ways = if game.is_browsing() && children.len() > 1 { children } else { &[] };
        let branch = |&node: &NodeId| Branch {
            node,
            point: record[node].played().and_then(|(_, played)| played.point()),
            name: record[node].name(),
        };
        let dead = record.recorded_dead(node, position.board()).filter(|_| children.is_empty());
        let has_words = |&id: &NodeId| {
            record[id].is_commented() || (id == Record::ROOT && !record.game_comment().is_empty())
        };
        Annotations {
            markup: record.markup(node),
            game_comment: match position.move_number() {
                0 => record.game_comment(),
                _ => String::new(),
            },
            comments: game.current_line_nodes().into_iter().filter(has_words).count(),
            has_next_comment: game.node_at(Place::NextComment) != node,
            branches: ways.iter().take(MOST_LETTERED_VARIATIONS).map(branch).collect(),
            agreed: dead.map(|dead| AgreedCount {
                outcome: Count::new(position, &dead).outcome(),
                dead: dead.iter().collect(),
            }),
        }
    }
}
