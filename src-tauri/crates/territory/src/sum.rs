//! Adds a map's weights up under the game's rules, without rounding.

use dipan_rules::{ByColor, Color, Grid, Point, PointSet, Position, Scoring};

use crate::{Owner, region};

/// Each side's points by the game's rules, unrounded.
pub(crate) fn points(
    position: &Position,
    owners: &Grid<Owner>,
    weights: &Grid<f32>,
) -> ByColor<f32> {
    let (regions, captures) = region_sums(position, owners, weights);
    ByColor::from_fn(|color| {
        let held = regions.iter().filter(|region_sum| region_sum.side == color);
        let land: f32 = held.map(|region_sum| region_sum.sure as f32 + region_sum.loose).sum();
        land + captures[color] + komi_and_compensation(position, color)
    })
}

/// What one region adds to the score, before rounding.
pub(crate) struct RegionSum {
    pub(crate) points: PointSet,
    pub(crate) side: Color,
    pub(crate) sure: u32,
    pub(crate) loose: f32,
}

/// Sums each region, and each side's captures. Every weight is counted once.
pub(crate) fn region_sums(
    position: &Position,
    owners: &Grid<Owner>,
    weights: &Grid<f32>,
) -> (Vec<RegionSum>, ByColor<f32>) {
    let by_area = position.rules().scoring == Scoring::Area;
    let mut captures =
        ByColor::from_fn(|color| if by_area { 0.0 } else { position.prisoners()[color] as f32 });
    let mut regions = Vec::new();
    for (owner, points) in region::connected_regions(position.board(), owners) {
        let (mut sure, mut black_loose) = (0, 0.0);
        for point in points.iter() {
            let stone = position.board().stone(point).filter(|_| !by_area);
            let is_alive = |stone: &Color| weights[point] * stone.sign() > 0.0;
            match stone {
                // A living stone is no territory, and the doubt about it lowers its region's worth.
                Some(stone) if is_alive(&stone) => black_loose += weights[point] - stone.sign(),
                _ if is_sure(owners, weights, point) => sure += 1,
                _ => black_loose += weights[point],
            }
            if let Some(lost) = stone.filter(|stone| !is_alive(stone)) {
                captures[!lost] += 1.0;
            }
        }
        let side = match owner {
            Owner::Side(color) => color,
            Owner::Contested if black_loose < 0.0 => Color::White,
            Owner::Contested => Color::Black,
        };
        let loose = black_loose * side.sign();
        captures[!side] += (-loose).max(0.0);
        regions.push(RegionSum { points, side, sure, loose: loose.max(0.0) });
    }
    (regions, captures)
}

pub(crate) fn is_sure(owners: &Grid<Owner>, weights: &Grid<f32>, point: Point) -> bool {
    owners[point] != Owner::Contested && weights[point].abs() >= 1.0
}

pub(crate) fn komi_and_compensation(position: &Position, color: Color) -> f32 {
    match color {
        Color::Black => 0.0,
        Color::White => {
            position.rules().komi.points() + position.rules().handicap_compensation() as f32
        }
    }
}
