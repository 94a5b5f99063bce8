use dipan_rules::{Board, ByColor, Color, Grid, Point};

use crate::Owner;
use crate::distance::distances;
use crate::region::{self, Region};

/// A side owns a point when it is nearer by more than this.
const OWNING_DISTANCE_MARGIN: f32 = 0.9;

/// A map that gives each point to the side whose stones are nearer.
#[derive(Clone, Debug)]
pub struct DistanceMap {
    distances: ByColor<Grid<f32>>,
    pub(crate) owners: Grid<Owner>,
    regions: Vec<Region>,
}

impl DistanceMap {
    pub fn new(board: &Board) -> DistanceMap {
        let distances = ByColor::from_fn(|color| distances(board, color));
        let owners = Grid::filled(Owner::Contested);
        let mut map = DistanceMap { distances, owners, regions: Vec::new() };
        for point in board.size().points() {
            let gap = map.unbounded_gap(point);
            if gap.abs() > OWNING_DISTANCE_MARGIN {
                let nearer = if gap < 0.0 { Color::Black } else { Color::White };
                map.owners[point] = Owner::Side(nearer);
            }
        }
        map.regions =
            region::find(board, &map.owners, |point| map.distance_to_nearest_stone(point));
        map
    }

    pub fn owner(&self, point: Point) -> Owner {
        self.owners[point]
    }

    /// Black's distance less White's, or `None` where a side cannot reach.
    pub fn gap(&self, point: Point) -> Option<f32> {
        Some(self.distances.black[point] - self.distances.white[point])
            .filter(|gap| gap.is_finite())
    }

    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// Black's distance less White's. It is infinite where only one side reaches, and zero where
    /// neither does.
    pub(crate) fn unbounded_gap(&self, point: Point) -> f32 {
        let gap = self.distances.black[point] - self.distances.white[point];
        if gap.is_nan() { 0.0 } else { gap }
    }

    /// The distance of the nearer side.
    pub(crate) fn distance_to_nearest_stone(&self, point: Point) -> f32 {
        self.distances.black[point].min(self.distances.white[point])
    }
}
