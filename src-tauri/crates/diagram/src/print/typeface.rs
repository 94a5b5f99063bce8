//! Picks an installed font for each character of a text.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use resvg::usvg::fontdb::{Database, FaceInfo, Stretch, Style};
use rustybuzz::ttf_parser::Face;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::error::PdfError;
use crate::fonts;

/// PDF limits the text that one glyph may stand for, so longer graphemes are cut short.
const MAX_GRAPHEME_CHARS: usize = 32;

const CHINESE: [&str; 4] =
    ["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
const JAPANESE: [&str; 4] = ["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN: [&str; 3] = ["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"];

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Regular = 400,
    Bold = 700,
}

pub(super) struct Typeface {
    pub(super) weight: Weight,
    pub(super) files: Vec<FontFile>,
    /// The index in `files` of each character's font.
    font_of: HashMap<char, usize>,
}

pub(super) struct FontFile {
    pub(super) data: Arc<Vec<u8>>,
    /// The index of the face within a font collection.
    pub(super) index: u32,
}

impl Typeface {
    pub(super) fn covering(
        texts: &[&str],
        weight: Weight,
        preferred: &[&str],
        installed: &Database,
    ) -> Result<Typeface, PdfError> {
        let characters =
            texts.iter().flat_map(|text| text.chars()).filter(|character| !character.is_control());
        let mut missing = BTreeSet::from([' ']);
        missing.extend(characters);
        let mut typeface = Typeface { weight, files: Vec::new(), font_of: HashMap::new() };
        for candidate in candidates(installed, weight, preferred) {
            if missing.is_empty() {
                break;
            }
            installed.with_face_data(candidate.id, |data, index| {
                typeface.add_font_if_needed(data, index, &mut missing);
            });
        }
        match missing.into_iter().find(|character| is_letter(*character)) {
            Some(letter) => Err(PdfError::NoFont { letter }),
            None => Ok(typeface),
        }
    }

    pub(super) fn font_of(&self, character: char) -> Option<usize> {
        self.font_of.get(&character).copied()
    }

    /// The text as one printable line: whitespace becomes spaces, and symbols without a font are
    /// dropped.
    pub(super) fn printable(&self, text: &str) -> String {
        let keep = |character: char| match self.font_of(character) {
            Some(_) if !breaks_line(character) => Some(character),
            _ => character.is_whitespace().then_some(' '),
        };
        let text: String = text.chars().filter_map(keep).collect();
        text.graphemes(true)
            .flat_map(|grapheme| grapheme.chars().take(MAX_GRAPHEME_CHARS))
            .collect()
    }

    fn add_font_if_needed(&mut self, data: &[u8], index: u32, missing: &mut BTreeSet<char>) {
        let Some(face) = Face::parse(data, index).ok().filter(has_plain_outlines) else { return };
        let has = |character: &char| face.glyph_index(*character).is_some_and(|glyph| glyph.0 != 0);
        let found: Vec<char> = missing.extract_if(.., has).collect();
        if !found.is_empty() {
            self.font_of.extend(found.into_iter().map(|character| (character, self.files.len())));
            self.files.push(FontFile { data: Arc::new(data.to_vec()), index });
        }
    }
}

/// The font families in order of preference. Chinese, Japanese and Korean draw some Han characters
/// differently, and only kana and hangul tell which language a text is in.
pub(super) fn preferred_families<'a>(
    texts: impl Iterator<Item = &'a str> + Clone,
) -> Vec<&'static str> {
    let uses =
        |script| texts.clone().flat_map(str::chars).any(|character| character.script() == script);
    let first: &[&str] = if uses(Script::Hiragana) || uses(Script::Katakana) {
        &JAPANESE
    } else if uses(Script::Hangul) {
        &KOREAN
    } else {
        &CHINESE
    };
    let latin = fonts::SANS_SERIF_FAMILIES.into_iter().filter(|family| !CHINESE.contains(family));
    latin.chain([first, &CHINESE, &JAPANESE, &KOREAN].concat()).collect()
}

pub(super) fn breaks_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn candidates<'a>(
    installed: &'a Database,
    weight: Weight,
    preferred: &[&str],
) -> Vec<&'a FaceInfo> {
    // Apple's font of last resort has a box for every character.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = installed.faces().filter(is_real).collect();
    faces.sort_by_cached_key(|face| {
        let rank = preferred
            .iter()
            .position(|name| face.families.iter().any(|(family, _)| family == name));
        (
            (face.style != Style::Normal, rank.unwrap_or(usize::MAX)),
            (face.stretch != Stretch::Normal, face.weight.0.abs_diff(weight as u16)),
            (face.monospaced, &face.post_script_name),
        )
    });
    faces
}

/// Whether the font has ordinary outlines, unlike fonts of coloured emoji or bitmaps.
fn has_plain_outlines(face: &Face) -> bool {
    let tables = face.tables();
    let outlined = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    outlined && tables.colr.is_none() && tables.sbix.is_none() && tables.svg.is_none()
}

/// Whether it is a letter or a digit. `char::is_alphanumeric` would include some emoji.
fn is_letter(character: char) -> bool {
    character.general_category_group() == GeneralCategoryGroup::Letter
        || character.general_category() == GeneralCategory::DecimalNumber
}
