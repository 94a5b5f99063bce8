//! Picks an installed font for each character of a text.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use resvg::usvg::fontdb::{Database, FaceInfo, Stretch, Style};
use rustybuzz::ttf_parser::Face;
use unicode_bidi::format_chars::{ALM, FSI, LRE, LRI, LRM, LRO, PDF, PDI, RLE, RLI, RLM, RLO};
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

use super::error::PdfError;

/// PDF limits the text that one glyph may stand for, so longer graphemes are cut short.
const MAX_GRAPHEME_CHARS: usize = 32;
/// The first of these that a font has stands for each letter that no font has.
const MISSING_LETTER_PLACEHOLDERS: [char; 2] = ['□', '?'];

#[derive(Clone, Copy)]
pub(super) enum Weight {
    Regular = 400,
    Bold = 700,
}

pub(super) struct FontSet {
    pub(super) weight: Weight,
    pub(super) files: Vec<FontFile>,
    /// The index in `files` of each character's font.
    font_of: HashMap<char, usize>,
    /// The letters that no font has.
    pub(super) missing: BTreeSet<char>,
}

pub(super) struct FontFile {
    pub(super) data: Arc<Vec<u8>>,
    /// The index of the face within a font collection.
    pub(super) index: u32,
}

impl FontSet {
    pub(super) fn covering(
        texts: &[&str],
        weight: Weight,
        preferred: &[&str],
        installed: &Database,
    ) -> Result<FontSet, PdfError> {
        let characters = texts
            .iter()
            .flat_map(|text| text.chars())
            .chain([' '])
            .chain(MISSING_LETTER_PLACEHOLDERS);
        let mut missing: BTreeSet<_> = characters
            .filter(|&character| !character.is_control() && !is_bidi_control(character))
            .collect();
        let mut typeface = FontSet {
            weight,
            files: Vec::new(),
            font_of: HashMap::new(),
            missing: BTreeSet::new(),
        };
        for candidate in faces_by_preference(installed, weight, preferred) {
            if missing.is_empty() {
                break;
            }
            installed.with_face_data(candidate.id, |data, index| {
                typeface.add_font_if_needed(data, index, &mut missing);
            });
        }
        missing.retain(|&character| is_letter_or_digit(character));
        if typeface.missing_letter_placeholder().is_none() && !missing.is_empty() {
            return Err(PdfError::NoFont);
        }
        Ok(FontSet { missing, ..typeface })
    }

    fn missing_letter_placeholder(&self) -> Option<char> {
        MISSING_LETTER_PLACEHOLDERS
            .into_iter()
            .find(|character| self.font_of.contains_key(character))
    }

    pub(super) fn font_of(&self, character: char) -> Option<usize> {
        self.font_of.get(&character).copied()
    }

    /// The text as one printable line: whitespace becomes spaces, a letter without a font becomes
    /// a box, and a symbol without one is dropped.
    pub(super) fn printable(&self, text: &str) -> String {
        let keep = |character: char| match self.font_of(character) {
            Some(_) if !breaks_line(character) => Some(character),
            None if self.missing.contains(&character) => self.missing_letter_placeholder(),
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

/// Whether the character sets the direction of the text around it. None is obeyed, since one in a
/// player's name would turn the other's round.
pub(super) fn is_bidi_control(character: char) -> bool {
    [ALM, LRM, RLM, LRI, RLI, FSI, PDI, LRE, RLE, PDF, LRO, RLO].contains(&character)
}

pub(super) fn breaks_line(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn faces_by_preference<'a>(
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
fn is_letter_or_digit(character: char) -> bool {
    character.general_category_group() == GeneralCategoryGroup::Letter
        || character.general_category() == GeneralCategory::DecimalNumber
}
