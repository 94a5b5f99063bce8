//! Records to positions.

use dipan_rules::{Color, Position};

use crate::{NodeId, Record};

impl Record {
    /// The empty board before the root, to [`apply`](Record::apply) nodes to.
    pub fn start(&self) -> Position {
        let mut position = Position::new(self.size(), self.rules());
        let first_move = self.main_line().find_map(|id| self[id].played());
        let has_handicap = position.rules().handicap > 0;
        let by_custom = if has_handicap { Color::White } else { Color::Black };
        position.set_to_move(first_move.map_or(by_custom, |(color, _)| color));
        position
    }

    /// Carries out a node: its set-up stones, then its move as recorded, legal or not.
    pub fn apply(&self, id: NodeId, position: &mut Position) {
        self.apply_setup(id, position);
        if let Some((color, played)) = self[id].played() {
            position.play_as_recorded(color, played);
        }
    }

    /// The number of moves in the main line, passes included.
    pub fn move_count(&self) -> usize {
        self.main_line().filter(|&id| self[id].played().is_some()).count()
    }

    /// The position after that many moves of the main line, or at its end if it is shorter.
    pub fn position_after(&self, moves: usize) -> Position {
        let mut position = self.start();
        for id in self.main_line() {
            if self[id].played().is_some() && position.move_number() == moves {
                self.apply_setup(id, &mut position);
                break;
            }
            self.apply(id, &mut position);
        }
        position
    }

    /// The last node of the main line before the move that follows that many.
    pub fn node_after(&self, moves: usize) -> NodeId {
        let next_move = self.main_line().filter(|&id| self[id].played().is_some()).nth(moves);
        next_move.map_or(self.main_line().last(), |id| self.parent(id)).unwrap_or(Record::ROOT)
    }

    pub fn position_at(&self, id: NodeId) -> Position {
        let mut position = self.start();
        self.path_to(id).into_iter().for_each(|id| self.apply(id, &mut position));
        position
    }

    pub fn final_position(&self) -> Position {
        self.position_after(usize::MAX)
    }

    /// The first half of [`apply`](Record::apply). Doing it twice does no harm.
    pub fn apply_setup(&self, id: NodeId, position: &mut Position) {
        let node = &self[id];
        if node.properties.is_empty() {
            return;
        }
        let mut changes = [("AE", None), ("AB", Some(Color::Black)), ("AW", Some(Color::White))]
            .into_iter()
            .flat_map(|(name, stone)| node.points(name, self.size()).map(move |at| (at, stone)))
            .peekable();
        if changes.peek().is_some() {
            position.set_up(changes);
        }
        if let Some(color) = node.text("PL").and_then(|name| Color::from_name(name.trim())) {
            position.set_to_move(color);
        }
    }
}
