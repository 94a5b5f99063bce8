//! The band of contested points between the two sides. Open ground far from both is left out.

use std::ops::Range;

use dipan_rules::{Board, ByColor, Point};

use super::border::smoothstep;
use super::contour::{self, Line};
use super::field::Field;
use crate::reading::MAX_CONTESTED_OWNERSHIP;
use crate::{Owner, Territory};

/// As the gap between the two sides' land grows over this range, the band narrows to nothing.
const BAND_FADE_OUT_GAPS: Range<f32> = 2.8..4.8;
/// A contested point of this weight goes to whoever moves next, and is always in the band.
const AT_STAKE_WEIGHT: f32 = 2.0 * MAX_CONTESTED_OWNERSHIP;

pub(super) fn trace(board: &Board, territory: &Territory, field: &Field) -> Vec<Line> {
    let lands = ByColor::from_fn(|color| {
        let owned = board.size().points().filter(|&at| territory.owner(at) == Owner::Side(color));
        owned.map(|at| [at.x() as f32, at.y() as f32]).collect::<Vec<_>>()
    });
    let distance = |at: Point, land: &[[f32; 2]]| {
        let square = |[x, y]: &[f32; 2]| (x - at.x() as f32).powi(2) + (y - at.y() as f32).powi(2);
        land.iter().map(square).fold(f32::INFINITY, f32::min).sqrt()
    };
    // A point is in the band while its shade is below this limit.
    let shade_limit = |at: Point| {
        let is_at_stake = territory.owner(at) == Owner::Contested
            && territory.weight(at).abs() >= AT_STAKE_WEIGHT;
        let gap = distance(at, &lands.black) + distance(at, &lands.white);
        MAX_CONTESTED_OWNERSHIP
            * if is_at_stake { 1.0 } else { 1.0 - smoothstep(gap, BAND_FADE_OUT_GAPS) }
    };
    let mut limits = Field::from_knots(
        board.size(),
        &board.size().points().map(shade_limit).collect::<Vec<_>>(),
    );
    for (limit, shade) in limits.samples.iter_mut().zip(&field.samples) {
        *limit -= shade.abs();
    }
    contour::outlines(&limits)
}
