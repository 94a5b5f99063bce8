//! Random patterns that are the same whenever a spot is asked again.

use crate::Spot;

/// Gives a number from 0 to 1 for a cell.
pub(crate) fn hash(seed: u32, x: i32, y: i32) -> f32 {
    let mixed = seed ^ (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39);
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// Gives smooth hills from 0 to 1, about one unit wide.
pub(crate) fn hills(seed: u32, at: Spot) -> f32 {
    let (x, y) = nearest_cell(at.add_scalar(-0.5));
    let (across, down) = (step(0.0, 1.0, at.x - x as f32), step(0.0, 1.0, at.y - y as f32));
    let row = |y| hash(seed, x, y) * (1.0 - across) + hash(seed, x + 1, y) * across;
    row(y) * (1.0 - down) + row(y + 1) * down
}

/// Rises smoothly from 0 at `low` to 1 at `high`.
pub(crate) fn step(low: f32, high: f32, value: f32) -> f32 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(crate) fn nearest_cell(at: Spot) -> (i32, i32) {
    ((at.x + 0.5).floor() as i32, (at.y + 0.5).floor() as i32)
}

pub(crate) fn center_of((x, y): (i32, i32)) -> Spot {
    Spot::new(x as f32, y as f32)
}

/// Gives a spot's coordinates along a direction and across it.
pub(crate) fn turned(at: Spot, direction: Spot) -> Spot {
    Spot::new(at.dot(&direction), at.perp(&direction))
}
