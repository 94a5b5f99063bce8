//! The sum: of the whole board at the end, and of the settled points while borders are open.

use dipan_rules::{ByColor, Count, Outcome, Point, PointSet, Position, Tally};
use dipan_territory::{Owner, Territory};
use serde::Serialize;
use ts_rs::TS;

use crate::table::Table;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct CountView {
    tallies: ByColor<Tally>,
    dead: Vec<Point>,
    open: Vec<Point>,
    /// None while borders are open in play: then the tallies hold the settled points only.
    outcome: Option<Outcome>,
    /// `B` or `W` for each point that the tallies hold, and `.` for the others.
    settled: String,
    /// False for a look at the sum while the game goes on.
    is_final: bool,
}

/// What a count rests on.
pub(super) struct Marks {
    dead: PointSet,
    open: PointSet,
    is_final: bool,
    /// If it covers the whole board.
    pub(super) count: Option<Count>,
}

impl Marks {
    /// `None` while no count is shown.
    pub(super) fn of(table: &Table) -> Option<Marks> {
        let (position, is_final) = (table.game().position(), table.is_counted());
        if let Some(dead) = table.game().state().dead.clone() {
            // The players' marks outrank the survey, which can only point at unclaimed points.
            let count = Count::new(position, &dead);
            let survey = table.dead_stones.ready().filter(|_| table.is_counting());
            let open = survey.map_or_else(PointSet::new, |survey| survey.open(position, &dead));
            let open = open.iter().filter(|&point| count.owner(point).is_none()).collect();
            return Some(Marks { dead, open, is_final, count: Some(count) });
        }
        let survey = table.dead_stones.ready().filter(|_| table.shows_count())?;
        let (dead, open) = (survey.dead().clone(), survey.open(position, survey.dead()));
        let count = (is_final || open.is_empty()).then(|| Count::without(position, &dead, &open));
        Some(Marks { dead, open, is_final, count })
    }
}

impl CountView {
    /// In the middle of a game a point is settled only if the map is sure of it too, so that the
    /// settled points are always a part of the estimate.
    pub(super) fn new(position: &Position, marks: Marks, map: &Territory) -> CountView {
        let Marks { mut dead, mut open, is_final, count } = marks;
        let outcome = count.as_ref().map(Count::outcome);
        let count = count.unwrap_or_else(|| {
            let surveyed = Count::without(position, &dead, &open);
            let is_agreed = |at| match surveyed.owner(at) {
                Some(owner) => map.is_sure(at) && map.owner(at) == Owner::Side(owner),
                None => !dead.contains(at),
            };
            open.extend(position.size().points().filter(|&at| !is_agreed(at)));
            let count = Count::without(position, &dead, &open);
            open.iter().for_each(|point| dead.remove(point));
            count
        });
        let letter = |at| count.owner(at).map_or('.', |owner| owner.letter());
        CountView {
            tallies: count.tallies(),
            dead: dead.iter().collect(),
            open: open.iter().collect(),
            outcome,
            settled: position.size().points().map(letter).collect(),
            is_final,
        }
    }
}
