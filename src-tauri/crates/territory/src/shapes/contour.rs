//! Traces the lines along which a field is zero, by marching squares.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::field::Field;

/// How far a line may stray from the contour to save vertices, in cells.
const SIMPLIFY_TOLERANCE_CELLS: f32 = 0.005;

/// A polyline of `[x, y]` vertices. A closed one repeats its first vertex at the end. In JSON the
/// unit is a hundredth of a cell.
#[derive(Clone, Debug, PartialEq, TS)]
pub struct Line(Vec<[f32; 2]>);

impl Line {
    /// A line through the vertices, without those that make no visible difference.
    pub(super) fn through(vertices: &[[f32; 2]]) -> Line {
        let mut kept = vertices[..1].to_vec();
        simplify(vertices, &mut kept);
        Line(kept)
    }

    pub fn vertices(&self) -> &[[f32; 2]] {
        &self.0
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let hundredths = |vertex: &[f32; 2]| vertex.map(|cells| (cells * 100.0).round() as i16);
        serializer.collect_seq(self.0.iter().map(hundredths))
    }
}

/// The closed outlines of the ground where the field is above zero.
pub(super) fn outlines(field: &Field) -> Vec<Line> {
    // A frame far below zero closes the lines along the edge.
    let (width, height) = (field.width + 2, field.height + 2);
    let mut samples = vec![-1e6; width * height];
    for (y, row) in field.samples.chunks(field.width).enumerate() {
        samples[(y + 1) * width + 1..][..field.width].copy_from_slice(row);
    }
    let framed = Field { detail: field.detail, width, height, samples };
    marching_squares(&framed, 1.0).iter().map(|vertices| Line::through(vertices)).collect()
}

/// The lines where the field is zero. Each is closed, or runs from edge to edge.
pub(super) fn zero_lines(field: &Field) -> Vec<Vec<[f32; 2]>> {
    marching_squares(field, 0.0)
}

/// The indexes of two neighbouring samples on different sides of zero, the positive one first.
type Crossing = (usize, usize);

/// Runs marching squares. `frame` is the width in samples of the padding around the board.
fn marching_squares(field: &Field, frame: f32) -> Vec<Vec<[f32; 2]>> {
    let place = |(above, below): Crossing| {
        let along = field.samples[above] / (field.samples[above] - field.samples[below]);
        [[above % field.width, below % field.width], [above / field.width, below / field.width]]
            .map(|[from, to]| from as f32 + along * (to as f32 - from as f32))
            .map(|samples| (samples - frame) / field.detail as f32 - 0.5)
    };
    let mut next = next_crossings(field);
    let mut ends: Vec<Crossing> = next.values().copied().collect();
    ends.sort_unstable();
    // Open lines are followed first, from where they enter. All that is left after them is closed.
    let (closed, open): (Vec<_>, Vec<_>) =
        next.keys().partition(|crossing| ends.binary_search(crossing).is_ok());
    let follow = |start: Crossing| {
        let crossings = std::iter::successors(Some(start), |crossing| next.remove(crossing));
        crossings.map(place).collect::<Vec<_>>()
    };
    open.into_iter().chain(closed).map(follow).filter(|line| line.len() > 1).collect()
}

/// Maps each crossing to the next one along its line.
fn next_crossings(field: &Field) -> BTreeMap<Crossing, Crossing> {
    let is_above: Vec<bool> = field.samples.iter().map(|&value| value > 0.0).collect();
    let mut next = BTreeMap::new();
    for y in 0..field.height - 1 {
        for first in y * field.width..(y + 1) * field.width - 1 {
            let corners = [first, first + 1, first + field.width + 1, first + field.width];
            if corners.iter().all(|&corner| is_above[corner] == is_above[first]) {
                continue;
            }
            let side = |index: usize| (corners[index % 4], corners[(index + 1) % 4]);
            let falls = |&index: &usize| is_above[side(index).0] && !is_above[side(index).1];
            let rises = |&(from, to): &Crossing| !is_above[from] && is_above[to];
            // Where two lines pass through one square, its middle says which corners are joined.
            let is_joined = corners.iter().map(|&corner| field.samples[corner]).sum::<f32>() > 0.0;
            let turns = if is_joined { [1, 2, 3] } else { [3, 2, 1] };
            for entry in (0..4).filter(falls) {
                if let Some((below, above)) =
                    turns.iter().map(|turn| side(entry + turn)).find(rises)
                {
                    next.insert(side(entry), (above, below));
                }
            }
        }
    }
    next
}

/// Appends the Douglas–Peucker simplification of a line to `kept`, without its first vertex.
fn simplify(vertices: &[[f32; 2]], kept: &mut Vec<[f32; 2]>) {
    let &[[x0, y0], ref between @ .., [x1, y1]] = vertices else { return };
    let (dx, dy) = (x1 - x0, y1 - y0);
    let squared_distance = |&[x, y]: &[f32; 2]| {
        let along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy).max(f32::EPSILON);
        let along = along.clamp(0.0, 1.0);
        (x - x0 - along * dx).powi(2) + (y - y0 - along * dy).powi(2)
    };
    let furthest =
        (1..).zip(between.iter().map(squared_distance)).max_by(|a, b| a.1.total_cmp(&b.1));
    match furthest {
        Some((index, square)) if square > SIMPLIFY_TOLERANCE_CELLS * SIMPLIFY_TOLERANCE_CELLS => {
            simplify(&vertices[..=index], kept);
            simplify(&vertices[index..], kept);
        }
        _ => kept.push([x1, y1]),
    }
}
