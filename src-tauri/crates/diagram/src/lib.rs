//! A position as a picture. A [`Diagram`] says what is on each point, `svg` and `map` draw that,
//! and `png` has resvg paint the SVG, so the two formats cannot differ. A [`Sheet`] puts the same
//! drawings on pages, with text, as PDF.

mod crop;
mod fonts;
mod grid;
mod label;
mod map;
mod notes;
mod png;
mod print;
mod svg;

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Grid, Move, Point, Position};
use dipan_territory::Territory;

use crop::Crop;
pub use png::PngError;
pub use print::{Paper, PdfError, Sheet};

#[derive(Clone)]
pub struct Diagram {
    position: Position,
    stones: Grid<Option<Stone>>,
    marks: Vec<(Point, Mark)>,
    /// The numbered moves that found their point taken or were passes.
    unplaced: Vec<(usize, Move)>,
    territory: Option<Territory>,
    crop: Crop,
    first_numbered: usize,
    /// Each move that the record gives a number of its own, with that number.
    renumbered: Vec<(usize, usize)>,
    from_one: bool,
}

#[derive(Clone, Copy)]
struct Stone {
    color: Color,
    number: Option<usize>,
}

impl Diagram {
    /// The position at a node, with its marks, in black and white for print.
    ///
    /// Moves from `first_numbered` on show their numbers. As in a book, the stones that they
    /// captured then stay in the picture.
    pub fn new(record: &Record, node: NodeId, first_numbered: Option<usize>) -> Diagram {
        let (size, mut position) = (record.size(), record.start());
        let (mut stones, mut unplaced, mut renumbered) = (None, Vec::new(), Vec::new());
        for id in record.path_to(node) {
            let number = position.move_number() + 1;
            let numbered =
                record[id].played().filter(|_| first_numbered.is_some_and(|it| it <= number));
            let own_number = record[id].text("MN").and_then(|it| it.trim().parse::<u16>().ok());
            renumbered.extend(own_number.map(|it| (number, usize::from(it))));
            record.apply_setup(id, &mut position);
            if let Some(stones) = &mut stones {
                set_up(&record[id], &position, stones, &mut unplaced);
            }
            if let Some((color, played)) = numbered {
                let stones = stones.get_or_insert_with(|| plain_stones(&position));
                match (played, played.point().and_then(|point| stones[point])) {
                    (Move::Place(point), None) => {
                        stones[point] = Some(Stone { color, number: Some(number) });
                    }
                    _ => unplaced.push((number, played)),
                }
            }
            record.apply(id, &mut position);
        }
        let stones = stones.unwrap_or_else(|| plain_stones(&position));
        Diagram {
            position,
            stones,
            marks: record[node].marks(size),
            unplaced,
            territory: None,
            crop: Crop::whole(size),
            first_numbered: first_numbered.unwrap_or(1),
            renumbered,
            from_one: false,
        }
    }

    /// What a map for this diagram must be made from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// In colour, with the land painted.
    pub fn with_map(self, territory: Territory) -> Diagram {
        Diagram { territory: Some(territory), ..self }
    }

    /// Shows only the rectangle between these two corners (first = top left, last = bottom right).
    ///
    /// A numbered move outside it gets a note, such as `3 = Q16`.
    pub fn cropped(self, corners: [Point; 2]) -> Diagram {
        Diagram { crop: Crop::between(corners, self.position.size()), ..self }
    }

    /// The numbers on the stones start from 1 at `first_numbered` (for a variation or a solution).
    pub fn numbered_from_one(self) -> Diagram {
        Diagram { from_one: true, ..self }
    }

    fn shown_number(&self, number: usize) -> usize {
        if self.from_one {
            return number - self.first_numbered.saturating_sub(1);
        }
        let last = self.renumbered.iter().rfind(|&&(from, _)| from <= number);
        last.map_or(number, |&(from, given)| given + number - from)
    }
}

/// Follows a node that puts stones on or takes them off between the numbered moves, as `position`
/// has them now. A move whose stone goes that way is left to the notes.
fn set_up(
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

fn plain_stones(position: &Position) -> Grid<Option<Stone>> {
    let mut stones = Grid::filled(None);
    for (point, color) in position.board().stones() {
        stones[point] = Some(Stone { color, number: None });
    }
    stones
}
