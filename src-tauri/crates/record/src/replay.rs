//! Converts between records and positions.

use dipan_rules::{ByColor, Color, Position, Rules};

use crate::{NodeId, Record};

/// SGF has no property for the stones that each side captured before a record begins.
const EARLIER_PRISONERS: ByColor<&str> = ByColor { black: "DPPB", white: "DPPW" };

impl Record {
    /// A record that starts with the position's stones, rules and side to move, and has no past.
    pub fn of_position(position: &Position) -> Record {
        let mut record = Record::new(position.size());
        record.set_rules(Rules { handicap: 0, ..position.rules() });
        for (name, color) in [("AB", Color::Black), ("AW", Color::White)] {
            let stones = position.board().stones().filter(|&(_, owner)| owner == color);
            record[Record::ROOT].set_points(name, stones.map(|(point, _)| point));
        }
        record[Record::ROOT].set_text("PL", &position.to_move().letter().to_string());
        record
    }

    pub fn set_earlier_prisoners(&mut self, prisoners: ByColor<u16>) {
        for color in Color::BOTH.into_iter().filter(|&color| prisoners[color] > 0) {
            self[Record::ROOT].set_text(EARLIER_PRISONERS[color], &prisoners[color].to_string());
        }
    }

    /// The empty board before the root, to [`apply`](Record::apply) nodes to.
    pub fn empty_position(&self) -> Position {
        let mut position = Position::new(self.size(), self.rules());
        let first_move = self.main_line().find_map(|id| self[id].played());
        let has_handicap = position.rules().handicap > 0;
        let usual_first = if has_handicap { Color::White } else { Color::Black };
        position.set_to_move(first_move.map_or(usual_first, |(color, _)| color));
        let earlier =
            |color| self[Record::ROOT].text(EARLIER_PRISONERS[color])?.trim().parse::<u16>().ok();
        position.set_prisoners(ByColor::from_fn(|color| earlier(color).map_or(0, usize::from)));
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
        let mut position = self.empty_position();
        for id in self.main_line() {
            if self[id].played().is_some() && position.move_number() == moves {
                self.apply_setup(id, &mut position);
                break;
            }
            self.apply(id, &mut position);
        }
        position
    }

    /// The last node of the main line at which exactly that many moves have been played.
    pub fn node_at_move_number(&self, moves: usize) -> NodeId {
        let next_move = self.main_line().filter(|&id| self[id].played().is_some()).nth(moves);
        next_move.map_or(self.main_line().last(), |id| self.parent(id)).unwrap_or(Record::ROOT)
    }

    pub fn position_at(&self, id: NodeId) -> Position {
        let mut position = self.empty_position();
        for id in self.path_to(id) {
            self.apply(id, &mut position);
        }
        position
    }

    pub fn final_position(&self) -> Position {
        self.position_after(usize::MAX)
    }

    /// Applies only a node's set-up stones and side to move. Doing it twice does no harm.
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
