//! Cuts a line of play into figures that show all its moves and marks.

use dipan_diagram::{Diagram, Paper, Sheet};
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::Point;
use dipan_words::Language;

/// A board of more columns than this gets wider figures, with more moves in each.
pub(super) const MOST_SMALL_FIGURE_COLUMNS: usize = 11;

/// A node of a line, and how many moves have been played when it is reached.
#[derive(Clone, Copy)]
pub(super) struct NumberedNode {
    pub(super) id: NodeId,
    pub(super) number: usize,
}

/// A stretch of a line that is drawn as one diagram.
pub(super) struct Figure {
    /// There is at least one.
    pub(super) nodes: Vec<NumberedNode>,
    /// The number of the first move that is shown with its number.
    pub(super) first_move: usize,
    /// These are the marks of all the nodes, since any of their comments may speak of them.
    pub(super) marks: Vec<(Point, Mark)>,
}

impl Figure {
    /// Cuts a line that begins after `moves_before` moves. A figure ends when it is full, or where
    /// the author uses a mark again for something else.
    pub(super) fn split_line(
        record: &Record,
        line: impl Iterator<Item = NodeId>,
        moves_before: usize,
    ) -> Vec<Figure> {
        let most_moves = if record.size().columns() > MOST_SMALL_FIGURE_COLUMNS { 50 } else { 20 };
        let (mut figures, mut number) = (Vec::<Figure>::new(), moves_before);
        for id in line {
            let first_move = number + 1;
            number += usize::from(record[id].played().is_some());
            let (node, marks) = (NumberedNode { id, number }, authors_marks(record, id));
            match figures.last_mut() {
                Some(last)
                    if number < last.first_move + most_moves && last.accepts_marks(&marks) =>
                {
                    last.nodes.push(node);
                    last.add_marks(marks);
                }
                _ => figures.push(Figure { nodes: vec![node], first_move, marks }),
            }
        }
        figures
    }

    pub(super) fn last(&self) -> NumberedNode {
        self.nodes[self.nodes.len() - 1]
    }

    pub(super) fn diagram(&self, record: &Record) -> Diagram {
        Diagram::new(record, self.last().id, Some(self.first_move)).with_marks(self.marks.clone())
    }

    fn accepts_marks(&self, marks: &[(Point, Mark)]) -> bool {
        marks.iter().filter(|mark| !self.marks.contains(mark)).all(|(point, mark)| {
            self.marks.iter().all(|(known_point, known)| known_point != point && known != mark)
        })
    }

    fn add_marks(&mut self, mut marks: Vec<(Point, Mark)>) {
        marks.retain(|mark| !self.marks.contains(mark));
        self.marks.extend(marks);
    }
}

/// Returns a node's marks, without the shape with which servers point out each move just played.
fn authors_marks(record: &Record, id: NodeId) -> Vec<(Point, Mark)> {
    let played = record[id].played().and_then(|(_, played)| played.point());
    let mut marks = record[id].marks(record.size());
    if let [(point, Mark::Circle | Mark::Square | Mark::Triangle | Mark::Cross)] = marks[..]
        && Some(point) == played
    {
        return Vec::new();
    }
    marks.retain(|(point, mark)| Some(*point) != played || *mark != Mark::Circle);
    marks
}

pub(crate) fn empty_sheet(title: &str, paper: Paper, language: Language) -> Sheet {
    Sheet::new(title, paper).in_language(language.tag(), language.text("sheet-missing_letters"))
}
