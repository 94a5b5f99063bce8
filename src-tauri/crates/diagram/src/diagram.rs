use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Grid, Move, Point, Position};
use dipan_territory::Territory;

use crate::crop::Crop;

/// The stones, move numbers and marks of one position, ready to be drawn.
#[derive(Clone)]
pub struct Diagram {
    pub(crate) position: Position,
    pub(crate) stones: Grid<Option<Stone>>,
    pub(crate) marks: Vec<(Point, Mark)>,
    /// Whether a mark that a move number hides gets a note.
    pub(crate) notes_hidden_marks: bool,
    /// The numbered moves that have no stone to show: passes, and moves on a point that is taken.
    pub(crate) unplaced: Vec<(usize, Move)>,
    pub(crate) territory: Option<Territory>,
    pub(crate) crop: Crop,
    first_numbered: usize,
    /// Each move that the record renumbers with `MN`, and the number that it gives.
    renumbered: Vec<(usize, usize)>,
    /// The move that is shown as 1, in a variation or a solution.
    shown_as_one: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Stone {
    pub(crate) color: Color,
    pub(crate) number: Option<usize>,
}

impl Diagram {
    /// The position at a node, with its marks, in black and white for print.
    ///
    /// Moves from `first_numbered` on show their numbers. As in a book, the stones that they
    /// captured then stay in the picture.
    pub fn new(record: &Record, node: NodeId, first_numbered: Option<usize>) -> Diagram {
        let (size, mut position) = (record.size(), record.empty_position());
        let (mut stones, mut unplaced, mut renumbered) = (None, Vec::new(), Vec::new());
        for id in record.path_to(node) {
            let number = position.move_number() + 1;
            let numbered =
                record[id].played().filter(|_| first_numbered.is_some_and(|first| first <= number));
            let own_number = record[id].text("MN").and_then(|text| text.trim().parse::<u16>().ok());
            renumbered.extend(own_number.map(|given| (number, usize::from(given))));
            record.apply_setup(id, &mut position);
            if let Some(stones) = &mut stones {
                apply_setup_to_shown_stones(&record[id], &position, stones, &mut unplaced);
            }
            if let Some((color, played)) = numbered {
                let stones = stones.get_or_insert_with(|| unnumbered_stones(&position));
                match (played, played.point().and_then(|point| stones[point])) {
                    (Move::Place(point), None) => {
                        stones[point] = Some(Stone { color, number: Some(number) });
                    }
                    _ => unplaced.push((number, played)),
                }
            }
            record.apply(id, &mut position);
        }
        let stones = stones.unwrap_or_else(|| unnumbered_stones(&position));
        Diagram {
            position,
            stones,
            marks: record[node].marks(size),
            notes_hidden_marks: false,
            unplaced,
            territory: None,
            crop: Crop::whole(size),
            first_numbered: first_numbered.unwrap_or(1),
            renumbered,
            shown_as_one: None,
        }
    }

    /// The position shown, from which a map for [`Diagram::with_map`] must be made.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Draws the diagram in colour, with the territory painted.
    pub fn with_map(self, territory: Territory) -> Diagram {
        Diagram { territory: Some(territory), ..self }
    }

    /// Shows only the rectangle between two opposite corners.
    ///
    /// A numbered move outside it gets a note, such as `3 = Q16`.
    pub fn cropped(self, corners: [Point; 2]) -> Diagram {
        Diagram { crop: Crop::between(corners, self.position.size()), ..self }
    }

    /// Shows these marks instead of the node's. One that a move number hides gets a note, such as
    /// `A = 7`.
    pub fn with_marks(self, marks: Vec<(Point, Mark)>) -> Diagram {
        Diagram { marks, notes_hidden_marks: true, ..self }
    }

    /// Shows that move as 1, as in a variation or a solution. It is the first numbered move or an
    /// earlier one.
    pub fn with_move_shown_as_one(self, number: usize) -> Diagram {
        Diagram { shown_as_one: Some(number.min(self.first_numbered)), ..self }
    }

    pub(crate) fn shown_number(&self, number: usize) -> usize {
        if let Some(one) = self.shown_as_one {
            return number - one.saturating_sub(1);
        }
        let last = self.renumbered.iter().rfind(|&&(from, _)| from <= number);
        last.map_or(number, |&(from, given)| given + number - from)
    }
}

/// Applies a node's set-up stones, which `position` already has, between the numbered moves. A move
/// whose stone is removed goes to the notes.
fn apply_setup_to_shown_stones(
    node: &Node,
    position: &Position,
    stones: &mut Grid<Option<Stone>>,
    unplaced: &mut Vec<(usize, Move)>,
) {
    for point in ["AE", "AB", "AW"].iter().flat_map(|name| node.points(name, position.size())) {
        let (old, color) = (stones[point], position.board().stone(point));
        if old.map(|stone| stone.color) != color {
            stones[point] = color.map(|color| Stone { color, number: None });
            unplaced.extend(old.and_then(|stone| Some((stone.number?, Move::Place(point)))));
        }
    }
}

fn unnumbered_stones(position: &Position) -> Grid<Option<Stone>> {
    let mut stones = Grid::filled(None);
    for (point, color) in position.board().stones() {
        stones[point] = Some(Stone { color, number: None });
    }
    stones
}
