//! Who owns what, and all that is drawn from the same grid.

use std::borrow::Cow;

use dipan_engine::StoneStatus;
use dipan_rules::{Board, Color, Count, Outcome, Point, PointSet, Position, Size};
use dipan_territory::{DistanceMap, Estimate, Land, Ledger, Owner, Territory, Zone};
use serde::Serialize;
use ts_rs::TS;

use super::change::Change;
use crate::chart::Chart;
use crate::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum MapSource {
    Reading,
    Distance,
    Count,
    /// The game's first reading is on its way.
    Blank,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct MapView {
    map_source: MapSource,
    /// False while the map is still that of an earlier position.
    is_map_current: bool,
    /// `B`, `W` or `?` for each point.
    owners: String,
    /// The same, but `b` and `w` where the land is loose.
    shades: String,
    /// Who holds most of each ninth of the board.
    holders: Vec<(Zone, Option<Color>)>,
    /// From −100 (White's) to 100 (Black's).
    weights: Vec<i8>,
    /// Black's distance less White's, in tenths. Empty except for the distance map.
    gaps: Vec<Option<i16>>,
    /// In a game that has a result, `black_win` is that result.
    estimate: Estimate,
    /// The picture. None until a side has any land.
    land: Option<Land>,
    /// The figures of the bar and the hover.
    ledger: Ledger,
    /// For each point `x` (dead), `!` (in danger), `o` (alive) or `.`. Empty except for a reading.
    fates: String,
    /// One stone of each group that is in danger.
    dangers: Vec<Point>,
    change: Option<Change>,
    /// Black's lead in tenths of a point after each move of the line, from move 0, as far as known.
    graph: Vec<Option<i16>>,
}

impl MapView {
    /// With the chart that it shows. `count` is given when it covers the whole board.
    pub(super) fn of<'a>(table: &'a Table, count: Option<&Count>) -> (MapView, Cow<'a, Chart>) {
        let (position, board) = (table.game().position(), table.game().position().board());
        let drawn = |source, territory| {
            let chart = Chart::new(position, territory);
            (MapView::new(source, position, &chart), Cow::Owned(chart))
        };
        let (mut view, chart) = if let Some(count) = count {
            drawn(MapSource::Count, Territory::by_count(position, count))
        } else if !table.maps.reads(position) {
            let map = DistanceMap::new(board);
            let tenths = |point| map.gap(point).map(tenths);
            let gaps = board.size().points().map(tenths).collect();
            let (view, chart) = drawn(MapSource::Distance, Territory::by_distance(position, &map));
            (MapView { gaps, ..view }, chart)
        } else if let Some(read) = MapView::of_reading(table) {
            read
        } else {
            let nothing =
                Count::without(position, &PointSet::new(), &board.size().points().collect());
            let (view, chart) = drawn(MapSource::Blank, Territory::by_count(position, &nothing));
            (MapView { is_map_current: false, ..view }, chart)
        };

        let known = table.game().move_nodes().into_iter().map(|id| table.maps.black_lead(id));
        view.graph = known.map(|lead| lead.map(tenths)).collect();
        if let Some((count, last)) = count.zip(view.graph.get_mut(position.move_number())) {
            *last = Some(tenths(count.black_lead()));
        }
        (view, chart)
    }

    fn of_reading(table: &Table) -> Option<(MapView, Cow<'_, Chart>)> {
        let (shown, board) = (table.maps.shown()?, table.game().position().board());
        let is_map_current = table.maps.reading(table.game().position()).is_some();
        let is_unchanged = |at| shown.position.board().stone(at) == board.stone(at);
        let fate = |at| shown.reading.stone_status(board, at).filter(|_| is_unchanged(at));
        let letter = |at| match fate(at) {
            Some(StoneStatus::Dead) => 'x',
            Some(StoneStatus::InDanger) => '!',
            Some(StoneStatus::Alive) => 'o',
            None => '.',
        };
        let before = table.game().state().before_move.as_ref().filter(|_| is_map_current);
        let change = before.and_then(|before| {
            Change::between(before, &table.maps.reading(before)?.territory(before), &shown.chart)
        });
        let view = MapView {
            is_map_current,
            fates: board.size().points().map(letter).collect(),
            dangers: group_leaders(board, |at| fate(at) == Some(StoneStatus::InDanger)),
            change,
            ..MapView::new(MapSource::Reading, &shown.position, &shown.chart)
        };
        Some((view, Cow::Borrowed(&shown.chart)))
    }

    fn new(map_source: MapSource, position: &Position, chart: &Chart) -> MapView {
        let (points, territory) = (|| position.size().points(), &chart.territory);
        let is_claimed = points().any(|point| territory.owner(point) != Owner::Contested);
        MapView {
            map_source,
            is_map_current: true,
            owners: points().map(|point| territory.owner(point).letter()).collect(),
            shades: chart.shades(position),
            holders: Zone::ALL.map(|zone| (zone, holder(position.size(), territory, zone))).into(),
            weights: points()
                .map(|point| (territory.weight(point) * 100.0).round() as i8)
                .collect(),
            gaps: Vec::new(),
            estimate: territory.estimate(),
            land: is_claimed.then(|| chart.land.clone()),
            ledger: chart.ledger.clone(),
            fates: String::new(),
            dangers: Vec::new(),
            change: None,
            graph: Vec::new(),
        }
    }

    /// A game that has a result has no forecast.
    pub(super) fn end_with(&mut self, outcome: Outcome) {
        self.estimate.black_win = outcome.winner().map_or(0.5, |winner| 0.5 + winner.sign() / 2.0);
        self.change = None;
    }
}

fn tenths(value: f32) -> i16 {
    (value * 10.0).round() as i16
}

/// The side that has two thirds of the zone.
fn holder(size: Size, territory: &Territory, zone: Zone) -> Option<Color> {
    let points = || size.points().filter(move |&at| Zone::of(size, at) == zone);
    let held = |color| points().filter(|&at| territory.owner(at) == Owner::Side(color)).count();
    Color::BOTH.into_iter().find(|&color| 3 * held(color) >= (2 * points().count()).max(1))
}

/// The middlemost stone of each group, where stones of a colour within two lines form a group.
fn group_leaders(board: &Board, is_member: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut loose: Vec<_> = board.stones().filter(|&(stone, _)| is_member(stone)).collect();
    let mut leaders = Vec::new();
    while let Some((first, color)) = loose.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&stone) = group.get(next) {
            let joins =
                |it: &mut (Point, Color)| it.1 == color && it.0.manhattan_distance(stone) <= 2;
            group.extend(loose.extract_if(.., joins).map(|(stone, _)| stone));
            next += 1;
        }
        let remoteness =
            |&stone: &Point| group.iter().map(|&it| it.manhattan_distance(stone)).sum::<usize>();
        leaders.extend(group.iter().copied().min_by_key(remoteness));
    }
    leaders
}
