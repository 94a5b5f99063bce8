//! The contested band. Ground that nobody is near is not fought over yet, and stays out of it.

use std::ops::Range;

use dipan_rules::{Board, ByColor, Point};

use super::border::ramp;
use super::contour::{self, Line};
use super::field::Field;
use crate::reading::CONTESTED_WITHIN;
use crate::{Owner, Territory};

/// The gap between the two sides' land at which the band begins to narrow, and at which it ends.
const GAPS: Range<f32> = 2.8..4.8;
/// A contested point that weighs this much goes to whoever moves next, and is fought over anywhere.
const AT_STAKE: f32 = 2.0 * CONTESTED_WITHIN;

pub(super) fn trace(board: &Board, territory: &Territory, field: &Field) -> Vec<Line> {
    let lands = ByColor::from_fn(|color| {
        let owned = board.size().points().filter(|&at| territory.owner(at) == Owner::Side(color));
        owned.map(|at| [at.x() as f32, at.y() as f32]).collect::<Vec<_>>()
    });
    let distance = |at: Point, land: &[[f32; 2]]| {
        let square = |[x, y]: &[f32; 2]| (x - at.x() as f32).powi(2) + (y - at.y() as f32).powi(2);
        land.iter().map(square).fold(f32::INFINITY, f32::min).sqrt()
    };
    // The most shade that the band takes in.
    let reach_at = |at: Point| {
        let is_at_stake =
            territory.owner(at) == Owner::Contested && territory.weight(at).abs() >= AT_STAKE;
        let gap = distance(at, &lands.black) + distance(at, &lands.white);
        CONTESTED_WITHIN * if is_at_stake { 1.0 } else { 1.0 - ramp(gap, GAPS) }
    };
    let mut reach =
        Field::near(board.size(), &board.size().points().map(reach_at).collect::<Vec<_>>());
    for (room, shade) in reach.samples.iter_mut().zip(&field.samples) {
        *room -= shade.abs();
    }
    contour::outlines(&reach)
}
