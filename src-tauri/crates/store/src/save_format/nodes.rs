//! The private properties that tell what happened in a game. An export keeps them.

use std::num::NonZeroU8;

use dipan_record::{Node, Record};
use dipan_rules::{Outcome, PointSet, Size};

const EVENT_PROPERTY: &str = "DPE";
const RESULT_PROPERTY: &str = "DPR";
const DEAD_STONES_PROPERTY: &str = "DPD";
const CAPTURE_GOAL_PROPERTY: &str = "DPG";

/// A step of a game that is not a move. It has a node of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The players agreed to count without passing.
    Count,
    Resume,
    End(Outcome),
    /// The game ends before this node, and the node's siblings are variations. Only files have it.
    Stop,
}

impl Event {
    pub fn of(node: &Node) -> Option<Event> {
        match node.text(EVENT_PROPERTY)?.as_str() {
            "count" => Some(Event::Count),
            "resume" => Some(Event::Resume),
            "stop" => Some(Event::Stop),
            "end" => Outcome::parse(&node.text(RESULT_PROPERTY)?).map(Event::End),
            _ => None,
        }
    }

    /// Gives the result, if the game ends at this node.
    pub fn ending(node: &Node) -> Option<Outcome> {
        let Event::End(outcome) = Event::of(node)? else { return None };
        Some(outcome)
    }

    pub fn node(self) -> Node {
        let mut node = Node::default();
        self.write(&mut node);
        node
    }

    pub fn write(self, node: &mut Node) {
        let name = match self {
            Event::Count => "count",
            Event::Resume => "resume",
            Event::End(_) => "end",
            Event::Stop => "stop",
        };
        node.set_text(EVENT_PROPERTY, name);
        if let Event::End(outcome) = self {
            node.set_text(RESULT_PROPERTY, &outcome.to_string());
        }
    }
}

/// The stones that are marked dead. The marks stand where counting began and where it was accepted.
pub fn dead_marks(node: &Node, size: Size) -> Option<PointSet> {
    node.text(DEAD_STONES_PROPERTY).map(|_| node.points(DEAD_STONES_PROPERTY, size).collect())
}

/// `None` means that nobody has marked the stones yet, and an empty set that none is dead.
pub fn set_dead_marks(node: &mut Node, dead: Option<&PointSet>) {
    match dead {
        Some(dead) if dead.is_empty() => node.set_text(DEAD_STONES_PROPERTY, ""),
        Some(dead) => node.set_points(DEAD_STONES_PROPERTY, dead.iter()),
        None => node.remove(DEAD_STONES_PROPERTY),
    }
}

/// In capture Go, whoever first takes this many stones wins.
pub fn capture_goal(record: &Record) -> Option<NonZeroU8> {
    record[Record::ROOT].text(CAPTURE_GOAL_PROPERTY)?.parse().ok()
}

pub fn set_capture_goal(record: &mut Record, stones: NonZeroU8) {
    record[Record::ROOT].set_text(CAPTURE_GOAL_PROPERTY, &stones.to_string());
}

/// Whether the node holds more than playing puts there, such as a comment or a mark.
pub fn has_user_content(node: &Node) -> bool {
    let mut rest = node.clone();
    for name in [EVENT_PROPERTY, RESULT_PROPERTY, DEAD_STONES_PROPERTY, "BL", "WL", "OB", "OW"] {
        rest.remove(name);
    }
    rest != node.played().map_or_else(Node::default, |(color, at)| Node::with_move(color, at))
}

/// Two nodes with different values of these are different steps of a game, whatever else they hold.
pub const STEP_PROPERTIES: [&str; 6] = ["AB", "AW", "AE", "PL", EVENT_PROPERTY, RESULT_PROPERTY];
