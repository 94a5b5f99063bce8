//! Finding typed words in what a record says of its game.

use dipan_record::Details;
use dipan_rules::{Margin, Outcome};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Finds the games without a result, as the list calls them.
const UNFINISHED: &str = "unfinished";
/// Finds the games that were resigned. Its first six letters are enough.
const RESIGNATION: &str = "resignation";

/// Words that must all occur, whatever their case and accents.
pub(super) struct SearchWords(Vec<String>);

impl SearchWords {
    pub(super) fn of(typed: &str) -> SearchWords {
        SearchWords(folded(typed).split_whitespace().map(str::to_owned).collect())
    }

    pub(super) fn are_in(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }

    pub(super) fn match_game(
        &self,
        details: &Details,
        [columns, rows]: [usize; 2],
        file: &str,
    ) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let Details { name, black, white, event, place, date, result, .. } = details;
        let text = folded(&format!(
            "{name} {black} {white} {event} {place} {date} {result} {columns}x{rows} {file}"
        ));
        let is_resigned = || {
            matches!(Outcome::parse(result), Some(Outcome::Win { margin: Margin::Resignation, .. }))
        };
        self.0.iter().all(|word| {
            text.contains(word)
                || (word == UNFINISHED && result.is_empty())
                || (word.starts_with(&RESIGNATION[..6]) && is_resigned())
        })
    }
}

/// Reduces a text to lower-case letters without accents, as people type it in a search.
pub(crate) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for letter in
        text.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase)
    {
        // Unicode has no decomposition for these letters.
        match letter {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain += "o",
            'ł' => plain += "l",
            'đ' => plain += "d",
            'ı' => plain += "i",
            '×' => plain += "x",
            other => plain.push(other),
        }
    }
    plain
}
