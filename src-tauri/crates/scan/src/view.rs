//! A part of a grid as seen from straight above, with what the network sees at each of its points.

use image::{Rgb, RgbImage, imageops};
use nalgebra::Vector3;

use crate::extent::Extent;
use crate::homography::Homography;
use crate::lattice::Lattice;
use crate::vision::{BySight, Vision};
use crate::{Cell, Photo, Sight, Spot};

/// The network reads stones at this scale.
pub const CELL_PIXELS: u32 = 20;
/// A straightened pixel is the mean of at most so many of the photo's, across and down.
const MOST_SAMPLES: f64 = 3.0;

pub(crate) struct View {
    pub(crate) grid: Homography,
    pub(crate) extent: Extent,
    logits: Vec<BySight>,
    /// These are the pixels of the photo at which the network sees grid points.
    points: Vec<Spot>,
}

impl View {
    pub(crate) fn new(photo: &Photo, grid: Homography, extent: Extent) -> View {
        View::of_picture(&straightened(photo, &grid, extent, CELL_PIXELS), grid, extent)
    }

    /// Also asks the network about the mirror image, which evens out its mistakes.
    pub(crate) fn careful(photo: &Photo, grid: Homography, extent: Extent) -> View {
        let picture = straightened(photo, &grid, extent, CELL_PIXELS);
        let mut view = View::of_picture(&picture, grid, extent);
        let mirrored = View::of_picture(&imageops::flip_horizontal(&picture), grid, extent);
        let others =
            mirrored.logits.chunks(extent.lines().x as usize).flat_map(|row| row.iter().rev());
        view.logits
            .iter_mut()
            .zip(others)
            .for_each(|(logits, other)| *logits = logits.lerp(other, 0.5));
        view
    }

    fn of_picture(picture: &RgbImage, grid: Homography, extent: Extent) -> View {
        let (vision, origin, cell) = (
            Vision::of(picture),
            extent.first.cast::<f64>().add_scalar(-0.5),
            f64::from(CELL_PIXELS),
        );
        let logits =
            extent.cells().map(|at| vision.logits_at((at.cast() - origin) * cell)).collect();
        let points = vision
            .grid_points()
            .into_iter()
            .map(|pixel| grid.pixel(origin + pixel / cell))
            .collect();
        View { grid, extent, logits, points }
    }

    /// A cell outside the view has no chance of anything.
    pub(crate) fn chance(&self, cell: Cell, sight: Sight) -> f32 {
        if !self.extent.contains(cell) {
            return 0.0;
        }
        let within = cell - self.extent.first;
        let logits = self.logits[(within.y * self.extent.lines().x + within.x) as usize];
        logits.map(|logit| (logit - logits[sight as usize]).exp()).sum().recip()
    }

    pub(crate) fn chance_of_board(&self, cell: Cell) -> f32 {
        [Sight::Empty, Sight::Black, Sight::White]
            .map(|sight| self.chance(cell, sight))
            .iter()
            .sum()
    }

    /// Gives the grid points of a board that were seen near their places.
    pub(crate) fn lattice(&self, board: Extent) -> Lattice {
        Lattice::fitting(&self.grid, &self.points, |cell| board.contains(cell))
    }
}

/// Each point of the extent is in the middle of a square with a side of `cell_pixels`.
pub(crate) fn straightened(
    photo: &Photo,
    grid: &Homography,
    extent: Extent,
    cell_pixels: u32,
) -> RgbImage {
    let (origin, cell) = (extent.first.cast::<f64>().add_scalar(-0.5), f64::from(cell_pixels));
    let middle = (extent.first + extent.last).cast::<f64>() / 2.0;
    let [across, down] = grid
        .steps_at(middle)
        .map(|step| (step.norm() / cell).round().clamp(1.0, MOST_SAMPLES) as u32);
    let [columns, rows] = extent.lines().into();
    RgbImage::from_fn(columns as u32 * cell_pixels, rows as u32 * cell_pixels, |x, y| {
        let sample = |index: u32| {
            let part = |whole: u32, part: u32, parts: u32| {
                f64::from(whole) + (f64::from(part) + 0.5) / f64::from(parts)
            };
            let pixel = Spot::new(part(x, index % across, across), part(y, index / across, down));
            Vector3::from(photo.color_at(grid.pixel(origin + pixel / cell)).0.map(u32::from))
        };
        let sum: Vector3<u32> = (0..across * down).map(sample).sum();
        Rgb(sum.map(|it| (it / (across * down).max(1)) as u8).into())
    })
}
