//! The border between the sides, which is firm where they touch and fades out over open ground.

use std::ops::Range;

use dipan_rules::{Board, Grid, PointSet};
use serde::Serialize;
use ts_rs::TS;

use super::contour::{self, Line};
use super::field::Field;
use crate::{Owner, Territory};

/// The border fades in as the field's change over one cell grows through this range.
const FADE_IN_SLOPES: Range<f32> = 0.12..0.55;
/// The border also fades in with the weight of the smaller area, so a lone stone gets none.
const FADE_IN_AREA_WEIGHTS: Range<f32> = 1.5..3.0;
const FIRMNESS_LEVELS: f32 = 10.0;
/// Firmness is averaged over this many vertices each way, so that the line does not flicker.
const SMOOTHING_RADIUS: usize = 3;

/// A stretch of the border.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Stroke {
    /// How strongly to draw it: above 0, and at most 1.
    pub firmness: f32,
    pub line: Line,
}

pub(super) fn trace(board: &Board, territory: &Territory, field: &Field) -> Vec<Stroke> {
    let area_weights = area_weights(board, territory);
    let firmness = |&[x, y]: &[f32; 2]| {
        let around =
            [[x + 0.5, y], [x - 0.5, y], [x, y + 0.5], [x, y - 0.5]].map(|at| field.at(at));
        // Where land ends at nobody's ground, there is no other side.
        if around.iter().all(|&shade| shade >= 0.0) || around.iter().all(|&shade| shade <= 0.0) {
            return 0.0;
        }
        let slope = (around[0] - around[1]).hypot(around[2] - around[3]);
        let corners = [(x, y), (x + 1.0, y), (x, y + 1.0), (x + 1.0, y + 1.0)];
        let beside =
            corners.iter().filter_map(|&(x, y)| board.size().point(x as usize, y as usize));
        let smallest = beside.map(|point| area_weights[point]).fold(f32::INFINITY, f32::min);
        smoothstep(slope, FADE_IN_SLOPES) * smoothstep(smallest, FADE_IN_AREA_WEIGHTS)
    };

    let mut strokes = Vec::new();
    for vertices in contour::zero_lines(field) {
        let exact: Vec<f32> = vertices.iter().map(firmness).collect();
        let level = |segment: usize| {
            let near = &exact[segment.saturating_sub(SMOOTHING_RADIUS)..];
            let near = &near[..near.len().min(2 * SMOOTHING_RADIUS + 2)];
            (FIRMNESS_LEVELS * near.iter().sum::<f32>() / near.len() as f32).round()
        };
        let levels: Vec<f32> = (0..vertices.len() - 1).map(level).collect();
        let mut start = 0;
        for run in levels.chunk_by(|a, b| a == b) {
            if run[0] > 0.0 {
                let line = Line::through(&vertices[start..=start + run.len()]);
                strokes.push(Stroke { firmness: run[0] / FIRMNESS_LEVELS, line });
            }
            start += run.len();
        }
    }
    strokes
}

/// For each owned point, the total weight of the connected area of its owner. It is infinite for
/// contested points.
fn area_weights(board: &Board, territory: &Territory) -> Grid<f32> {
    let mut weights = Grid::filled(f32::INFINITY);
    for start in board.size().points() {
        let owner = territory.owner(start);
        if owner != Owner::Contested && weights[start].is_infinite() {
            let area = PointSet::flood(start, |at| territory.owner(at) == owner);
            let weight = area.iter().map(|at| territory.weight(at).abs()).sum();
            area.iter().for_each(|at| weights[at] = weight);
        }
    }
    weights
}

/// Rises smoothly from 0 at the start of the range to 1 at its end.
pub(super) fn smoothstep(value: f32, Range { start, end }: Range<f32>) -> f32 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
