//! Who owns each point, and the figures that follow from it.

use std::borrow::Cow;

use dipan_engine::StoneStatus;
use dipan_rules::{
    Board, ByColor, Color, Count, Outcome, Point, PointSet, Position, Scoring, Size,
};
use dipan_territory::{
    DistanceMap, Estimate, MapShapes, Owner, RegionScore, SideScore, Territory, Zone,
};
use serde::Serialize;
use ts_rs::TS;

use super::change::LeadChange;
use crate::drawn_map::DrawnMap;
use crate::table::Table;
use crate::table::analysis::SearchMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum MapSource {
    Network,
    /// While a position is analysed, the map is that of the search.
    Search,
    Distance,
    Count,
    /// The network has not yet judged any position of this game.
    Blank,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct MapView {
    source: MapSource,
    /// This is false while the map is still that of an earlier position.
    pub(super) is_current: bool,
    /// It is current, and the solver has read the groups in doubt.
    is_final: bool,
    /// The owner of each point. A contested point has none.
    owners: Vec<Option<Color>>,
    holders: Vec<ZoneHolder>,
    /// Black's distance to each point less White's, in tenths. Only the distance map has these.
    gaps: Vec<Option<i16>>,
    /// In a game that has a result, `black_win` is that result.
    estimate: Estimate,
    /// The shapes to draw. There are none until a side has some land.
    land: Option<MapShapes>,
    /// Each side's estimated score. Until a side has some land, it holds only the komi.
    sides: ByColor<SideScore>,
    /// The points that could be scored under the game's rules, and are nobody's yet.
    unclaimed: u32,
    /// The rules count prisoners as points.
    counts_captures: bool,
    regions: Vec<RegionScore>,
    /// The index in `regions` of each point's region.
    region_at: Vec<u16>,
    /// The status of the stone on each point. The distance map and the count have none.
    statuses: Vec<Option<StoneStatus>>,
    /// One stone of each group that is in danger.
    dangers: Vec<Point>,
    change: Option<LeadChange>,
    /// Black's lead in tenths of a point after each move of the line, from move 0, where known.
    graph: Vec<Option<i16>>,
}

/// One ninth of the board, and the side that holds most of it.
#[derive(Clone, Copy, Debug, Serialize, TS)]
struct ZoneHolder {
    zone: Zone,
    holder: Option<Color>,
}

impl MapView {
    /// Also returns the map that the view was made from. `count` is given when the whole board has
    /// been counted, and `outcome` when the game has a result.
    pub(super) fn of<'a>(
        table: &'a Table,
        count: Option<&Count>,
        outcome: Option<Outcome>,
    ) -> (MapView, Cow<'a, DrawnMap>) {
        let position = table.game().position();
        let draw = |source, territory| {
            let drawn = DrawnMap::new(position, territory);
            (MapView::new(source, position, &drawn), Cow::Owned(drawn))
        };
        let (mut view, drawn) = if let Some(count) = count {
            draw(MapSource::Count, Territory::by_count(position, count))
        } else if !table.maps.uses_network(position) {
            let map = DistanceMap::new(position.board());
            let gaps = position.size().points().map(|point| map.gap(point).map(tenths)).collect();
            let (view, drawn) = draw(MapSource::Distance, Territory::by_distance(position, &map));
            (MapView { gaps, ..view }, drawn)
        } else if let Some(judged) =
            MapView::by_search(table).or_else(|| MapView::by_network(table))
        {
            judged
        } else {
            let nothing = Count::with_unsettled_points(
                position,
                &PointSet::new(),
                &position.size().points().collect(),
            );
            let (view, drawn) = draw(MapSource::Blank, Territory::by_count(position, &nothing));
            (MapView { is_current: false, is_final: false, ..view }, drawn)
        };

        let leads =
            table.game().start_and_move_nodes().into_iter().map(|id| table.maps.black_lead(id));
        view.graph = leads.map(|lead| lead.map(tenths)).collect();
        if let Some((count, last)) = count.zip(view.graph.get_mut(position.move_number())) {
            *last = Some(tenths(count.black_lead()));
        }
        if let Some(outcome) = outcome {
            let winner = outcome.winner();
            view.estimate.black_win = winner.map_or(0.5, |winner| 0.5 + winner.sign() / 2.0);
            view.change = None;
        }
        (view, drawn)
    }

    fn by_search(table: &Table) -> Option<(MapView, Cow<'_, DrawnMap>)> {
        let analysis = table.analysis.as_ref()?;
        let SearchMap { position, drawn, statuses } = analysis.map.as_deref()?;
        let is_current = analysis.visits_asked_for > 0;
        let view = MapView::new(MapSource::Search, position, drawn)
            .with_statuses(table, position, statuses);
        Some((MapView { is_current, is_final: is_current, ..view }, Cow::Borrowed(drawn)))
    }

    fn by_network(table: &Table) -> Option<(MapView, Cow<'_, DrawnMap>)> {
        let shown = table.maps.shown()?;
        let is_current = table.maps.ownership(table.game().position()).is_some();
        let board = shown.position.board();
        let statuses: Vec<_> =
            board.size().points().map(|at| shown.ownership.stone_status(board, at)).collect();
        let before = table.game().state().before_move.as_ref().filter(|_| is_current);
        let change = before.and_then(|before| {
            LeadChange::between(
                before,
                &table.maps.ownership(before)?.territory(before),
                &shown.map,
            )
        });
        let view = MapView {
            is_current,
            is_final: is_current && table.maps.doubtful_maps(table.game()).next().is_none(),
            change,
            ..MapView::new(MapSource::Network, &shown.position, &shown.map)
        };
        Some((view.with_statuses(table, &shown.position, &statuses), Cow::Borrowed(&shown.map)))
    }

    /// Adds the `statuses` of the position that was `judged`, for the stones that are still there.
    fn with_statuses(
        mut self,
        table: &Table,
        judged: &Position,
        statuses: &[Option<StoneStatus>],
    ) -> MapView {
        let board = table.game().position().board();
        let points = || board.size().points();
        let if_unchanged = |(at, status): (Point, &Option<StoneStatus>)| {
            status.filter(|_| judged.board().stone(at) == board.stone(at))
        };
        self.statuses = points().zip(statuses).map(if_unchanged).collect();
        let in_danger = points()
            .zip(&self.statuses)
            .filter(|(_, status)| **status == Some(StoneStatus::InDanger));
        let in_danger: PointSet = in_danger.map(|(stone, _)| stone).collect();
        self.dangers = central_stone_of_each_group(board, |stone| in_danger.contains(stone));
        self
    }

    fn new(source: MapSource, position: &Position, drawn: &DrawnMap) -> MapView {
        let (size, territory) = (position.size(), &drawn.territory);
        let sides = ByColor::from_fn(|color| drawn.side_score(color));
        let counts_captures = position.rules().scoring == Scoring::Territory;
        let stones = if counts_captures { position.board().stones().count() } else { 0 };
        let land = |side: SideScore| side.sure + side.loose + side.expected;
        let claimed = land(sides.black) + land(sides.white);
        MapView {
            source,
            is_current: true,
            is_final: true,
            owners: size.points().map(|point| drawn.owner(point)).collect(),
            holders: Zone::ALL
                .map(|zone| ZoneHolder { zone, holder: holder(size, territory, zone) })
                .into(),
            gaps: Vec::new(),
            estimate: territory.estimate(),
            land: drawn.has_land.then(|| drawn.shapes.clone()),
            sides,
            unclaimed: ((size.area() - stones) as u32).saturating_sub(claimed),
            counts_captures,
            regions: drawn.breakdown.regions.clone(),
            region_at: drawn.breakdown.region_at.clone(),
            statuses: Vec::new(),
            dangers: Vec::new(),
            change: None,
            graph: Vec::new(),
        }
    }
}

