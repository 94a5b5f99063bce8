//! The keywords that problem sites put into comments for their own programs to read.

use std::ops::Range;

/// goproblems.com reads these anywhere in a comment, even joined, as in "sekiCHOICERIGHT".
const KEYWORDS: [&str; 4] = ["RIGHT", "NOTTHIS", "CHOICE", "FORCE"];
/// After one of these, the capitals belong to the author's sentence.
const NON_KEYWORD_PREFIXES: [&str; 9] =
    ["COPY", "NOT ", "QUITE ", "ALMOST ", "THE ", "UPPER ", "LOWER ", "TOP ", "BOTTOM "];

pub(super) fn has_keyword(comment: &str, keyword: &str) -> bool {
    keywords_in(comment).any(|range| comment[range] == *keyword)
}

/// Tsumego Hero begins the comment of a right move with a plus. This returns what follows it.
pub(super) fn after_plus(comment: &str) -> Option<&str> {
    comment.trim_start().strip_prefix('+')
}

/// Whether the text after a plus may be a score, as in "+3.5".
pub(super) fn is_score(after_plus: &str) -> bool {
    after_plus.starts_with(|sign: char| sign.is_ascii_digit())
}

/// Returns the part of a comment that is meant for people.
pub(super) fn without_keywords(comment: &str) -> String {
    let comment = after_plus(comment).filter(|rest| !is_score(rest)).unwrap_or(comment);
    let (mut shown, mut start) = (String::new(), 0);
    for keyword in keywords_in(comment) {
        shown += &comment[start..keyword.start];
        start = keyword.end;
    }
    shown += &comment[start..];
    // In "That's RIGHT!" the keyword is a word of the sentence too.
    let is_sentence = ["'s RIGHT", "'S RIGHT", "is RIGHT", "are RIGHT", "'re RIGHT"];
    if is_sentence.iter().any(|words| comment.contains(words)) {
        return comment.trim().to_owned();
    }
    let is_punctuation = shown.chars().all(|sign| "!. ".contains(sign));
    if start > 0 && is_punctuation { String::new() } else { shown.trim().to_owned() }
}

fn keywords_in(comment: &str) -> impl Iterator<Item = Range<usize>> {
    let keyword_at = |at: usize| KEYWORDS.into_iter().find(|word| comment[at..].starts_with(word));
    comment.match_indices(['R', 'N', 'C', 'F']).filter_map(move |(start, _)| {
        let end = start + keyword_at(start)?.len();
        let mut after = comment[end..].chars();
        // "FORCED" is a word, while "RIGHTWell done" is a keyword before one.
        let is_longer_word = after.next().is_some_and(char::is_uppercase)
            && !after.next().is_some_and(char::is_lowercase)
            && keyword_at(end).is_none();
        let is_in_sentence =
            NON_KEYWORD_PREFIXES.iter().any(|words| comment[..start].ends_with(words));
        (!is_longer_word && !is_in_sentence).then_some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_are_taken_out_and_sentences_are_left_whole() {
        for (comment, shown) in [
            ("Two eyes.RIGHT", "Two eyes."),
            ("RIGHT\n\nSeki.", "Seki."),
            ("FORCECHOICERIGHT", ""),
            ("RIGHT!", ""),
            ("Black to play. FORCE", "Black to play."),
            ("+Seki in sente", "Seki in sente"),
        ] {
            assert_eq!(without_keywords(comment), shown);
        }
        for comment in ["COPYRIGHT 2020", "A FORCED move", "That's RIGHT!", "NOT RIGHT", "+3.5"] {
            assert_eq!(without_keywords(comment), comment);
        }
    }
}
