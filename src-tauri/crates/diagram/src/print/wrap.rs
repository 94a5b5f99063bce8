//! Breaks text into lines. Widths are in ems.

use std::rc::Rc;

use unicode_bidi::Direction;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::shaper::{Line, Shaper};
use super::typeface::breaks_line;

const ELLIPSIS: &str = "…";

impl Shaper<'_> {
    /// Wraps a text, keeping its own line breaks and empty lines.
    pub(super) fn wrap(&mut self, text: &str, width: f32) -> Vec<Rc<Line>> {
        let mut lines = Vec::new();
        for paragraph in text.trim().replace("\r\n", "\n").split_terminator(breaks_line) {
            let paragraph = self.typeface.printable(paragraph);
            let texts = self.pack_into_lines(unbreakable_pieces(&paragraph), width);
            let right_to_left = is_right_to_left(&paragraph);
            lines.extend(texts.iter().map(|text| self.shape_line(text.trim_end(), right_to_left)));
        }
        lines
    }

    /// Wraps a list with commas between the items, and no break within an item.
    pub(super) fn wrap_comma_list(&mut self, items: &[String], width: f32) -> Vec<Rc<Line>> {
        let Some((last, others)) = items.split_last() else { return Vec::new() };
        let others: Vec<_> = others.iter().map(|item| format!("{item},  ")).collect();
        let texts = self.pack_into_lines(others.iter().chain([last]).map(String::as_str), width);
        texts.iter().map(|text| self.shape_line(text.trim_end(), false)).collect()
    }

    /// As much of the text as fits one line.
    pub(super) fn shorten(&mut self, text: &str, width: f32) -> Rc<Line> {
        let text = self.typeface.printable(text.trim());
        let room = width - self.shape_line(ELLIPSIS, false).width;
        let lines = self.pack_into_lines(unbreakable_pieces(&text), room);
        let ending = if lines.len() > 1 { ELLIPSIS } else { "" };
        self.shape_line(&format!("{}{ending}", lines[0].trim_end()), is_right_to_left(&text))
    }

    /// Packs words into one or more lines. A word wider than a line is broken between its letters.
    fn pack_into_lines<'a>(
        &mut self,
        words: impl Iterator<Item = &'a str>,
        width: f32,
    ) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for word in words {
            let fits = self.shape_line(word.trim_end(), false).width <= width;
            for piece in if fits { vec![word] } else { word.graphemes(true).collect() } {
                let visible_width = self.shape_line(piece.trim_end(), false).width;
                if used > 0.0 && visible_width > 0.0 && used + visible_width > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line += piece;
                used += self.shape_line(piece, false).width;
            }
        }
        lines.push(line);
        lines
    }
}

/// The pieces after which a line may end, each with the spaces that follow it.
fn unbreakable_pieces(text: &str) -> impl Iterator<Item = &str> {
    // Unicode would break Korean between any two syllables, but it reads better broken at spaces.
    let splits_korean = |at: usize| {
        let around = [text[..at].chars().next_back(), text[at..].chars().next()];
        around.iter().all(|side| side.is_some_and(char::is_alphanumeric))
            && around.iter().flatten().any(|character| character.script() == Script::Hangul)
    };
    unicode_linebreak::linebreaks(text)
        .filter(move |(at, _)| !splits_korean(*at))
        .scan(0, |start, (end, _)| Some(&text[std::mem::replace(start, end)..end]))
}

pub(super) fn is_right_to_left(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == Direction::Rtl
}
