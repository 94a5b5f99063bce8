//! The map as a picture: a smooth field, the border where it is zero, and the contested band.
//!
//! The window and the diagrams both draw a [`MapShapes`], and neither works out a shape by itself.

mod band;
mod border;
mod contour;
mod field;

use dipan_rules::{Board, Color};
use serde::Serialize;
use ts_rs::TS;

pub use self::border::Stroke;
pub use self::contour::Line;
use self::field::Field;
use crate::Territory;

/// The shapes in which a territory map is drawn. Lengths are in cells, from the top left point.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MapShapes {
    field: Field,
    /// The closed outlines of the contested band, to be filled by the even-odd rule.
    band: Vec<Line>,
    border: Vec<Stroke>,
}

impl MapShapes {
    /// Traces the shapes of `territory`, which must be a map of this board.
    pub fn of(board: &Board, territory: &Territory) -> MapShapes {
        let field = Field::of(board, territory);
        let band = band::trace(board, territory, &field);
        MapShapes { border: border::trace(board, territory, &field), band, field }
    }

    /// The shade at a place, from −1 (surely White's) to 1. Within 0.1 of zero it is contested.
    pub fn shade(&self, x: f32, y: f32) -> f32 {
        self.field.at([x, y])
    }

    /// The closed outlines of the land that is `color`'s by more than `shade`.
    pub fn outline(&self, color: Color, shade: f32) -> Vec<Line> {
        contour::outlines(&self.field.map(|value| value * color.sign() - shade))
    }

    /// The closed outlines of the contested land that lies between the sides.
    pub fn band(&self) -> &[Line] {
        &self.band
    }

    pub fn border(&self) -> &[Stroke] {
        &self.border
    }
}
