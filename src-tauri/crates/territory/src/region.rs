use dipan_rules::{Board, Grid, Point, PointSet};

use crate::Owner;

/// Land further than this from its owner's stones leaves room for an invasion.
const MAX_GUARDED_DISTANCE: f32 = 3.0;

/// Connected points with the same owner. Diagonal neighbours count as connected.
#[derive(Clone, Debug)]
pub struct Region {
    pub owner: Owner,
    pub points: PointSet,
    pub touches_edge: bool,
    /// How safe the region is, from 0 to 1: the share of its border that its own stones wall off,
    /// times the share of its points that lie near them. It is 0 for a contested region.
    pub stability: f32,
}

impl Region {
    pub fn area(&self) -> usize {
        self.points.len()
    }
}

/// `depth` gives the distance from a point to the nearest stones.
pub(crate) fn find(
    board: &Board,
    owners: &Grid<Owner>,
    depth: impl Fn(Point) -> f32,
) -> Vec<Region> {
    let describe = |(owner, points): (Owner, PointSet)| {
        let touches_edge = points.iter().any(|point| board.size().is_edge(point));
        let stability = match owner {
            Owner::Side(_) => stability(board, &points, &depth),
            Owner::Contested => 0.0,
        };
        Region { owner, points, touches_edge, stability }
    };
    connected_regions(board, owners).into_iter().map(describe).collect()
}

pub(crate) fn connected_regions(board: &Board, owners: &Grid<Owner>) -> Vec<(Owner, PointSet)> {
    let mut seen = Grid::filled(false);
    let mut frontier = Vec::new();
    let mut regions = Vec::new();
    for start in board.size().points() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        let mut points = PointSet::new();
        frontier.push(start);
        while let Some(point) = frontier.pop() {
            points.insert(point);
            for next in [point.neighbors(), point.diagonals()].into_iter().flatten() {
                if !seen[next] && owners[next] == owners[start] && board.contains(next) {
                    seen[next] = true;
                    frontier.push(next);
                }
            }
        }
        regions.push((owners[start], points));
    }
    regions
}

fn stability(board: &Board, points: &PointSet, depth: impl Fn(Point) -> f32) -> f32 {
    let is_outside = |point: &Point| board.contains(*point) && !points.contains(*point);
    let (mut border, mut walled, mut guarded) = (0, 0, 0);
    for point in points.iter() {
        let sides = point.neighbors().into_iter().filter(is_outside).count();
        border += sides;
        walled += if board.is_empty(point) { 0 } else { sides };
        guarded += usize::from(depth(point) <= MAX_GUARDED_DISTANCE);
    }
    let walled_share = if border == 0 { 1.0 } else { walled as f32 / border as f32 };
    walled_share * guarded as f32 / points.len() as f32
}
