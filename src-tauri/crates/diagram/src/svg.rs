use dipan_record::Mark;
use dipan_rules::{Color, Point};

use crate::{Diagram, Stone, map};

pub(crate) const CELL: usize = 40;
/// From the picture's edge to the outer lines.
pub(crate) const MARGIN: usize = 50;
const RADIUS: usize = 19;
const DEAD_RADIUS: usize = 13;
const NOTE_WIDTH: usize = 100;
const NOTE_HEIGHT: usize = 24;
const LONGEST_LABEL: usize = 8;

impl Diagram {
    pub fn to_svg(&self) -> String {
        let size = self.position.size();
        let [width, board_height] = [size.columns(), size.rows()].map(|it| at(it - 1) + MARGIN);
        let notes_a_line = ((width - MARGIN / 2) / NOTE_WIDTH).max(1);
        let height = board_height + NOTE_HEIGHT * self.notes.len().div_ceil(notes_a_line);

        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#
            ),
            format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, self.background()),
        ];
        parts.extend(self.territory.iter().flat_map(|it| map::draw(self.position.board(), it)));
        parts.extend(self.grid());
        parts.extend(size.points().filter_map(|point| {
            let shown = self.stones[point]?;
            Some(if self.is_crossed(point) {
                dead_stone(point, shown)
            } else {
                stone(point, shown)
            })
        }));
        parts.extend(self.marks.iter().filter_map(|(point, mark)| self.mark(*point, mark)));
        parts.extend(self.notes.iter().enumerate().map(|(index, note)| {
            let x = MARGIN / 4 + NOTE_WIDTH * (index % notes_a_line) + NOTE_WIDTH / 2;
            text((x, board_height + NOTE_HEIGHT * (index / notes_a_line) + 6), 16, "#000", note)
        }));
        parts.join("\n") + "\n</svg>\n"
    }

    fn background(&self) -> &'static str {
        if self.territory.is_some() { map::WOOD } else { "#fff" }
    }

    fn grid(&self) -> Vec<String> {
        let size = self.position.size();
        let (right, bottom) = (at(size.columns() - 1), at(size.rows() - 1));
        let down = (0..size.columns()).map(|x| format!("M{} {MARGIN}V{bottom}", at(x)));
        let across = (0..size.rows()).map(|y| format!("M{MARGIN} {}H{right}", at(y)));
        let lines: String = down.chain(across).collect();
        let ink = if self.territory.is_some() { map::LINES } else { "#000" };
        let mut parts = vec![
            format!(r#"<path d="{lines}" stroke="{ink}"/>"#),
            format!(
                r#"<path d="M{MARGIN} {MARGIN}H{right}V{bottom}H{MARGIN}Z" fill="none" stroke="{ink}" stroke-width="2"/>"#
            ),
        ];
        parts
            .extend(size.star_points().into_iter().map(|star| circle(star, 4, r##"fill="#000""##)));
        for (x, letter) in size.column_letters().enumerate() {
            let label = |y| text((at(x), y), 14, "#333", &letter.to_string());
            parts.extend([MARGIN - 34, bottom + 34].map(label));
        }
        for y in 0..size.rows() {
            let label = |x| text((x, at(y)), 14, "#333", &(size.rows() - y).to_string());
            parts.extend([MARGIN - 34, right + 34].map(label));
        }
        parts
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
    fn mark(&self, point: Point, mark: &Mark) -> Option<String> {
        let (stone, (x, y)) = (self.stones[point], (at(point.x()), at(point.y())));
        if stone.is_some_and(|stone| stone.number.is_some()) {
            return None;
        }
        let ink = stone.map_or("#000", |stone| ink(stone.color));
        let pen = format!(r#"fill="none" stroke="{ink}" stroke-width="2.5""#);
        let path = |shape: &str| format!(r#"<path d="M{x} {y}{shape}" {pen}/>"#);
        let drawing = match mark {
            Mark::Square => path("m-9-9h18v18h-18z"),
            Mark::Triangle => path("m0-12l10.5 18h-21z"),
            Mark::Cross => path("m-9-9l18 18m0-18l-18 18"),
            Mark::Label(label) => {
                let label: String = label.chars().take(LONGEST_LABEL).collect();
                text((x, y), fitting_size(&label), ink, &label)
            }
            _ => circle(point, 10, &pen),
        };
        let clears_lines = stone.is_none() && matches!(mark, Mark::Label(_));
        let backing =
            clears_lines.then(|| circle(point, 14, &format!(r#"fill="{}""#, self.background())));
        Some(backing.unwrap_or_default() + &drawing)
    }
}

fn at(line: usize) -> usize {
    MARGIN + CELL * line
}

fn ink(on: Color) -> &'static str {
    if on == Color::Black { "#fff" } else { "#000" }
}

fn stone(point: Point, Stone { color, number }: Stone) -> String {
    let body = circle(
        point,
        RADIUS,
        &format!(r##"fill="{}" stroke="#000" stroke-width="1.5""##, ink(!color)),
    );
    let label = |number: String| {
        text((at(point.x()), at(point.y())), fitting_size(&number), ink(color), &number)
    };
    body + &number.map(|number| label(number.to_string())).unwrap_or_default()
}

fn dead_stone(point: Point, Stone { color, .. }: Stone) -> String {
    let (x, y) = (at(point.x()), at(point.y()));
    circle(point, DEAD_RADIUS, &format!(r##"fill="{}" stroke="#000""##, ink(!color)))
        + &format!(
            r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="{}" stroke-width="2.2" stroke-linecap="round"/>"#,
            ink(color)
        )
}

fn circle(point: Point, radius: usize, style: &str) -> String {
    format!(r#"<circle cx="{}" cy="{}" r="{radius}" {style}/>"#, at(point.x()), at(point.y()))
}

fn fitting_size(label: &str) -> usize {
    let width: usize = label.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
    (51 / width.max(1)).clamp(8, 21)
}

/// Centred on that spot. Printers and editors disagree about baselines, so it is shifted by hand.
fn text((x, y): (usize, usize), size: usize, ink: &str, content: &str) -> String {
    let escape = |character: char| match character {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        // XML has no way to write these.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
        other => other.to_string(),
    };
    let (baseline, content) =
        (y + size * 36 / 100, content.chars().map(escape).collect::<String>());
    format!(r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{ink}">{content}</text>"#)
}
