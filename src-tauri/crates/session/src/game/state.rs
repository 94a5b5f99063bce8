//! The position and the stage of the game at one node.
//!
//! Counting, resuming and ending are nodes like moves, so the phase is a function of the cursor
//! and undo restores it without any bookkeeping.

use dipan_record::{NodeId, Record};
use dipan_rules::{ByColor, Clock, Grid, Move, Outcome, PointSet, Position};
use dipan_store::save_format::{self, Event};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Playing,
    Counting,
    Finished(Outcome),
}

#[derive(Clone)]
pub(crate) struct NodeState {
    pub(crate) position: Position,
    /// The position before the node's move, if it has one.
    pub(crate) before_move: Option<Position>,
    pub(crate) stage: Stage,
    /// The dead stones of a count, once they are marked.
    pub(crate) dead: Option<PointSet>,
    /// The number of the move that last put a stone on each point.
    pub(crate) move_numbers: Grid<u16>,
    /// Each side's clock after its last move that records one.
    pub(crate) clocks: ByColor<Option<Clock>>,
}

impl NodeState {
    /// The last move, and the position in which it was played.
    pub(crate) fn last_move_and_prior_position(&self) -> Option<(Position, Move)> {
        Some((self.before_move.clone()?, self.position.last_move()?.1))
    }

    pub(super) fn at(record: &Record, cursor: NodeId) -> NodeState {
        let mut state = NodeState {
            position: record.empty_position(),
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
        if state.stage != Stage::Playing {
            let has_stone = |&point: &_| state.position.board().stone(point).is_some();
            let marked = save_format::dead_marks(&record[cursor], record.size());
            state.dead = marked.map(|points| points.iter().filter(has_stone).collect());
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
                self.position.reset_passes();
                self.stage = Stage::Playing;
            }
            Some(Event::End(outcome)) => self.stage = Stage::Finished(outcome),
            Some(Event::Stop) | None => {}
        }
    }
}
