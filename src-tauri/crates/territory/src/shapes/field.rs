//! A value for each point of the board, spread smoothly over the ground between them.

use base64::prelude::{BASE64_STANDARD, Engine};
use dipan_rules::{Board, Color, Point, Size};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::reading::MAX_CONTESTED_OWNERSHIP;
use crate::{Owner, Territory};

/// About how many samples span the board: a few pixels apart on a large screen.
const SAMPLES_ACROSS: usize = 120;
const MAX_SAMPLES_PER_CELL: usize = 16;
/// The least distance between a point's shade and the shade at which its owner would change.
const SHADE_SAFETY_MARGIN: f32 = 0.02;
/// The least shade of a stone on its own land, so that smoothing does not wash out a wall.
const MIN_STONE_SHADE: f32 = 0.35;
const MIN_SURE_SHADE: f32 = 0.8;
/// A knot makes up only 4/9 of the value at its own point, so corrections are scaled up by this.
const CORRECTION_GAIN: f32 = 2.0;
const MAX_ITERATIONS: usize = 100;

/// A smooth field of shades, sampled row by row from half a cell before the first line to half a
/// cell after the last.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(super) struct Field {
    /// The number of samples per cell. It is even, so every point has a sample of its own.
    pub(super) detail: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    /// In JSON the samples are Base64 of one signed byte each, from −127 (White's) to 127.
    #[serde(serialize_with = "as_base64")]
    #[ts(type = "string")]
    pub(super) samples: Vec<f32>,
}

impl Field {
    /// Smooths the map's shades, but never so much that a point changes its owner.
    pub(super) fn of(board: &Board, territory: &Territory) -> Field {
        let size = board.size();
        let allowed = |at: Point| {
            let Owner::Side(color) = territory.owner(at) else {
                return (
                    SHADE_SAFETY_MARGIN - MAX_CONTESTED_OWNERSHIP,
                    MAX_CONTESTED_OWNERSHIP - SHADE_SAFETY_MARGIN,
                );
            };
            let least = match board.stone(at) {
                _ if territory.is_sure(at) => MIN_SURE_SHADE,
                Some(stone) if stone == color => MIN_STONE_SHADE,
                _ => MAX_CONTESTED_OWNERSHIP + SHADE_SAFETY_MARGIN,
            };
            if color == Color::Black { (least, f32::INFINITY) } else { (f32::NEG_INFINITY, -least) }
        };
        let allowed: Vec<_> = size.points().map(allowed).collect();
        let mut knots: Vec<f32> = size.points().map(|at| territory.shades[at]).collect();

        // A B-spline passes near its knots, not through them. Each knot whose point has strayed is
        // pushed back, which moves its neighbours a little, until all are within bounds.
        for _ in 0..MAX_ITERATIONS {
            let mut worst = 0.0_f32;
            for (index, &(least, most)) in allowed.iter().enumerate() {
                let value = value_at_knot(&knots, size.columns(), index);
                let error = value.clamp(least, most) - value;
                knots[index] += CORRECTION_GAIN * error;
                worst = worst.max(error.abs());
            }
            if worst < SHADE_SAFETY_MARGIN / 8.0 {
                break;
            }
        }
        let mut field = Field::from_knots(size, &knots);
        field.remove_overshoot(size, territory);
        field
    }

    /// Behind a wall that stands on nobody's land, the corrections swing over to the other colour.
    /// A place may lean to a side only if one of the points around it does.
    fn remove_overshoot(&mut self, size: Size, territory: &Territory) {
        let lines_around = |sample: usize, count: usize| {
            let from_first = sample.saturating_sub(self.detail / 2);
            [from_first / self.detail, from_first.div_ceil(self.detail)]
                .map(|line| line.min(count - 1))
        };
        for (index, sample) in self.samples.iter_mut().enumerate() {
            let columns = lines_around(index % self.width, size.columns());
            let rows = lines_around(index / self.width, size.rows());
            let mut corners =
                rows.into_iter().flat_map(|y| columns.map(|x| size.point(x, y))).flatten();
            if !corners.any(|at| territory.shades[at] * *sample > 0.0) {
                *sample = 0.0;
            }
        }
    }

