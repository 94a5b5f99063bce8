use dipan_record::Mark;
use dipan_rules::{Color, Point};

use crate::grid::Coordinates;
use crate::label::Label;
use crate::{Diagram, Stone, map};

pub(crate) const CELL: usize = 40;
/// From the picture's edge to the outer lines.
pub(crate) const MARGIN: usize = 50;
const RADIUS: usize = 19;
const DEAD_RADIUS: usize = 13;
const COORDINATE_SIZE: usize = 14;
const NOTE_WIDTH: usize = 100;
const NOTE_HEIGHT: usize = 24;
const LONGEST_LABEL: usize = 8;

/// Shapes as SVG, and the text on them. PDF sets the text itself, so the two are kept apart.
pub(crate) struct Part {
    pub(crate) shapes: String,
    pub(crate) label: Option<Label>,
}

impl From<String> for Part {
    fn from(shapes: String) -> Part {
        Part { shapes, label: None }
    }
}

impl From<Label> for Part {
    fn from(label: Label) -> Part {
        Part { shapes: String::new(), label: Some(label) }
    }
}

/// What a picture shows of the plane in which the whole board is drawn.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Diagram {
    pub fn to_svg(&self) -> String {
        let (board, notes) = (self.view(Coordinates::AllAround), self.notes());
        let notes_a_line = ((board.width - MARGIN / 2) / NOTE_WIDTH).max(1);
        let height = board.height + NOTE_HEIGHT * notes.len().div_ceil(notes_a_line);
        let left = board.x + (MARGIN / 4).min(board.width - NOTE_WIDTH);
        let notes = notes.into_iter().enumerate().map(|(index, note)| {
            let x = left + NOTE_WIDTH * (index % notes_a_line) + NOTE_WIDTH / 2;
            let y = board.y + board.height + NOTE_HEIGHT * (index / notes_a_line) + 6;
            Label::new((x, y), 16, 0, note).into()
        });
        let parts = self.parts(Coordinates::AllAround, COORDINATE_SIZE).into_iter().chain(notes);
        let write =
            |Part { shapes, label }| shapes + &label.map(Label::into_svg).unwrap_or_default();
        self.document(View { height, ..board }, parts.map(write))
    }

    /// An SVG file of these elements, on the diagram's background.
    pub(crate) fn document(&self, view: View, elements: impl Iterator<Item = String>) -> String {
        let View { x, y, width, height } = view;
        let corner = if (x, y) == (0, 0) { String::new() } else { format!(r#" x="{x}" y="{y}""#) };
        let start = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}" font-family="sans-serif" text-anchor="middle">"#
            ),
            format!(
                r#"<rect{corner} width="{width}" height="{height}" fill="{}"/>"#,
                self.background()
            ),
        ];
        start.into_iter().chain(elements).collect::<Vec<_>>().join("\n") + "\n</svg>\n"
    }

    /// All but the notes, from the bottom up.
    pub(crate) fn parts(&self, coordinates: Coordinates, coordinate_size: usize) -> Vec<Part> {
        let board = self.position.board();
        let land = self.territory.iter().flat_map(|it| map::draw(board, it, self.crop));
        let mut parts: Vec<Part> = land.chain(self.grid()).map(Part::from).collect();
        parts.extend(self.coordinates(coordinates, coordinate_size).into_iter().map(Part::from));
        parts.extend(board.size().points().filter_map(|point| {
            let shown = self.stones[point].filter(|_| self.crop.contains(point))?;
            Some(if self.is_crossed(point) {
                dead_stone(point, shown).into()
            } else {
                stone(point, shown.color, shown.number.map(|it| self.shown_number(it)))
            })
        }));
        let marks = self.marks.iter().filter(|(point, _)| self.crop.contains(*point));
        parts.extend(marks.filter_map(|(point, mark)| self.mark(*point, mark)));
        parts
    }

    fn background(&self) -> &'static str {
        if self.territory.is_some() { map::WOOD } else { "#fff" }
    }

    /// Whether the map takes the stone there for dead, and no number or mark needs the room.
    fn is_crossed(&self, point: Point) -> bool {
        let (Some(territory), Some(Stone { color, number: None })) =
            (&self.territory, self.stones[point])
        else {
            return false;
        };
        self.position.board().stone(point) == Some(color)
            && territory.is_dead(point)
            && self.marks.iter().all(|(marked, _)| *marked != point)
    }

    /// A move number leaves no room for one.
    fn mark(&self, point: Point, mark: &Mark) -> Option<Part> {
        let (stone, (x, y)) = (self.stones[point], (at(point.x()), at(point.y())));
        if stone.is_some_and(|stone| stone.number.is_some()) {
            return None;
        }
        let ground = stone.map_or(Color::White, |stone| stone.color);
        let pen = format!(r#"fill="none" stroke="{}" stroke-width="2.5""#, ink(ground));
        let path = |shape: &str| format!(r#"<path d="M{x} {y}{shape}" {pen}/>"#);
        let drawing = match mark {
            Mark::Square => path("m-9-9h18v18h-18z"),
            Mark::Triangle => path("m0-12l10.5 18h-21z"),
            Mark::Cross => path("m-9-9l18 18m0-18l-18 18"),
            Mark::Label(label) => {
                let label: String = label.chars().take(LONGEST_LABEL).collect();
                let backing = format!(r#"fill="{}""#, self.background());
                let shapes =
                    if stone.is_none() { circle(point, 14, &backing) } else { String::new() };
                return Some(Part { shapes, label: Some(Label::on(point, ground, label)) });
            }
            _ => circle(point, 10, &pen),
        };
        Some(drawing.into())
    }
}

pub(crate) fn at(line: usize) -> usize {
    MARGIN + CELL * line
}

fn ink(on: Color) -> &'static str {
    if on == Color::Black { "#fff" } else { "#000" }
}

fn stone(point: Point, color: Color, number: Option<usize>) -> Part {
    let shapes = circle(
        point,
        RADIUS,
        &format!(r##"fill="{}" stroke="#000" stroke-width="1.5""##, ink(!color)),
    );
    Part { shapes, label: number.map(|it| Label::on(point, color, it.to_string())) }
}

fn dead_stone(point: Point, Stone { color, .. }: Stone) -> String {
    let (x, y) = (at(point.x()), at(point.y()));
    circle(point, DEAD_RADIUS, &format!(r##"fill="{}" stroke="#000""##, ink(!color)))
        + &format!(
            r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="{}" stroke-width="2.2" stroke-linecap="round"/>"#,
            ink(color)
        )
}

pub(crate) fn circle(point: Point, radius: usize, style: &str) -> String {
    format!(r#"<circle cx="{}" cy="{}" r="{radius}" {style}/>"#, at(point.x()), at(point.y()))
}
