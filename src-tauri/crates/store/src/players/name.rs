//! What a player's name may be, and when two names are the same.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub(super) const MOST_NAME_CHARS: usize = 40;
/// Persian, Indic scripts and emoji need these invisible characters within a word.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Composes accents, joins runs of spaces, and drops invisible characters such as those that
/// reverse the direction of text.
pub(super) fn tidy_name(typed: &str) -> String {
    let is_kept = |letter: &char| {
        letter.general_category() != GeneralCategory::Format || JOINERS.contains(letter)
    };
    let visible: String = typed.chars().filter(is_kept).nfc().collect();
    let words = visible.split_whitespace().map(|word| word.trim_matches(JOINERS));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    tidy_name(one).to_lowercase() == tidy_name(other).to_lowercase()
}

pub(crate) fn fits_as_name(name: &str) -> bool {
    name.chars().count() <= MOST_NAME_CHARS && !name.contains(char::is_control)
}