    /// The smooth field that passes near these values, one for each point, row by row.
    pub(super) fn from_knots(size: Size, knots: &[f32]) -> Field {
        let side = size.columns().max(size.rows());
        let detail = (2 * ((SAMPLES_ACROSS + side) / (2 * side))).min(MAX_SAMPLES_PER_CELL);
        let (width, height) = (size.columns() * detail + 1, size.rows() * detail + 1);
        let across: Vec<_> =
            (0..width).map(|x| spline_weights(x, detail, size.columns())).collect();
        let widen = |row: &[f32]| -> Vec<f32> {
            across
                .iter()
                .map(|shares| shares.iter().map(|&(x, share)| row[x] * share).sum())
                .collect()
        };
        let rows: Vec<Vec<f32>> = knots.chunks(size.columns()).map(widen).collect();
        let mut samples = vec![0.0; width * height];
        for (y, line) in samples.chunks_mut(width).enumerate() {
            for (row, share) in spline_weights(y, detail, size.rows()) {
                line.iter_mut()
                    .zip(&rows[row])
                    .for_each(|(sample, value)| *sample += value * share);
            }
        }
        samples.iter_mut().for_each(|sample: &mut f32| *sample = sample.clamp(-1.0, 1.0));
        Field { detail, width, height, samples }
    }

    pub(super) fn map(&self, change: impl Fn(f32) -> f32) -> Field {
        Field { samples: self.samples.iter().map(|&value| change(value)).collect(), ..*self }
    }

    /// The value at a place, interpolated linearly. Beyond the edge it is the edge's value.
    pub(super) fn at(&self, [x, y]: [f32; 2]) -> f32 {
        let locate = |cells: f32, samples: usize| {
            let exact = ((cells + 0.5) * self.detail as f32).clamp(0.0, (samples - 1) as f32);
            let before = (exact as usize).min(samples - 2);
            (before, exact - before as f32)
        };
        let ((x, across), (y, down)) = (locate(x, self.width), locate(y, self.height));
        let in_row = |y: usize| {
            let pair = &self.samples[y * self.width + x..];
            pair[0] + (pair[1] - pair[0]) * across
        };
        in_row(y) + (in_row(y + 1) - in_row(y)) * down
    }
}

/// The four lines round a sample, each with its share by the cubic B-spline. Past the outer lines
/// the field stays as it is on them.
fn spline_weights(sample: usize, detail: usize, lines: usize) -> [(usize, f32); 4] {
    let sample = sample.saturating_sub(detail / 2).min((lines - 1) * detail);
    let along = (sample % detail) as f32 / detail as f32;
    let far = |distance: f32| (1.0 - distance).powi(3) / 6.0;
    let near = |distance: f32| 2.0 / 3.0 - distance * distance * (1.0 - distance / 2.0);
    let shares = [far(along), near(along), near(1.0 - along), far(1.0 - along)];
    [0, 1, 2, 3].map(|index| (mirrored(sample / detail, index as isize - 1, lines), shares[index]))
}

/// The line at an offset from another. Mirroring at the edge makes the border meet it squarely.
fn mirrored(line: usize, offset: isize, lines: usize) -> usize {
    let last = lines as isize - 1;
    (last - (last - (line as isize + offset).abs()).abs()).unsigned_abs()
}

/// The spline's value on a point itself.
fn value_at_knot(knots: &[f32], columns: usize, index: usize) -> f32 {
    let (x, y, rows) = (index % columns, index / columns, knots.len() / columns);
    let mix = |line: usize, lines: usize, value: &dyn Fn(usize) -> f32| {
        (value(mirrored(line, -1, lines)) + 4.0 * value(line) + value(mirrored(line, 1, lines)))
            / 6.0
    };
    mix(y, rows, &|y| mix(x, columns, &|x| knots[y * columns + x]))
}

fn as_base64<S: Serializer>(samples: &[f32], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&encode(samples))
}

/// This is not generic, so it is compiled in this crate, which is optimized even in debug builds.
fn encode(samples: &[f32]) -> String {
    let byte = |value: &f32| (value * 127.0 + 0.5_f32.copysign(*value)) as i8 as u8;
    BASE64_STANDARD.encode(samples.iter().map(byte).collect::<Vec<_>>())
}
