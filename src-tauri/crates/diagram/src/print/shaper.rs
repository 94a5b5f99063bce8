//! Turns one line of text into glyphs.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use rustybuzz::{Direction, Face, ShapePlan, UnicodeBuffer, Variation, ttf_parser};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::error::PdfError;
use super::typeface::{FontFile, FontSet, Weight};

/// A shaped line of text. Its width is in ems, so it can be drawn at any size.
#[derive(Default)]
pub(super) struct Line {
    /// The runs, from left to right.
    pub(super) runs: Vec<GlyphRun>,
    pub(super) width: f32,
}

/// A stretch of text in one font, script and direction.
pub(super) struct GlyphRun {
    pub(super) font: Font,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
    pub(super) width: f32,
}

pub(super) struct Shaper<'a> {
    pub(super) typeface: &'a FontSet,
    fonts: Vec<(Face<'a>, Font)>,
    /// Shape plans are cached, since making one takes far longer than shaping a line.
    plans: HashMap<(usize, Direction, rustybuzz::Script), ShapePlan>,
    /// Shaped lines are cached, since words, numbers and coordinates repeat.
    lines: HashMap<(String, bool), Rc<Line>>,
}

impl<'a> Shaper<'a> {
    pub(super) fn new(typeface: &'a FontSet) -> Result<Shaper<'a>, PdfError> {
        let fonts = typeface.files.iter().map(|file| open(file, typeface.weight));
        let fonts = fonts.collect::<Option<_>>();
        let fonts = fonts.ok_or_else(|| PdfError::Failed("a font cannot be read".to_owned()))?;
        Ok(Shaper { typeface, fonts, plans: HashMap::new(), lines: HashMap::new() })
    }

    pub(super) fn shape_line(&mut self, text: &str, right_to_left: bool) -> Rc<Line> {
        let key = (self.typeface.printable(text), right_to_left);
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        let runs = self.shape_runs(&key.0, right_to_left);
        let line = Rc::new(Line { width: runs.iter().map(|run| run.width).sum(), runs });
        self.lines.insert(key, line.clone());
        line
    }

    fn shape_runs(&mut self, text: &str, right_to_left: bool) -> Vec<GlyphRun> {
        if text.is_empty() {
            return Vec::new();
        }
        let base = if right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, spans) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
        let mut runs = Vec::new();
        for span in spans {
            let (backwards, text) = (levels[span.start].is_rtl(), &text[span]);
            let mut pieces = self.split_by_font_and_script(text);
            if backwards {
                pieces.reverse();
            }
            runs.extend(
                pieces
                    .into_iter()
                    .map(|(font, range)| self.shape_run(font, &text[range], backwards)),
            );
        }
        runs
    }

    /// Cuts the text where its font or its script changes.
    fn split_by_font_and_script(&self, text: &str) -> Vec<(usize, Range<usize>)> {
        let mut pieces: Vec<(usize, Range<usize>)> = Vec::new();
        let mut last_script = None;
        for (start, character) in text.char_indices() {
            let Some(font) = self.typeface.font_of(character) else { continue };
            let (end, script) = (start + character.len_utf8(), character.script());
            let is_shared = matches!(script, Script::Common | Script::Inherited);
            let same_script =
                is_shared || last_script.replace(script).is_none_or(|last| last == script);
            // An accent is placed well only by the font of its letter.
            let stays = |last: usize| {
                last == font
                    || script == Script::Inherited
                        && self.fonts[last].0.glyph_index(character).is_some()
            };
            match pieces.last_mut() {
                Some((last, range)) if same_script && stays(*last) => range.end = end,
                _ => pieces.push((font, start..end)),
            }
        }
        pieces
    }

    fn shape_run(&mut self, index: usize, text: &str, backwards: bool) -> GlyphRun {
        let (face, font) = &self.fonts[index];
        let direction = if backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self
            .plans
            .entry((index, direction, script))
            .or_insert_with(|| ShapePlan::new(face, direction, Some(script), None, &[]));
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);

        // A glyph stands for the text up to the next cluster, which is what a reader copies.
        let mut starts: Vec<_> =
            shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect();
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / font.units_per_em();
        let glyphs: Vec<_> = std::iter::zip(shaped.glyph_infos(), shaped.glyph_positions())
            .map(|(glyph, place)| {
                let start = glyph.cluster as usize;
                let end = starts.get(starts.partition_point(|other| *other <= start));
                KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    ems(place.x_advance),
                    ems(place.x_offset),
                    ems(place.y_offset),
                    ems(place.y_advance),
                    start..end.copied().unwrap_or(text.len()),
                    None,
                )
            })
            .collect();
        let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
        GlyphRun { font: font.clone(), text: text.to_owned(), glyphs, width }
    }
}

/// Opens a font twice: as a `Face` for shaping, and as a `Font` for embedding.
fn open(file: &FontFile, weight: Weight) -> Option<(Face<'_>, Font)> {
    let (mut face, value) = (Face::from_slice(&file.data, file.index)?, f32::from(weight as u16));
    let mut axes = Vec::new();
    if face.is_variable() {
        face.set_variations(&[Variation { tag: ttf_parser::Tag::from_bytes(b"wght"), value }]);
        axes.push((Tag::new(b"wght"), value));
    }
    Some((face, Font::new_variable(file.data.clone().into(), file.index, &axes)?))
}
