//! The forms that a pattern takes under the board's symmetries and a swap of the colours.

use std::ops::RangeInclusive;

use dipan_rules::{BoardTransform, Color, Point, Size};

use crate::trace::{ROW_STRIDE, Trace, content};
use crate::{Pattern, Reach};

/// One form of a pattern. Its place on a board is that of its frame's top left point.
pub(crate) struct Variant {
    /// The slot of each point within the frame, and its content. The stones come first, since they
    /// rule out the most.
    pub(crate) cells: Vec<(u16, u8)>,
    /// The column and row of each stone within the frame.
    stones: Vec<(usize, usize, Color)>,
    /// How many columns and rows the frame's last point lies beyond its first.
    pub(crate) extent: (usize, usize),
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
    /// Each transform that gives this form, and where it puts the frame.
    sources: Vec<(BoardTransform, (usize, usize))>,
}

impl Variant {
    /// Lists the forms that differ from each other.
    pub(crate) fn all(pattern: &Pattern, reach: Reach) -> Vec<Variant> {
        let mut variants = Vec::<Variant>::new();
        for transform in BoardTransform::all().filter(|it| it.size(pattern.size) == pattern.size) {
            let new = Variant::new(pattern, transform, reach);
            let is_same = |old: &&mut Variant| {
                (&old.cells, &old.columns, &old.rows) == (&new.cells, &new.columns, &new.rows)
            };
            match variants.iter_mut().find(is_same) {
                Some(old) => old.sources.extend(new.sources),
                None => variants.push(new),
            }
        }
        variants
    }

    fn new(pattern: &Pattern, transform: BoardTransform, reach: Reach) -> Variant {
        let size = pattern.size;
        let turned = |&(at, stone): &(Point, Option<Color>)| {
            (transform.point(size, at), stone.map(|color| transform.color(color)))
        };
        let mut points: Vec<_> = pattern.cells.iter().map(turned).collect();
        points.sort_by_key(|&(at, stone)| (stone.is_none(), at));
        let span = |line: fn(Point) -> usize| {
            let lines = || points.iter().map(|&(at, _)| line(at));
            (lines().min().unwrap_or(0), lines().max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (span(Point::x), span(Point::y));
        let places = |first: usize, last: usize, lines: usize| {
            let is_free = reach == Reach::Anywhere && first > 0 && last + 1 < lines;
            if is_free { 1..=lines - 2 - (last - first) } else { first..=first }
        };
        let within = |at: Point| (at.x() - left, at.y() - top);
        Variant {
            cells: (points.iter())
                .map(|&(at, stone)| {
                    ((within(at).1 * ROW_STRIDE + within(at).0) as u16, content(stone))
                })
                .collect(),
            stones: points
                .iter()
                .filter_map(|&(at, stone)| Some((within(at).0, within(at).1, stone?)))
                .collect(),
            extent: (right - left, bottom - top),
            columns: places(left, right, size.columns()),
            rows: places(top, bottom, size.rows()),
            sources: vec![(transform, (left, top))],
        }
    }

    /// Calls `visit` with the slot of each place at which the game has had every stone at some time.
    pub(crate) fn for_each_likely_place(&self, trace: &Trace, mut visit: impl FnMut(usize)) {
        let allowed = (2 << self.columns.end()) - (1 << self.columns.start());
        for top in self.rows.clone() {
            let mut lefts: u32 = allowed;
            for some in self.stones.chunks(4) {
                lefts = some.iter().fold(lefts, |lefts, &(x, y, color)| {
                    lefts & trace.ever_held[color][top + y] >> x
                });
                if lefts == 0 {
                    break;
                }
            }
            while lefts != 0 {
                visit(top * ROW_STRIDE + lefts.trailing_zeros() as usize);
                lefts &= lefts - 1;
            }
        }
    }

    /// Takes a move on a slot of the frame back to the pattern as it was given, and tells the
    /// transform that it took. Moves that a symmetrical pattern makes alike all give the same.
    pub(crate) fn to_pattern(
        &self,
        size: Size,
        played: Option<(Color, usize)>,
    ) -> (BoardTransform, Option<(Color, Point)>) {
        let turned_back = |&(transform, (left, top)): &(BoardTransform, (usize, usize))| {
            let played = played.and_then(|(color, slot)| {
                let point = size.point(left + slot % ROW_STRIDE, top + slot / ROW_STRIDE)?;
                Some((transform.color(color), transform.inverse().point(size, point)))
            });
            (transform, played)
        };
        let forms = self.sources.iter().map(turned_back);
        forms
            .min_by_key(|(_, played)| played.map(|(color, point)| (color as u8, point)))
            .unwrap_or_default()
    }
}
