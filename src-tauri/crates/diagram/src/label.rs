use dipan_rules::{Color, Point};

use crate::geometry::line_to_svg_coordinate;

/// A mark's label is cut to this length.
pub(crate) const MAX_LABEL_CHARS: usize = 8;

/// A short text in a diagram: a number, a coordinate, a mark's letters or a note.
pub(crate) struct Label {
    pub(crate) center_x: usize,
    pub(crate) baseline: usize,
    pub(crate) size: usize,
    /// The text's shade, from 0 for black to 0xff for white, in steps of 0x11.
    pub(crate) grey: u8,
    pub(crate) text: String,
}

impl Label {
    /// A label centred on `(x, y)`. Renderers disagree about vertical centring, so the baseline is
    /// computed here.
    pub(crate) fn new((x, y): (usize, usize), size: usize, grey: u8, text: String) -> Label {
        Label { center_x: x, baseline: y + size * 36 / 100, size, grey, text }
    }

    /// A label that fits on a stone, in a shade that is readable on `background`.
    pub(crate) fn on(point: Point, background: Color, text: String) -> Label {
        let width: usize =
            text.chars().map(|character| if character.is_ascii() { 1 } else { 2 }).sum();
        let size = (51 / width.max(1)).clamp(8, 21);
        let grey = if background == Color::Black { 0xff } else { 0 };
        Label::new(
            (line_to_svg_coordinate(point.x()), line_to_svg_coordinate(point.y())),
            size,
            grey,
            text,
        )
    }

    pub(crate) fn into_svg(self) -> String {
        let escape = |character: char| match character {
            '&' => "&amp;".to_owned(),
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            // XML cannot represent these characters.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
            other => other.to_string(),
        };
        let Label { center_x, baseline, size, grey, text } = self;
        let (digit, content) = (grey / 0x11, text.chars().map(escape).collect::<String>());
        format!(
            r##"<text x="{center_x}" y="{baseline}" font-size="{size}" fill="#{digit:x}{digit:x}{digit:x}">{content}</text>"##
        )
    }
}
