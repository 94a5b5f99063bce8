//! The lines of a diagram and the coordinates around them.

use crate::crop::Crop;
use crate::geometry::{
    CELL_SVG_UNITS, MARGIN_SVG_UNITS, Viewport, line_to_svg_coordinate, svg_circle,
};
use crate::label::Label;
use crate::{Diagram, map};

/// The distance from an outer line to the middle of its coordinates.
const COORDINATE_GAP: usize = 34;
/// The margin of a side without coordinates: room for a stone and its outline.
const MARGIN_WITHOUT_COORDINATES: usize = CELL_SVG_UNITS / 2 + 2;

/// The sides of the board on which coordinates are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CoordinateSides {
    AllAround,
    /// With none above, the board lines up with a neighbour that has no coordinates.
    RightAndBelow,
    Nowhere,
}

impl Diagram {
    /// The area of the board and its coordinates, without the notes.
    pub(crate) fn viewport(&self, coordinates: CoordinateSides) -> Viewport {
        let (before, after) = match coordinates {
            CoordinateSides::AllAround => (MARGIN_SVG_UNITS, MARGIN_SVG_UNITS),
            CoordinateSides::RightAndBelow => (MARGIN_WITHOUT_COORDINATES, MARGIN_SVG_UNITS),
            CoordinateSides::Nowhere => (MARGIN_WITHOUT_COORDINATES, MARGIN_WITHOUT_COORDINATES),
        };
        let [x, y] =
            [self.crop.left, self.crop.top].map(|line| line_to_svg_coordinate(line) - before);
        let [right, bottom] =
            [self.crop.right, self.crop.bottom].map(|line| line_to_svg_coordinate(line) + after);
        Viewport { x, y, width: right - x, height: bottom - y }
    }

    pub(crate) fn svg_lines_and_stars(&self) -> Vec<String> {
        let (size, crop) = (self.position.size(), self.crop);
        let whole = Crop::whole(size);
        // Where the crop cuts the board, the lines extend by half a cell.
        let [left, top] = [crop.left, crop.top]
            .map(|line| (line_to_svg_coordinate(line) - CELL_SVG_UNITS / 2).max(MARGIN_SVG_UNITS));
        let right = (line_to_svg_coordinate(crop.right) + CELL_SVG_UNITS / 2)
            .min(line_to_svg_coordinate(whole.right));
        let bottom = (line_to_svg_coordinate(crop.bottom) + CELL_SVG_UNITS / 2)
            .min(line_to_svg_coordinate(whole.bottom));
        let lines = |only_edges: bool| {
            let wanted = |last| move |line: &usize| !only_edges || [0, last].contains(line);
            let columns = crop.columns().filter(wanted(whole.right));
            let rows = crop.rows().filter(wanted(whole.bottom));
            let down = columns.map(|x| format!("M{} {top}V{bottom}", line_to_svg_coordinate(x)));
            down.chain(rows.map(|y| format!("M{left} {}H{right}", line_to_svg_coordinate(y))))
                .collect::<String>()
        };
        let ink = if self.territory.is_some() { map::GRID_LINE_COLOR } else { "#000" };
        let edges = if crop == whole {
            format!(
                r#"<path d="M{left} {top}H{right}V{bottom}H{left}Z" fill="none" stroke="{ink}" stroke-width="2"/>"#
            )
        } else {
            // A cropped board has thicker edges, since nothing else shows where it ends.
            format!(
                r#"<path d="{}" stroke="{ink}" stroke-width="4" stroke-linecap="square"/>"#,
                lines(true)
            )
        };
        let stars = size.star_points().into_iter().filter(|star| crop.contains(*star));
        let mut parts = vec![format!(r#"<path d="{}" stroke="{ink}"/>"#, lines(false)), edges];
        parts.extend(stars.map(|star| svg_circle(star, 4, r##"fill="#000""##)));
        parts
    }

    pub(crate) fn coordinate_labels(
        &self,
        coordinates: CoordinateSides,
        font_size: usize,
    ) -> Vec<Label> {
        let (size, crop) = (self.position.size(), self.crop);
        let sides = |first, last| match coordinates {
            CoordinateSides::AllAround => {
                vec![
                    line_to_svg_coordinate(first) - COORDINATE_GAP,
                    line_to_svg_coordinate(last) + COORDINATE_GAP,
                ]
            }
            CoordinateSides::RightAndBelow => vec![line_to_svg_coordinate(last) + COORDINATE_GAP],
            CoordinateSides::Nowhere => Vec::new(),
        };
        let mut labels = Vec::new();
        for (x, letter) in crop.columns().zip(size.column_letters().skip(crop.left)) {
            let label =
                |y| Label::new((line_to_svg_coordinate(x), y), font_size, 0x33, letter.to_string());
            labels.extend(sides(crop.top, crop.bottom).into_iter().map(label));
        }
        for y in crop.rows() {
            let label = |x| {
                Label::new(
                    (x, line_to_svg_coordinate(y)),
                    font_size,
                    0x33,
                    (size.rows() - y).to_string(),
                )
            };
            labels.extend(sides(crop.left, crop.right).into_iter().map(label));
        }
        labels
    }
}
