use dipan_record::Mark;
use dipan_rules::{Color, Point};

use crate::diagram::{Diagram, Stone};
use crate::geometry::{MARGIN_SVG_UNITS, Viewport, line_to_svg_coordinate, svg_circle};
use crate::grid::CoordinateSides;
use crate::label::{Label, MAX_LABEL_CHARS};
use crate::map;

const STONE_RADIUS: usize = 19;
const DEAD_STONE_RADIUS: usize = 13;
const COORDINATE_FONT_SIZE: usize = 14;
const NOTE_WIDTH: usize = 100;
const NOTE_HEIGHT: usize = 24;

/// Shapes as SVG, and the text on them. PDF sets the text itself, so the two are kept apart.
pub(crate) struct ShapesAndLabel {
    pub(crate) shapes: String,
    pub(crate) label: Option<Label>,
}

impl From<String> for ShapesAndLabel {
    fn from(shapes: String) -> ShapesAndLabel {
        ShapesAndLabel { shapes, label: None }
    }
}

impl From<Label> for ShapesAndLabel {
    fn from(label: Label) -> ShapesAndLabel {
        ShapesAndLabel { shapes: String::new(), label: Some(label) }
    }
}

impl Diagram {
    pub fn to_svg(&self) -> String {
        let (board, notes) = (self.viewport(CoordinateSides::AllAround), self.notes());
        let notes_per_line = ((board.width - MARGIN_SVG_UNITS / 2) / NOTE_WIDTH).max(1);
        let height = board.height + NOTE_HEIGHT * notes.len().div_ceil(notes_per_line);
        let left = board.x + (MARGIN_SVG_UNITS / 4).min(board.width - NOTE_WIDTH);
        let notes = notes.into_iter().enumerate().map(|(index, note)| {
            let x = left + NOTE_WIDTH * (index % notes_per_line) + NOTE_WIDTH / 2;
            let y = board.y + board.height + NOTE_HEIGHT * (index / notes_per_line) + 6;
            Label::new((x, y), 16, 0, note).into()
        });
        let parts =
            self.parts(CoordinateSides::AllAround, COORDINATE_FONT_SIZE).into_iter().chain(notes);
        let write = |ShapesAndLabel { shapes, label }| {
            shapes + &label.map(Label::into_svg).unwrap_or_default()
        };
        self.svg_document(Viewport { height, ..board }, parts.map(write))
    }

    /// An SVG file of these elements, on the diagram's background.
    pub(crate) fn svg_document(
        &self,
        viewport: Viewport,
        elements: impl Iterator<Item = String>,
    ) -> String {
        let Viewport { x, y, width, height } = viewport;
        let corner = if (x, y) == (0, 0) { String::new() } else { format!(r#" x="{x}" y="{y}""#) };
        let start = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" font-family="sans-serif" text-anchor="middle">"#
            ),
            format!(
                r#"<rect{corner} width="{width}" height="{height}" fill="{}"/>"#,
                self.background_color()
            ),
        ];
        start.into_iter().chain(elements).collect::<Vec<_>>().join("\n") + "\n</svg>\n"
    }

    /// Everything but the notes, in drawing order.
    pub(crate) fn parts(
        &self,
        coordinates: CoordinateSides,
        coordinate_size: usize,
    ) -> Vec<ShapesAndLabel> {
        let board = self.position.board();
        let land =
            self.territory.iter().flat_map(|territory| map::draw(board, territory, self.crop));
        let mut parts: Vec<ShapesAndLabel> =
            land.chain(self.svg_lines_and_stars()).map(ShapesAndLabel::from).collect();
        parts.extend(
            self.coordinate_labels(coordinates, coordinate_size)
                .into_iter()
                .map(ShapesAndLabel::from),
        );
        parts.extend(board.size().points().filter_map(|point| {
            let shown = self.stones[point].filter(|_| self.crop.contains(point))?;
            Some(if self.is_shown_dead(point) {
                draw_dead_stone(point, shown).into()
            } else {
                draw_stone(point, shown.color, shown.number.map(|number| self.shown_number(number)))
            })
        }));
        let marks = self.marks.iter().filter(|(point, _)| self.crop.contains(*point));
        parts.extend(marks.filter_map(|(point, mark)| self.draw_mark(*point, mark)));
        parts
    }

    fn background_color(&self) -> &'static str {
        if self.territory.is_some() { map::WOOD_COLOR } else { "#fff" }
    }

    /// Whether the map takes the stone there for dead, and no number or mark needs the room.
    fn is_shown_dead(&self, point: Point) -> bool {
        let (Some(territory), Some(Stone { color, number: None })) =
            (&self.territory, self.stones[point])
        else {
            return false;
        };
        self.position.board().stone(point) == Some(color)
            && territory.is_dead(point)
            && self.marks.iter().all(|(marked, _)| *marked != point)
    }

    /// Draws a mark, unless the stone there shows a move number.
    fn draw_mark(&self, point: Point, mark: &Mark) -> Option<ShapesAndLabel> {
        let (stone, (x, y)) = (
            self.stones[point],
            (line_to_svg_coordinate(point.x()), line_to_svg_coordinate(point.y())),
        );
        if stone.is_some_and(|stone| stone.number.is_some()) {
            return None;
        }
        let background = stone.map_or(Color::White, |stone| stone.color);
        let pen =
            format!(r#"fill="none" stroke="{}" stroke-width="2.5""#, contrasting_color(background));
        let path = |shape: &str| format!(r#"<path d="M{x} {y}{shape}" {pen}/>"#);
        let drawing = match mark {
            Mark::Square => path("m-9-9h18v18h-18z"),
            Mark::Triangle => path("m0-12l10.5 18h-21z"),
            Mark::Cross => path("m-9-9l18 18m0-18l-18 18"),
            Mark::Label(label) => {
                let label: String = label.chars().take(MAX_LABEL_CHARS).collect();
                let backing = format!(r#"fill="{}""#, self.background_color());
                let shapes =
                    if stone.is_none() { svg_circle(point, 14, &backing) } else { String::new() };
                return Some(ShapesAndLabel {
                    shapes,
                    label: Some(Label::on(point, background, label)),
                });
            }
            Mark::Circle => svg_circle(point, 10, &pen),
        };
        Some(drawing.into())
    }
}

fn contrasting_color(on: Color) -> &'static str {
    if on == Color::Black { "#fff" } else { "#000" }
}

fn draw_stone(point: Point, color: Color, number: Option<usize>) -> ShapesAndLabel {
    let shapes = svg_circle(
        point,
        STONE_RADIUS,
        &format!(r##"fill="{}" stroke="#000" stroke-width="1.5""##, contrasting_color(!color)),
    );
    ShapesAndLabel {
        shapes,
        label: number.map(|number| Label::on(point, color, number.to_string())),
    }
}

fn draw_dead_stone(point: Point, Stone { color, .. }: Stone) -> String {
    let (x, y) = (line_to_svg_coordinate(point.x()), line_to_svg_coordinate(point.y()));
    svg_circle(
        point,
        DEAD_STONE_RADIUS,
        &format!(r##"fill="{}" stroke="#000""##, contrasting_color(!color)),
    ) + &format!(
        r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="{}" stroke-width="2.2" stroke-linecap="round"/>"#,
        contrasting_color(color)
    )
}
