//! Who owns what, and all that is drawn from the same grid.

use dipan_engine::{Fate, Reading};
use dipan_rules::{Board, Color, Count, Point, PointSet, Position, Size};
use dipan_territory::{DistanceMap, Estimate, Owner, Territory, Zone};
use serde::Serialize;
use ts_rs::TS;

use crate::Session;

/// A smaller change is within the reading's noise.
const NOTABLE_POINTS: f32 = 1.5;
/// The ownership of land that its owner keeps four times in five.
const SURE_FROM: f32 = 0.6;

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
    /// The same, but `b` and `w` where a reading finds the land loose.
    shades: String,
    /// Who holds most of each ninth of the board.
    holders: Vec<(Zone, Option<Color>)>,
    /// From −100 (White's) to 100 (Black's).
    weights: Vec<i8>,
    /// Black's distance less White's, in tenths. Empty except for the distance map.
    gaps: Vec<Option<i16>>,
    estimate: Estimate,
    /// For each point `x` (dead), `!` (in danger), `o` (alive) or `.`. Empty except for a reading.
    fates: String,
    /// One stone of each group that is in danger.
    dangers: Vec<Point>,
    change: Option<Change>,
    /// Black's lead in tenths of a point after each move of the line, from move 0, as far as known.
    graph: Vec<Option<i16>>,
}

/// What the last move did.
#[derive(Clone, Copy, Debug, Serialize, TS)]
struct Change {
    gainer: Color,
    points: f32,
    zone: Zone,
}

impl Session {
    /// `count` is given when it covers the whole board.
    pub(super) fn map_view(&self, count: Option<Count>) -> MapView {
        let (position, board) = (self.game.position(), self.game.position().board());
        let with = |source, territory| MapView::new(source, position, &territory, self.graph());
        if let Some(count) = count {
            return with(MapSource::Count, Territory::by_count(position, &count));
        }
        if !self.sight.reads(position) {
            let map = DistanceMap::new(board);
            let tenths = |point| map.gap(point).map(|gap| (gap * 10.0).round() as i16);
            let gaps = board.size().points().map(tenths).collect();
            return MapView {
                gaps,
                ..with(MapSource::Distance, Territory::by_distance(position, &map))
            };
        }
        let Some((read, reading)) = self.sight.shown() else {
            let nothing =
                Count::without(position, &PointSet::new(), &board.size().points().collect());
            let blank = with(MapSource::Blank, Territory::by_count(position, &nothing));
            return MapView { is_map_current: false, ..blank };
        };
        let is_map_current = self.sight.reading(position).is_some();
        let fate =
            |at| reading.fate(board, at).filter(|_| read.board().stone(at) == board.stone(at));
        let letter = |at| match fate(at) {
            Some(Fate::Dead) => 'x',
            Some(Fate::InDanger) => '!',
            Some(Fate::Alive) => 'o',
            None => '.',
        };
        let before = self.game.state().before_move.as_ref().and_then(|it| self.sight.reading(it));
        MapView {
            is_map_current,
            shades: shades(read, reading),
            fates: board.size().points().map(letter).collect(),
            dangers: group_leaders(board, |at| fate(at) == Some(Fate::InDanger)),
            change: before
                .filter(|_| is_map_current)
                .and_then(|before| change(board, before, reading)),
            ..with(MapSource::Reading, reading.territory(read))
        }
    }

    fn graph(&self) -> Vec<Option<i16>> {
        let tenths = |id| self.sight.black_lead(id).map(|lead| (lead * 10.0).round() as i16);
        self.game.milestones().into_iter().map(tenths).collect()
    }
}

impl MapView {
    fn new(
        map_source: MapSource,
        position: &Position,
        territory: &Territory,
        graph: Vec<Option<i16>>,
    ) -> MapView {
        let points = || position.size().points();
        let owners: String = points().map(|point| territory.owner(point).letter()).collect();
        MapView {
            map_source,
            is_map_current: true,
            shades: owners.clone(),
            owners,
            holders: Zone::ALL.map(|zone| (zone, holder(position.size(), territory, zone))).into(),
            weights: points()
                .map(|point| (territory.weight(point) * 100.0).round() as i8)
                .collect(),
            gaps: Vec::new(),
            estimate: territory.estimate(),
            fates: String::new(),
            dangers: Vec::new(),
            change: None,
            graph,
        }
    }
}

/// For each point its owner's letter, which is a small one where the land is loose.
pub(crate) fn shades(position: &Position, reading: &Reading) -> String {
    let territory = reading.territory(position);
    let is_sure = |at| reading.ownership(at, Color::Black).abs() >= SURE_FROM;
    let shade = |at: Point| match territory.owner(at).letter() {
        // A darker square behind every lone stone would say nothing.
        letter if is_sure(at) && at.neighbors().into_iter().any(is_sure) => letter,
        letter => letter.to_ascii_lowercase(),
    };
    position.size().points().map(shade).collect()
}

/// The side that has two thirds of the zone.
fn holder(size: Size, territory: &Territory, zone: Zone) -> Option<Color> {
    let points = || size.points().filter(move |&at| Zone::of(size, at) == zone);
    let held = |color| points().filter(|&at| territory.owner(at) == Owner::Side(color)).count();
    Color::BOTH.into_iter().find(|&color| 3 * held(color) >= (2 * points().count()).max(1))
}

/// The middlemost stone of each group, where stones of a colour within two lines form a group.
fn group_leaders(board: &Board, is_member: impl Fn(Point) -> bool) -> Vec<Point> {
    let distance = |a: Point, b: Point| a.x().abs_diff(b.x()) + a.y().abs_diff(b.y());
    let mut loose: Vec<_> = board.stones().filter(|&(stone, _)| is_member(stone)).collect();
    let mut leaders = Vec::new();
    while let Some((first, color)) = loose.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&stone) = group.get(next) {
            let joins = |it: &mut (Point, Color)| it.1 == color && distance(it.0, stone) <= 2;
            group.extend(loose.extract_if(.., joins).map(|(stone, _)| stone));
            next += 1;
        }
        let remoteness =
            |&stone: &Point| group.iter().map(|&it| distance(it, stone)).sum::<usize>();
        leaders.extend(group.iter().copied().min_by_key(remoteness));
    }
    leaders
}

fn change(board: &Board, before: &Reading, after: &Reading) -> Option<Change> {
    let size = board.size();
    let blacks_gain = |at| after.ownership(at, Color::Black) - before.ownership(at, Color::Black);
    let total: f32 = size.points().map(blacks_gain).sum();
    let gainer = if total > 0.0 { Color::Black } else { Color::White };
    let gain_in = |zone: &Zone| {
        let points = size.points().filter(|&at| Zone::of(size, at) == *zone);
        gainer.sign() * points.map(blacks_gain).sum::<f32>()
    };
    let zone = Zone::ALL.into_iter().max_by(|a, b| gain_in(a).total_cmp(&gain_in(b)))?;
    (total.abs() >= NOTABLE_POINTS).then_some(Change { gainer, points: total.abs().round(), zone })
}
