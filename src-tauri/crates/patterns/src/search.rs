//! Looks for a pattern in one game.

use dipan_rules::{Color, Point, Size};

use crate::timeline::{NEVER, Time, Timeline};
use crate::trace::{ROW_STRIDE, Trace};
use crate::variant::Variant;
use crate::{Pattern, Reach};

/// A pattern that is ready to be looked for.
pub struct Search {
    pub(crate) size: Size,
    variants: Vec<Variant>,
}

/// The first time that a game had a pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// So many moves had been played.
    pub move_number: usize,
    /// The top left and bottom right points of the pattern on the game's board.
    pub frame: [Point; 2],
    /// The next stone within the pattern, however much later, in the pattern's own place and colours.
    pub next: Option<(Color, Point)>,
    /// The game's winner, in the pattern's colours.
    pub winner: Option<Color>,
}

impl Search {
    pub fn new(pattern: &Pattern, reach: Reach) -> Search {
        Search { size: pattern.size, variants: Variant::all(pattern, reach) }
    }

    pub fn first_hit(&self, trace: &Trace) -> Option<Hit> {
        self.first_hit_with(trace, &mut Timeline::default())
    }

    pub(crate) fn first_hit_with(&self, trace: &Trace, timeline: &mut Timeline) -> Option<Hit> {
        let (mut is_loaded, mut earliest, mut found) = (false, NEVER, None);
        for variant in self.variants.iter().filter(|_| trace.is_on(self.size)) {
            variant.for_each_likely_place(trace, |place| {
                if !std::mem::replace(&mut is_loaded, true) {
                    timeline.load(trace);
                }
                if let Some(time) = timeline.first_time(&variant.cells, place, earliest) {
                    earliest = time;
                    found = Some((variant, place));
                }
            });
        }
        found.and_then(|(variant, place)| self.hit(trace, variant, place, earliest))
    }

    fn hit(&self, trace: &Trace, variant: &Variant, place: usize, time: Time) -> Option<Hit> {
        let (before, after) = trace.changes.split_at(time as usize);
        let (left, top) = (place % ROW_STRIDE, place / ROW_STRIDE);
        let next = after.iter().filter(|change| change.is_move()).find_map(|change| {
            let slot = change.slot().checked_sub(place)?;
            let is_inside = slot % ROW_STRIDE <= variant.extent.0
                && slot / ROW_STRIDE <= variant.extent.1
                && variant.cells.iter().any(|&(cell, _)| usize::from(cell) == slot);
            change.stone().filter(|_| is_inside).map(|color| (color, slot))
        });
        let (transform, next) = variant.to_pattern(self.size, next);
        Some(Hit {
            move_number: before.iter().filter(|change| change.is_move()).count(),
            frame: [
                self.size.point(left, top)?,
                self.size.point(left + variant.extent.0, top + variant.extent.1)?,
            ],
            next,
            winner: trace.winner.map(|color| transform.color(color)),
        })
    }
}
