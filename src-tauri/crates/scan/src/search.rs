//! Finds the board in a photo, unaided or from its corners.

use std::cmp::Reverse;

use dipan_rules::Size;

use crate::extent::Extent;
use crate::homography::Homography;
use crate::lattice::Lattice;
use crate::view::View;
use crate::vision::Vision;
use crate::{Cell, Photo, Spot};

/// The network knows cells of 11 to 38 pixels, so the photo is shown with each of these as its longer
/// side. The second group takes longer, and is tried only if the first finds no usual board.
const SIDES: [&[f64]; 2] = [&[80.0, 140.0, 240.0, 400.0, 660.0], &[1120.0]];
const MOST_LATTICES_TRIED: usize = 3;
/// So many lines around a board are straightened with it, to see whether it goes on.
const MARGIN: i32 = 3;
const MOST_LOOKS: usize = 6;
/// Of a board's points, at least this share must have been seen in their places.
const LEAST_SHARE_IN_PLACE: f32 = 0.6;
/// The search ends at a board of a usual size with this share.
const CONVINCING_SHARE_IN_PLACE: f32 = 0.85;
/// Any corner of a window or a table looks like a tiny board, so one with fewer lines than this must
/// span that share of the picture.
const SMALL_BOARD: (i32, f64) = (7, 0.3);

/// A board that was found, in the cells of its grid.
pub(crate) struct Placement {
    pub(crate) grid: Homography,
    pub(crate) board: Extent,
    points_in_place: usize,
}

impl Placement {
    pub(crate) fn find(photo: &Photo) -> Option<Placement> {
        let mut best: Option<Placement> = None;
        for sides in SIDES {
            let mut lattices: Vec<_> =
                sides.iter().flat_map(|side| lattices(photo, side / photo.longer_side())).collect();
            lattices.sort_by_key(|lattice| Reverse(lattice.0.len()));
            for lattice in lattices.iter().take(MOST_LATTICES_TRIED) {
                let found =
                    Placement::grown_from(photo, lattice).filter(|found| found.is_plausible(photo));
                best = best.into_iter().chain(found).max_by_key(|it| it.points_in_place);
                if best.as_ref().is_some_and(|best| {
                    best.board.is_usual() && best.share_in_place() >= CONVINCING_SHARE_IN_PLACE
                }) {
                    return best;
                }
            }
        }
        best
    }

    /// Takes the size in which most of the points are in their places. The corners need not be exact.
    pub(crate) fn at_corners(
        photo: &Photo,
        corners: [Spot; 4],
        sizes: &[Size],
    ) -> Option<Placement> {
        let with_size = |&size: &Size| {
            let board = Extent::of_size(size);
            let grid = Homography::fit(&Vec::from_iter(board.corners().into_iter().zip(corners)))?;
            let look = |grid| Placement::refined(&View::new(photo, grid, board.widened(1)), board);
            let given = Placement { grid, board, points_in_place: 0 };
            let closer = look(grid).and_then(|closer| look(closer.grid));
            Some(match closer {
                Some(closer) if closer.share_in_place() >= LEAST_SHARE_IN_PLACE => closer,
                Some(Placement { points_in_place, .. }) => Placement { points_in_place, ..given },
                None => given,
            })
        };
        sizes
            .iter()
            .filter_map(with_size)
            .max_by(|one, other| one.share_in_place().total_cmp(&other.share_in_place()))
    }

    /// Straightens the photo around what is known of the board, until no more of it comes into sight.
    fn grown_from(photo: &Photo, lattice: &Lattice) -> Option<Placement> {
        let (mut grid, mut known) =
            (Homography::fit(&lattice.0)?, Extent::around(lattice.cells())?);
        (known.lines().max() <= Size::MAX_SIDE as i32 + 2 * MARGIN).then_some(())?;
        for looks in 1.. {
            let view = View::new(photo, grid, known.widened(MARGIN));
            let found = Placement::refined(
                &view,
                view.extent.likeliest_board(|cell| view.chance_of_board(cell))?,
            )?;
            if found.board == known || looks == MOST_LOOKS {
                let goes_on = |line: Extent| {
                    line.cells().map(|cell| view.chance_of_board(cell)).sum::<f32>()
                        > 0.8 * line.area() as f32
                };
                // Graph paper has more lines than any board.
                return (!(0..2).flat_map(|axis| found.board.lines_beyond(axis)).any(goes_on))
                    .then_some(found);
            }
            (grid, known) = (found.grid, found.board);
        }
        None
    }

    fn refined(view: &View, board: Extent) -> Option<Placement> {
        let lattice = view.lattice(board);
        Some(Placement {
            grid: Homography::fit(&lattice.0)?,
            board,
            points_in_place: lattice.0.len(),
        })
    }

    fn share_in_place(&self) -> f32 {
        self.points_in_place as f32 / self.board.area() as f32
    }

    fn is_plausible(&self, photo: &Photo) -> bool {
        let [first, _, last, _] = self.board.corners().map(|corner| self.grid.pixel(corner));
        let is_large = self.board.lines() >= Cell::repeat(SMALL_BOARD.0)
            || (last - first).norm() >= SMALL_BOARD.1 * photo.longer_side();
        is_large && self.share_in_place() >= LEAST_SHARE_IN_PLACE
    }
}

fn lattices(photo: &Photo, scale: f64) -> Vec<Lattice> {
    let points: Vec<_> =
        Vision::of(&photo.scaled(scale)).grid_points().iter().map(|point| point / scale).collect();
    Lattice::all_among(&points)
}
