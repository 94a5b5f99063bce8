//! Looks positions up.

use dipan_rules::{Color, Point, Position};

use crate::{Area, Page, Shape, stored};

/// A corner that the book does not know is looked up again without its outer stones, down to this
/// many lines.
const FEWEST_CORNER_LINES: usize = 6;
/// An outer stone is left out only if it is at least so many lines from all that stay.
const LINES_TO_UNRELATED_STONE: usize = 3;

/// An opening book, in the format of [`stored`].
#[derive(Clone, Copy)]
pub struct Book<'a>(&'a [u8]);

impl<'a> Book<'a> {
    /// The corners are counted over so many moves of each game.
    pub const CORNER_MOVES: usize = 60;

    pub fn new(file: &'a [u8]) -> Book<'a> {
        Book(file)
    }

    pub fn built_in() -> Book<'static> {
        Book(include_bytes!("../data/book.bin"))
    }

    /// Tells what the side to move usually does in the area, if the book knows its stones.
    pub fn page(self, position: &Position, area: Area) -> Option<Page> {
        if !Area::all_on(position.size()).contains(&area) {
            return None;
        }
        let stones: Vec<_> =
            position.board().stones().filter(|&(at, _)| area.contains(at)).collect();
        (FEWEST_CORNER_LINES..=Area::CORNER_LINES).rev().find_map(|lines| {
            let (inner, outer): (Vec<(Point, Color)>, Vec<_>) =
                stones.iter().partition(|&&(at, _)| area.depth(at) <= lines);
            let is_unrelated = |&(far, _): &(Point, Color)| {
                inner.iter().all(|&(at, _)| at.chebyshev_distance(far) >= LINES_TO_UNRELATED_STONE)
            };
            let shape =
                outer.iter().all(is_unrelated).then(|| Shape::of_stones(position, area, &inner))?;
            let entry = stored::find(self.0, shape.key())?;
            Some(Page::new(position, area, &inner, &shape, &entry))
        })
    }

    /// Gives the page of each area that the book knows, with that of the whole board first.
    pub fn pages(self, position: &Position) -> impl Iterator<Item = Page> {
        Area::all_on(position.size()).iter().filter_map(move |&area| self.page(position, area))
    }

    /// Gives the page whose usual moves a stone on this point would leave. That is the page of its
    /// corner, or on a board without corners that of the whole board.
    pub fn page_left_by(self, position: &Position, point: Point) -> Option<Page> {
        let mut pages: Vec<_> =
            self.pages(position).filter(|page| page.area.contains(point)).collect();
        let is_listed = pages.iter().any(|page| page.move_at(point).is_some());
        let has_corners = Area::corners_at(position.size(), point).next().is_some();
        pages.retain(|page| {
            !is_listed && page.area.is_corner() == has_corners && !page.moves.is_empty()
        });
        pages.into_iter().max_by_key(|page| page.stones)
    }
}
