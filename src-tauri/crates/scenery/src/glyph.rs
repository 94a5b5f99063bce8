//! Stands in for digits, letters and marks. The scanner only has to look past them.

use crate::Spot;
use crate::noise::hash;

/// Whether the ink of a random sign covers the spot. The sign reaches from -1 to 1.
pub(crate) fn covers(seed: u32, at: Spot) -> bool {
    if at.abs().max() > 1.1 {
        return false;
    }
    let roll = |number| hash(seed, number, 0);
    let pen = 0.07 + 0.13 * roll(0);
    let triangle = (at.y - 0.5).max(0.87 * at.x.abs() - 0.5 * at.y - 0.5);
    match (roll(1) * 12.0) as u8 {
        0 => at.abs().max() < 0.65,
        1 => (at.abs().max() - 0.7).abs() < pen,
        2 => (at.norm() - 0.75).abs() < pen,
        3 => at.norm() < 0.55,
        4 => triangle.abs() < pen,
        5 => triangle < 0.0,
        kind => {
            let knot = |number| {
                Spot::new(roll(number), roll(number + 20)).map(|it| (3.0 * it).floor() - 1.0)
            };
            let width = 0.3 + 0.65 * roll(2);
            let end = |number| knot(number).component_mul(&Spot::new(width, 0.85));
            (3..i32::from(kind))
                .any(|number| distance_to_stroke(at, end(number), end(number + 1)) < pen)
        }
    }
}

fn distance_to_stroke(at: Spot, from: Spot, to: Spot) -> f32 {
    let stroke = to - from;
    let share = ((at - from).dot(&stroke) / (stroke.norm_squared() + 1e-6)).clamp(0.0, 1.0);
    (from + share * stroke - at).norm()
}
