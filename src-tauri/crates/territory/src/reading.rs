//! The reading map: a network's ownership, made fit to show.

use dipan_rules::{Board, ByColor, Color, Grid, Point, Position};

use crate::{Owner, Territory};

/// Ownership nearer to zero than this is contested.
const CONTESTED_WITHIN: f32 = 0.1;
/// A small network blurs borders, so an empty point's difference from its neighbours is raised by
/// this share before its owner is named.
const SHARPENING: f32 = 0.5;
/// The lead that makes the odds e to 1 is this, plus the next times the root of the doubt that is
/// left on the board. `docs/map.md` has the check against real games.
const DOUBT_AT_THE_END: f32 = 1.0;
const DOUBT_OF_OPEN_LAND: f32 = 0.5;
/// With this share of the board in doubt, a network's own figure for the lead is as good as the
/// sum of its ownership. With more it is better.
const DOUBT_OF_EQUAL_TRUST: f32 = 0.1;
/// The most that having the move can add to a point, before the curve that ends at ±1.
const LARGEST_TILT: f32 = 0.5;

impl Territory {
    /// `black_ownership` is what a network expects with each side to play next, and
    /// `black_surplus` its figure for Black's area less White's, with the side whose turn it is.
    ///
    /// The picture is the mean of the two, so it holds still when the turn changes. That mean leaves
    /// out the worth of the next move, and a lead drawn from it would zigzag by a dozen points. So
    /// the weights, but never the owners, tilt evenly toward the side to move by just that worth.
    pub fn by_reading(
        position: &Position,
        black_ownership: &ByColor<Grid<f32>>,
        black_surplus: f32,
    ) -> Territory {
        let size = position.size();
        let mean = |at| (black_ownership.black[at] + black_ownership.white[at]) / 2.0;
        let mut owners = Grid::filled(Owner::Contested);
        for point in size.points() {
            let ownership = sharpened(position.board(), point, mean);
            if ownership.abs() > CONTESTED_WITHIN {
                owners[point] =
                    Owner::Side(if ownership > 0.0 { Color::Black } else { Color::White });
            }
        }

        let doubt = |at| 1.0 - mean(at).powi(2);
        let all_doubt: f32 = size.points().map(doubt).sum();
        let with_the_move = &black_ownership[position.to_move()];
        let summed: f32 = size.points().map(|at| with_the_move[at]).sum();
        let trust = all_doubt / (all_doubt + DOUBT_OF_EQUAL_TRUST * size.area() as f32);
        let tempo =
            summed + trust * (black_surplus - summed) - size.points().map(mean).sum::<f32>();
        let tilt = (tempo / all_doubt.max(1.0)).clamp(-LARGEST_TILT, LARGEST_TILT);
        let mut weights = Grid::filled(0.0);
        for point in size.points() {
            let tilted = mean(point) + tilt * doubt(point);
            weights[point] = match owners[point] {
                Owner::Side(Color::Black) => tilted.max(0.0),
                Owner::Side(Color::White) => tilted.min(0.0),
                Owner::Contested => tilted,
            };
        }
        let spread = DOUBT_AT_THE_END + DOUBT_OF_OPEN_LAND * all_doubt.sqrt();
        Territory::from_weights(position, owners, weights, |lead| {
            1.0 / (1.0 + (-lead / spread).exp())
        })
    }
}

fn sharpened(board: &Board, point: Point, ownership: impl Fn(Point) -> f32) -> f32 {
    if !board.is_empty(point) {
        return ownership(point);
    }
    let neighbors = point.neighbors().into_iter().filter(|&by| board.contains(by));
    let contrast: f32 = neighbors.map(|by| ownership(point) - ownership(by)).sum();
    ownership(point) + SHARPENING * contrast / 4.0
}
