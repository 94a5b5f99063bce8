//! The fitted formulas for a point's weight and for the winning chance of a lead.

use dipan_rules::{Board, Grid, Point, PointSet};

use crate::DistanceMap;

/// A region at least this stable counts in full.
const MIN_STABILITY_FOR_FULL_WEIGHT: f32 = 0.95;

/// The constants that `fit.rs` finds. `stone_density` is the share of the board that holds stones.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Model {
    /// The gap at which a loose point weighs half.
    pub(crate) half_gap: f32,
    /// The distance at which a loose point weighs half, on an empty board.
    pub(crate) half_depth: f32,
    /// How much that distance grows with `stone_density`.
    pub(crate) depth_growth: f32,
    /// The area at which a loose region weighs half. Smaller ones tend to be dead stones.
    pub(crate) half_area: f32,
    /// The lead at which the odds of winning are e to 1 on an empty board, as a multiple of the
    /// board's side.
    pub(crate) lead_scale: f32,
    /// How fast that lead shrinks with `stone_density`.
    pub(crate) lead_scale_decay: f32,
}

impl Model {
    pub(crate) const FITTED: Model = Model {
        half_gap: 1.25,
        half_depth: 1.0,
        depth_growth: 8.75,
        half_area: 12.0,
        lead_scale: 2.35,
        lead_scale_decay: 0.25,
    };

    /// Each point's weight, from −1 (surely White's) to 1 (surely Black's).
    pub(crate) fn weights(&self, board: &Board, map: &DistanceMap) -> Grid<f32> {
        let half_depth = self.half_depth + self.depth_growth * stone_density(board);
        let walled = walled_in(board);
        let mut weights = Grid::filled(0.0);
        for region in map.regions() {
            let size_factor = falloff(self.half_area / region.area() as f32);
            for point in region.points.iter() {
                let gap = map.unbounded_gap(point);
                if gap == 0.0 {
                    continue;
                }
                let share = if region.stability >= MIN_STABILITY_FOR_FULL_WEIGHT
                    || walled.contains(point)
                {
                    1.0
                } else {
                    let nearness = falloff(map.distance_to_nearest_stone(point) / half_depth);
                    size_factor * nearness * falloff(self.half_gap / gap.abs())
                };
                weights[point] = share.copysign(-gap);
            }
        }
        weights
    }

    pub(crate) fn black_win(&self, board: &Board, black_lead: f32) -> f32 {
        let side = (board.size().area() as f32).sqrt();
        let lead_scale =
            self.lead_scale * side * (-self.lead_scale_decay * stone_density(board)).exp();
        1.0 / (1.0 + (-black_lead / lead_scale).exp())
    }
}

/// The empty points behind a complete wall of one colour, however deep, and the stones beside them.
fn walled_in(board: &Board) -> PointSet {
    let mut walled = PointSet::new();
    let is_empty = |point| board.is_empty(point);
    for area in PointSet::areas(board.size().points(), is_empty) {
        let wall = || {
            area.iter()
                .flat_map(Point::neighbors)
                .filter(|&neighbor| board.stone(neighbor).is_some())
        };
        let Some(owner) = wall().next().and_then(|stone| board.stone(stone)) else { continue };
        // A first stone is alone with the rest of the board, but has not walled it off.
        let is_enclosed =
            2 * area.len() < board.size().area() || board.stones().any(|(_, color)| color != owner);
        if is_enclosed && wall().all(|stone| board.stone(stone) == Some(owner)) {
            walled.extend(area.iter().chain(wall()));
        }
    }
    walled
}

/// A curve that is 1 at 0 and a half at 1, and then falls quickly to 0.
fn falloff(ratio: f32) -> f32 {
    1.0 / (1.0 + ratio.powi(3))
}

fn stone_density(board: &Board) -> f32 {
    board.stones().count() as f32 / board.size().area() as f32
}
