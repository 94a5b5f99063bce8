//! What a line of the tree adds up to.
//!
//! Counting, resuming and ending are nodes like moves, so the phase is a function of the cursor
//! and undo restores it without any bookkeeping.

use dipan_record::{Node, NodeId, Record};
use dipan_rules::{ByColor, Clock, Grid, Move, Outcome, PointSet, Position};

const EVENT: &str = "DPE";
const RESULT: &str = "DPR";
/// On the node where counting began, and on the one that accepted the count.
const DEAD: &str = "DPD";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// The players agreed to count without passing.
    Count,
    Resume,
    End(Outcome),
    /// Only in files: the game ends before this node, and its siblings are variations.
    Stop,
}

impl Event {
    pub(super) fn ending(node: &Node) -> Option<Outcome> {
        let Event::End(outcome) = Event::of(node)? else { return None };
        Some(outcome)
    }

    pub(super) fn node(self) -> Node {
        let mut node = Node::default();
        self.write(&mut node);
        node
    }

    pub(super) fn of(node: &Node) -> Option<Event> {
        match node.text(EVENT)?.as_str() {
            "count" => Some(Event::Count),
            "resume" => Some(Event::Resume),
            "stop" => Some(Event::Stop),
            "end" => Outcome::parse(&node.text(RESULT)?).map(Event::End),
            _ => None,
        }
    }

    pub(super) fn write(self, node: &mut Node) {
        let name = match self {
            Event::Count => "count",
            Event::Resume => "resume",
            Event::End(_) => "end",
            Event::Stop => "stop",
        };
        node.set_text(EVENT, name);
        if let Event::End(outcome) = self {
            node.set_text(RESULT, &outcome.to_string());
        }
    }
}

/// `None` takes the marks away, which differs from finding that no stone is dead.
pub(super) fn write_dead(node: &mut Node, dead: Option<&PointSet>) {
    match dead {
        Some(dead) if dead.is_empty() => node.set_text(DEAD, ""),
        Some(dead) => node.set_points(DEAD, dead.iter()),
        None => node.remove(DEAD),
    }
}

/// Whether the node holds no more than playing puts there.
pub(super) fn is_bare(node: &Node) -> bool {
    let mut rest = node.clone();
    for name in [EVENT, RESULT, DEAD, "BL", "WL", "OB", "OW"] {
        rest.remove(name);
    }
    rest == node.played().map_or_else(Node::default, |(color, at)| Node::with_move(color, at))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Playing,
    Counting,
    Finished(Outcome),
}

#[derive(Clone)]
pub(crate) struct State {
    pub(crate) position: Position,
    /// If the node holds a move.
    pub(crate) before_move: Option<Position>,
    pub(crate) stage: Stage,
    /// The dead stones of a count, once they are marked.
    pub(crate) dead: Option<PointSet>,
    /// The number of the move that last put a stone on each point.
    pub(crate) move_numbers: Grid<u16>,
    /// After each side's last move that tells it.
    pub(crate) clocks: ByColor<Option<Clock>>,
}

impl State {
    /// The last move, and the position in which it was played.
    pub(crate) fn last_turn(&self) -> Option<(Position, Move)> {
        Some((self.before_move.clone()?, self.position.last_move()?.1))
    }

    pub(super) fn at(record: &Record, cursor: NodeId) -> State {
        let mut state = State {
            position: record.start(),
            before_move: None,
            stage: Stage::Playing,
            dead: None,
            move_numbers: Grid::filled(0),
            clocks: ByColor::default(),
        };
        for id in record.path_to(cursor) {
            if id == cursor && record[id].played().is_some() {
                state.before_move = Some(state.position.clone());
            }
            state.advance(record, id);
        }
        let (node, board) = (&record[cursor], state.position.board());
        if state.stage != Stage::Playing && node.text(DEAD).is_some() {
            let marked = node.points(DEAD, record.size());
            state.dead = Some(marked.filter(|&point| board.stone(point).is_some()).collect());
        }
        state
    }

    fn advance(&mut self, record: &Record, id: NodeId) {
        record.apply(id, &mut self.position);
        for point in ["AB", "AW"].iter().flat_map(|name| record[id].points(name, record.size())) {
            self.move_numbers[point] = 0;
        }
        if let Some((color, played)) = record[id].played() {
            self.clocks[color] = record[id].clock(color).or(self.clocks[color]);
            if let Move::Place(point) = played {
                self.move_numbers[point] = self.position.move_number() as u16;
            }
            self.stage = if self.position.passes() >= 2 { Stage::Counting } else { Stage::Playing };
        }
        match Event::of(&record[id]) {
            Some(Event::Count) => self.stage = Stage::Counting,
            Some(Event::Resume) => {
                self.position.resume();
                self.stage = Stage::Playing;
            }
            Some(Event::End(outcome)) => self.stage = Stage::Finished(outcome),
            Some(Event::Stop) | None => {}
        }
    }
}
