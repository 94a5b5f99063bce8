//! A position as a picture. A [`Diagram`] says what is on each point, `svg` and `map` draw that,
//! and `png` has resvg paint the SVG, so the two formats cannot differ.

mod map;
mod png;
mod svg;

use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Color, Grid, Move, Point, Position};
use dipan_territory::Territory;

pub use png::PngError;

pub struct Diagram {
    position: Position,
    stones: Grid<Option<Stone>>,
    marks: Vec<(Point, Mark)>,
    /// The numbered moves that found their point taken or were passes, such as `14 = 8`.
    notes: Vec<String>,
    territory: Option<Territory>,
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
        let (mut stones, mut notes) = (None, Vec::new());
        for id in record.path_to(node) {
            let number = position.move_number() + 1;
            let numbered =
                record[id].played().filter(|_| first_numbered.is_some_and(|it| it <= number));
            record.apply_setup(id, &mut position);
            if let Some((color, played)) = numbered {
                let stones = stones.get_or_insert_with(|| plain_stones(&position));
                match (played, played.point().and_then(|point| stones[point])) {
                    (Move::Place(point), None) => {
                        stones[point] = Some(Stone { color, number: Some(number) });
                    }
                    (_, Some(Stone { number: Some(earlier), .. })) => {
                        notes.push(format!("{number} = {earlier}"));
                    }
                    _ => notes.push(format!("{number} = {}", size.move_name(played))),
                }
            }
            record.apply(id, &mut position);
            // Stones that are set up on the way have no number, but must not go missing.
            if let (Some(stones), None) = (&mut stones, record[id].played()) {
                for (point, color) in position.board().stones() {
                    stones[point].get_or_insert(Stone { color, number: None });
                }
            }
        }
        let stones = stones.unwrap_or_else(|| plain_stones(&position));
        Diagram { position, stones, marks: record[node].marks(size), notes, territory: None }
    }

    /// What a map for this diagram must be made from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// In colour, with the land painted.
    pub fn with_map(self, territory: Territory) -> Diagram {
        Diagram { territory: Some(territory), ..self }
    }
}

fn plain_stones(position: &Position) -> Grid<Option<Stone>> {
    let mut stones = Grid::filled(None);
    for (point, color) in position.board().stones() {
        stones[point] = Some(Stone { color, number: None });
    }
    stones
}