fn tenths(value: f32) -> i16 {
    (value * 10.0).round() as i16
}

/// Finds the side that owns at least two thirds of the zone.
fn holder(size: Size, territory: &Territory, zone: Zone) -> Option<Color> {
    let points = || size.points().filter(move |&at| Zone::of(size, at) == zone);
    let held = |color| points().filter(|&at| territory.owner(at) == Owner::Side(color)).count();
    Color::BOTH.into_iter().find(|&color| 3 * held(color) >= (2 * points().count()).max(1))
}

/// Picks the middle stone of each group. Stones of one colour within two steps form a group.
fn central_stone_of_each_group(board: &Board, is_member: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut loose: Vec<_> = board.stones().filter(|&(stone, _)| is_member(stone)).collect();
    let mut leaders = Vec::new();
    while let Some((first, color)) = loose.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&stone) = group.get(next) {
            let joins = |(other, side): &mut (Point, Color)| {
                *side == color && other.manhattan_distance(stone) <= 2
            };
            group.extend(loose.extract_if(.., joins).map(|(stone, _)| stone));
            next += 1;
        }
        let remoteness = |&stone: &Point| {
            group.iter().map(|&other| other.manhattan_distance(stone)).sum::<usize>()
        };
        leaders.extend(group.iter().copied().min_by_key(remoteness));
    }
    leaders
}
