//! The notes under a diagram, for the numbered moves that it cannot show.

use dipan_rules::Move;

use crate::Diagram;

impl Diagram {
    /// The notes in the order of play, such as `14 = 8`, `15 = C3` and `16 = pass`.
    pub(crate) fn notes(&self) -> Vec<String> {
        let note = |(number, played)| {
            let place = match self.visible_number(played) {
                Some(earlier) => self.shown_number(earlier).to_string(),
                None => self.position.size().move_name(played),
            };
            format!("{} = {place}", self.shown_number(number))
        };
        self.hidden_moves().into_iter().map(note).collect()
    }

    pub(crate) fn notes_need_coordinates(&self) -> bool {
        let named =
            |played: Move| played.point().is_some() && self.visible_number(played).is_none();
        self.hidden_moves().into_iter().any(|(_, played)| named(played))
    }

    fn hidden_moves(&self) -> Vec<(usize, Move)> {
        let outside = self.position.size().points().filter(|point| !self.crop.contains(*point));
        let mut moves = self.unplaced.clone();
        moves.extend(
            outside.filter_map(|point| Some((self.stones[point]?.number?, Move::Place(point)))),
        );
        moves.sort_by_key(|(number, _)| *number);
        moves
    }

    /// The number that the diagram shows where this move was played.
    fn visible_number(&self, played: Move) -> Option<usize> {
        self.stones[played.point().filter(|point| self.crop.contains(*point))?]?.number
    }
}
