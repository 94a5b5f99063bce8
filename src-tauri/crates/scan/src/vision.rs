//! Runs the network on a picture. It gives a few numbers for each square patch of pixels.

use std::sync::LazyLock;

use dipan_net::DenseNetwork;
use image::RgbImage;

use crate::{Spot, UNSEEN_GREY};

pub const PATCH_PIXELS: u32 = 4;
const PATCH: usize = PATCH_PIXELS as usize;
const INPUTS: usize = 3 * PATCH * PATCH;
const SIGHTS: usize = 5;
/// A patch is taken to hold a grid point if the logit of its heat is above this, and above its neighbours'.
const LEAST_HEAT: f32 = -1.3;

static NETWORK: LazyLock<DenseNetwork> = LazyLock::new(|| {
    DenseNetwork::load(include_bytes!("../weights/scanner.bin.gz"))
        .expect("the built-in network is valid")
});

/// What stands at the nearest point of the grid, if that went on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Empty,
    Black,
    White,
    Beyond,
    /// The board goes on there, but the picture does not show it.
    CutOff,
}

/// Holds a number for each [`Sight`].
pub(crate) type BySight = nalgebra::SVector<f32, SIGHTS>;

pub(crate) struct Vision {
    columns: usize,
    rows: usize,
    /// Each patch has its heat, the offset to its grid point in patches, and the logits of the sights.
    outputs: Vec<[f32; 3 + SIGHTS]>,
}

impl Vision {
    pub(crate) fn of(picture: &RgbImage) -> Vision {
        let [columns, rows] =
            [picture.width(), picture.height()].map(|side| side.div_ceil(PATCH_PIXELS) as usize);
        let patch = |column: usize, row: usize| -> [f32; INPUTS] {
            std::array::from_fn(|index| {
                let (x, y) =
                    (PATCH * column + index / 3 % PATCH, PATCH * row + index / (3 * PATCH));
                let pixel = picture.get_pixel_checked(x as u32, y as u32).unwrap_or(&UNSEEN_GREY);
                (f32::from(pixel[index % 3]) - 128.0) / 64.0
            })
        };
        Vision { columns, rows, outputs: NETWORK.evaluate(columns, rows, patch) }
    }

    /// Lists the pixels at which lines cross or stones stand, the surest first.
    pub(crate) fn grid_points(&self) -> Vec<Spot> {
        let heat = |index: usize| self.outputs[index][0];
        let is_peak = |&index: &usize| {
            heat(index) > LEAST_HEAT
                && self
                    .around(index % self.columns, index / self.columns)
                    .all(|near| (heat(near), near) <= (heat(index), index))
        };
        let mut peaks: Vec<_> = (0..self.outputs.len()).filter(is_peak).collect();
        peaks.sort_by(|&one, &other| heat(other).total_cmp(&heat(one)));
        let pixel = |index: usize| {
            let [_, across, down, ..] = self.outputs[index].map(f64::from);
            let patch = Spot::new((index % self.columns) as f64, (index / self.columns) as f64);
            (patch + Spot::new(across + 0.5, down + 0.5)) * PATCH as f64
        };
        peaks.into_iter().map(pixel).collect()
    }

    /// Gives the mean logits of the patches around a pixel.
    pub(crate) fn logits_at(&self, pixel: Spot) -> BySight {
        let near = self.around(pixel.x as usize / PATCH, pixel.y as usize / PATCH);
        let logits =
            near.clone().map(|index| BySight::from_column_slice(&self.outputs[index][3..]));
        logits.sum::<BySight>() / near.count() as f32
    }

    fn around(&self, column: usize, row: usize) -> impl Iterator<Item = usize> + Clone {
        let span = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
        span(row, self.rows)
            .flat_map(move |y| span(column, self.columns).map(move |x| y * self.columns + x))
    }
}
