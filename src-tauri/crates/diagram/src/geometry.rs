//! Where the board's lines are in a picture, in SVG units.

use dipan_rules::Point;

/// The distance between two lines of the board.
pub(crate) const CELL_SVG_UNITS: usize = 40;
/// The distance from the picture's edge to the board's outer lines.
pub(crate) const MARGIN_SVG_UNITS: usize = 50;

/// The rectangle of the whole board's drawing that a picture shows.
#[derive(Clone, Copy)]
pub(crate) struct Viewport {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

/// The SVG coordinate of a row or a column of the board.
pub(crate) fn line_to_svg_coordinate(line: usize) -> usize {
    MARGIN_SVG_UNITS + CELL_SVG_UNITS * line
}

pub(crate) fn svg_circle(point: Point, radius: usize, style: &str) -> String {
    format!(
        r#"<circle cx="{}" cy="{}" r="{radius}" {style}/>"#,
        line_to_svg_coordinate(point.x()),
        line_to_svg_coordinate(point.y())
    )
}
