//! Joins single grid points into a grid, whatever else is among them.

use std::collections::HashSet;

use nalgebra::Matrix2;

use crate::homography::Homography;
use crate::{Cell, Spot};

const MOST_SEEDS: usize = 40;
/// A point belongs to a grid if it is within this many cells of its place.
const TOLERANCE: f64 = 0.25;
/// The first two neighbours of a seed must lie at an angle with at least this sine.
const LEAST_SINE: f64 = 0.45;
/// A grid grows by so many cells a round, which steps over a line that glare has hidden.
const STRIDE: i32 = 2;
const MOST_ROUNDS: usize = 16;
const FEWEST_POINTS: usize = 4;

/// Holds pairs of a cell and its pixel. Columns run to the right in the picture, and rows down.
pub(crate) struct Lattice(pub(crate) Vec<(Spot, Spot)>);

impl Lattice {
    /// Grows a grid from each of the first points that are in none yet.
    pub(crate) fn all_among(points: &[Spot]) -> Vec<Lattice> {
        let (mut lattices, mut seeds) = (Vec::new(), points.to_vec());
        for _ in 0..MOST_SEEDS {
            let Some(&seed) = seeds.first() else { break };
            let lattice = Lattice::grown_from(seed, points);
            let is_used =
                |point: &Spot| lattice.iter().flat_map(|it| &it.0).any(|(_, pixel)| pixel == point);
            seeds.retain(|point| *point != seed && !is_used(point));
            lattices.extend(lattice.and_then(Lattice::upright));
        }
        lattices
    }

    /// Takes those of the points that fit a grid which is roughly known.
    pub(crate) fn fitting(
        grid: &Homography,
        points: &[Spot],
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Lattice {
        let pair = |&pixel: &Spot| {
            let spot = grid.spot(pixel);
            let place = spot.map(f64::round);
            ((spot - place).norm() < TOLERANCE && is_allowed(cell_at(place)))
                .then_some((place, pixel))
        };
        Lattice(points.iter().filter_map(pair).collect())
    }

    fn grown_from(seed: Spot, points: &[Spot]) -> Option<Lattice> {
        let nearest = |is_fit: &dyn Fn(Spot) -> bool| {
            let steps = points
                .iter()
                .map(|point| point - seed)
                .filter(|&step| step.norm() > 0.0 && is_fit(step));
            steps.min_by(|one, other| one.norm().total_cmp(&other.norm()))
        };
        let first = nearest(&|_| true)?;
        let second = nearest(&|step| step.normalize().perp(&first.normalize()).abs() > LEAST_SINE)?;
        let mut lattice = Lattice(vec![
            (Spot::zeros(), seed),
            (Spot::x(), seed + first),
            (Spot::y(), seed + second),
        ]);
        for round in 0..MOST_ROUNDS {
            let (known, stride): (HashSet<_>, _) =
                (lattice.cells().collect(), if round < 2 { 1 } else { STRIDE });
            let is_near = |cell: Cell| {
                (-stride..=stride)
                    .any(|x| (-stride..=stride).any(|y| known.contains(&(cell + Cell::new(x, y)))))
            };
            let larger = Lattice::fitting(&Homography::fit(&lattice.0)?, points, is_near);
            if larger.0.len() <= lattice.0.len() {
                break;
            }
            lattice = larger;
        }
        // Chance alone puts a fifth of any crowd of points near some grid, but seldom side by side.
        let known: HashSet<_> = lattice.cells().collect();
        let is_in_square = |cell: &Cell| {
            [Cell::x(), Cell::y(), Cell::repeat(1)]
                .iter()
                .all(|step| known.contains(&(cell + step)))
        };
        let squares = lattice.cells().filter(is_in_square).count();
        (lattice.0.len() >= FEWEST_POINTS && 4 * squares + FEWEST_POINTS >= lattice.0.len())
            .then_some(lattice)
    }

    /// Seen from a low angle, a point's nearest neighbour may be across a cell. A board is a rectangle,
    /// so its true columns and rows are those along which it spreads least.
    fn upright(self) -> Option<Lattice> {
        let (middle, steps) = (
            self.middle(),
            Matrix2::from_columns(&Homography::fit(&self.0)?.steps_at(self.middle())),
        );
        let spread: Matrix2<f64> =
            self.0.iter().map(|(spot, _)| (spot - middle) * (spot - middle).transpose()).sum();
        let cost = |change: &Matrix2<f64>| {
            let (spread, steps) = (
                change * spread * change.transpose(),
                steps * change.try_inverse().unwrap_or_default(),
            );
            let uprightness = steps.column(0).normalize().x + steps.column(1).normalize().y;
            spread.m11 * spread.m22 * (1.0 - 1e-3 * uprightness)
        };
        let changes = (0..81).map(|code| {
            Matrix2::from_fn(|row, column| {
                f64::from(code / 3_i32.pow((2 * row + column) as u32) % 3 - 1)
            })
        });
        let unmirrored =
            changes.filter(|change| change.determinant() == steps.determinant().signum());
        let change = unmirrored.min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
        Some(Lattice(self.0.into_iter().map(|(spot, pixel)| (change * spot, pixel)).collect()))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(spot, _)| cell_at(spot))
    }

    fn middle(&self) -> Spot {
        self.0.iter().map(|&(spot, _)| spot).sum::<Spot>() / self.0.len() as f64
    }
}

/// A spot near the horizon is kept small enough to add steps to.
fn cell_at(spot: Spot) -> Cell {
    spot.map(|it| i32::from(it as i16))
}
