//! The notes under a diagram, for the numbered moves and the marks that it cannot show.

use dipan_record::Mark;
use dipan_rules::{Move, Point};

use crate::Diagram;
use crate::label::MAX_LABEL_CHARS;

impl Diagram {
    /// The notes in the order of play, such as `14 = 8`, `15 = C3` and `16 = pass`, and then
    /// those on marks, such as `A = 7`.
    pub(crate) fn notes(&self) -> Vec<String> {
        let note = |(number, played)| {
            let place = match self.number_visible_at(played) {
                Some(earlier) => self.shown_number(earlier).to_string(),
                None => self.position.size().move_name(played),
            };
            format!("{} = {place}", self.shown_number(number))
        };
        let marks = self.marks.iter().filter(|_| self.notes_hidden_marks);
        let marks = marks.filter_map(|(point, mark)| self.note_on_mark(*point, mark));
        self.hidden_moves().into_iter().map(note).chain(marks).collect()
    }

    fn note_on_mark(&self, point: Point, mark: &Mark) -> Option<String> {
        let number = self.shown_number(self.number_visible_at(Move::Place(point))?).to_string();
        let name = match mark {
            Mark::Circle => "○".to_owned(),
            Mark::Square => "□".to_owned(),
            Mark::Triangle => "△".to_owned(),
            Mark::Cross => "×".to_owned(),
            Mark::Label(label) => label.chars().take(MAX_LABEL_CHARS).collect(),
        };
        (name != number).then(|| format!("{name} = {number}"))
    }

    pub(crate) fn notes_need_coordinates(&self) -> bool {
        let named =
            |played: Move| played.point().is_some() && self.number_visible_at(played).is_none();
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
    fn number_visible_at(&self, played: Move) -> Option<usize> {
        self.stones[played.point().filter(|point| self.crop.contains(*point))?]?.number
    }
}
