use dipan_rules::{Color, Point};

use crate::svg::at;

/// A short text in a diagram: a number, a coordinate, a mark's letters or a note.
pub(crate) struct Label {
    pub(crate) middle: usize,
    pub(crate) baseline: usize,
    pub(crate) size: usize,
    /// From 0 for black to 0xff for white, in steps of 0x11.
    pub(crate) grey: u8,
    pub(crate) text: String,
}

impl Label {
    /// Centred on that spot. Printers and editors disagree about baselines, so it is shifted by hand.
    pub(crate) fn new((x, y): (usize, usize), size: usize, grey: u8, text: String) -> Label {
        Label { middle: x, baseline: y + size * 36 / 100, size, grey, text }
    }

    /// As large as fits a stone, and readable on one of that colour.
    pub(crate) fn on(point: Point, ground: Color, text: String) -> Label {
        let width: usize = text.chars().map(|it| if it.is_ascii() { 1 } else { 2 }).sum();
        let size = (51 / width.max(1)).clamp(8, 21);
        let grey = if ground == Color::Black { 0xff } else { 0 };
        Label::new((at(point.x()), at(point.y())), size, grey, text)
    }

    pub(crate) fn into_svg(self) -> String {
        let escape = |character: char| match character {
            '&' => "&amp;".to_owned(),
            '<' => "&lt;".to_owned(),
            '>' => "&gt;".to_owned(),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
            other => other.to_string(),
        };
        let Label { middle, baseline, size, grey, text } = self;
        let (digit, content) = (grey / 0x11, text.chars().map(escape).collect::<String>());
        format!(
            r##"<text x="{middle}" y="{baseline}" font-size="{size}" fill="#{digit:x}{digit:x}{digit:x}">{content}</text>"##
        )
    }
}
