//! Chooses the font families for a sheet. Chinese, Japanese and Korean draw some Han characters
//! differently, and so do Simplified and Traditional Chinese.

use std::cmp::Ordering;
use std::collections::HashSet;

use encoding_rs::{BIG5, GBK};
use unicode_script::{Script, UnicodeScript};

use crate::fonts;

const SIMPLIFIED: &[&str] =
    &["Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"];
const TRADITIONAL: &[&str] = &["Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei"];
const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN: &[&str] = &["Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic"];

/// Returns the font families in order of preference. The language decides only where the
/// characters do not.
pub(super) fn preferred<'a>(
    texts: impl Iterator<Item = &'a str>,
    language_tag: &str,
) -> Vec<&'static str> {
    let characters: HashSet<char> = texts.flat_map(str::chars).collect();
    let uses = |script| characters.iter().any(|character| character.script() == script);
    let han = characters.iter().filter(|character| character.script() == Script::Han);
    let leaning: i32 =
        han.map(|&han| i32::from(is_in_big5(han)) - i32::from(is_in_gb2312(han))).sum();
    let first = match (language_tag, leaning.cmp(&0)) {
        _ if uses(Script::Hiragana) || uses(Script::Katakana) => JAPANESE,
        _ if uses(Script::Hangul) => KOREAN,
        ("ja", _) => JAPANESE,
        (_, Ordering::Greater) | ("zh-Hant", Ordering::Equal) => TRADITIONAL,
        _ => SIMPLIFIED,
    };
    let latin =
        fonts::SANS_SERIF_FAMILIES.into_iter().filter(|family| !SIMPLIFIED.contains(family));
    latin.chain([first, SIMPLIFIED, TRADITIONAL, JAPANESE, KOREAN].concat()).collect()
}

/// Big5 is the character set of Traditional Chinese.
fn is_in_big5(han: char) -> bool {
    let (.., is_unmappable) = BIG5.encode(&han.to_string());
    !is_unmappable
}

/// GB 2312 is the character set of Simplified Chinese. Its Han characters are these rows of GBK.
fn is_in_gb2312(han: char) -> bool {
    matches!(*GBK.encode(&han.to_string()).0, [0xb0..=0xf7, 0xa1..=0xfe])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn han_characters_get_the_forms_of_their_own_language() {
        for (text, tag, family) in [
            ("圍棋與死活題", "en", "Noto Sans CJK TC"),
            ("围棋与死活题", "zh-Hant", "Noto Sans CJK SC"),
            ("黑先", "zh-Hant", "Noto Sans CJK TC"),
            ("黑先", "en", "Noto Sans CJK SC"),
            ("詰碁", "ja", "Noto Sans CJK JP"),
            ("圍碁です", "zh-Hant", "Noto Sans CJK JP"),
        ] {
            let families = preferred([text].into_iter(), tag);
            assert_eq!(
                families.into_iter().find(|name| name.contains("CJK")),
                Some(family),
                "{text}"
            );
        }
    }
}
