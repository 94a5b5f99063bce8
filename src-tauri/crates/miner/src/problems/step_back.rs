//! Steps back from a proved problem of life and death to harder ones.
//!
//! A walk that takes any change seldom gets far from where it began. This one goes on only from the
//! shape that took longest to read, and asks whether it has a single right move only at the end.

use std::ops::Range;

use dipan_rules::Color;
use rand::Rng;

use super::shape::Shape;
use super::variation::{Candidate, Status, changed, status_and_effort};

const STEPS: usize = 60;
/// After so many changes without a harder shape, the walk goes back to the hardest.
const LONGEST_DETOUR: usize = 3;
/// The walk ends at a shape that takes more positions to read than a number from this range.
const AIMS: Range<u64> = 20_000..90_000;
/// An easier shape is not worth a proof.
const POSITIONS_OF_A_HARD_SHAPE: u64 = 8_000;
/// A step may take so many times the positions of the hardest shape so far, or of a hard one.
const BUDGETS_FOR_A_STEP: u64 = 10;
/// Refuting every wrong move may take so many times the positions that the solution does.
const SOLUTIONS_FOR_ALL_MOVES: u64 = 8;
const MOST_SHAPES_TRIED: usize = 3;

/// Lists the candidates on the way, the hardest first.
pub(super) fn candidates(start: Shape, random: &mut impl Rng) -> impl Iterator<Item = Candidate> {
    let for_each_side = |(shape, effort): (Shape, u64)| {
        let shape = Shape { most_positions: SOLUTIONS_FOR_ALL_MOVES * effort, ..shape };
        Color::BOTH.into_iter().filter_map(move |pupil| Candidate::of(&shape, pupil))
    };
    let hardest = ever_harder(start, random).into_iter().rev().take(MOST_SHAPES_TRIED);
    hardest.filter(|&(_, effort)| effort >= POSITIONS_OF_A_HARD_SHAPE).flat_map(for_each_side)
}

/// Lists unsettled shapes, each with the positions that it took to read.
fn ever_harder(start: Shape, random: &mut impl Rng) -> Vec<(Shape, u64)> {
    let Some((_, effort)) = status_and_effort(&start) else { return Vec::new() };
    let (mut trail, mut detour) = (vec![(start, effort)], Vec::<(Shape, Status)>::new());
    let aim = random.random_range(AIMS);
    for _ in 0..STEPS {
        let (hardest, most_effort) = trail.last().expect("the trail holds the start");
        if *most_effort >= aim {
            break;
        }
        let (from, status) =
            detour.last().map_or((hardest, Status::Unsettled), |(shape, status)| (shape, *status));
        let most_positions = BUDGETS_FOR_A_STEP * POSITIONS_OF_A_HARD_SHAPE.max(*most_effort);
        let next = changed(from, status, random).map(|shape| Shape { most_positions, ..shape });
        match next.and_then(|shape| Some((status_and_effort(&shape)?, shape))) {
            Some(((Status::Unsettled, effort), shape)) if effort > *most_effort => {
                trail.push((shape, effort));
                detour.clear();
            }
            Some(((status, _), shape)) if detour.len() + 1 < LONGEST_DETOUR => {
                detour.push((shape, status))
            }
            _ => detour.clear(),
        }
    }
    trail.split_off(1)
}
