//! The one border: firm where the sides touch, and fading out over open ground.

use std::ops::Range;

use dipan_rules::{Board, Grid, PointSet};
use serde::Serialize;
use ts_rs::TS;

use super::contour::{self, Line};
use super::field::Field;
use crate::{Owner, Territory};

/// The field's change over one cell at which the border begins to show, and at which it is firm.
const SLOPES: Range<f32> = 0.12..0.55;
/// The same for the weight of the smaller country beside it. A lone stone is no country.
const COUNTRIES: Range<f32> = 1.5..3.0;
const DEGREES_OF_FIRMNESS: f32 = 10.0;
/// Firmness is a mean over this many vertices each way, so that the line does not flicker.
const STEADYING: usize = 3;

/// A stretch of the border.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Stroke {
    /// Above 0, and at most 1.
    pub firmness: f32,
    pub line: Line,
}

pub(super) fn trace(board: &Board, territory: &Territory, field: &Field) -> Vec<Stroke> {
    let countries = countries(board, territory);
    let firmness = |&[x, y]: &[f32; 2]| {
        let rise = |dx: f32, dy: f32| field.at([x + dx, y + dy]) - field.at([x - dx, y - dy]);
        let slope = rise(0.5, 0.0).hypot(rise(0.0, 0.5));
        let corners = [(x, y), (x + 1.0, y), (x, y + 1.0), (x + 1.0, y + 1.0)];
        let beside =
            corners.iter().filter_map(|&(x, y)| board.size().point(x as usize, y as usize));
        let smallest = beside.map(|point| countries[point]).fold(f32::INFINITY, f32::min);
        ramp(slope, SLOPES) * ramp(smallest, COUNTRIES)
    };

    let mut strokes = Vec::new();
    for vertices in contour::zero_lines(field) {
        let exact: Vec<f32> = vertices.iter().map(firmness).collect();
        let degree = |segment: usize| {
            let near = &exact[segment.saturating_sub(STEADYING)..];
            let near = &near[..near.len().min(2 * STEADYING + 2)];
            (DEGREES_OF_FIRMNESS * near.iter().sum::<f32>() / near.len() as f32).round()
        };
        let degrees: Vec<f32> = (0..vertices.len() - 1).map(degree).collect();
        let mut start = 0;
        for run in degrees.chunk_by(|a, b| a == b) {
            if run[0] > 0.0 {
                let line = Line::through(&vertices[start..=start + run.len()]);
                strokes.push(Stroke { firmness: run[0] / DEGREES_OF_FIRMNESS, line });
            }
            start += run.len();
        }
    }
    strokes
}

/// For each owned point, the weight of all the land that hangs together with it. Others are infinite.
fn countries(board: &Board, territory: &Territory) -> Grid<f32> {
    let mut weights = Grid::filled(f32::INFINITY);
    for start in board.size().points() {
        let owner = territory.owner(start);
        if owner != Owner::Contested && weights[start].is_infinite() {
            let country = PointSet::flood(start, |at| territory.owner(at) == owner);
            let weight = country.iter().map(|at| territory.weight(at).abs()).sum();
            country.iter().for_each(|at| weights[at] = weight);
        }
    }
    weights
}

/// From 0 at the start of the range to 1 at its end, without a kink.
pub(super) fn ramp(value: f32, Range { start, end }: Range<f32>) -> f32 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
