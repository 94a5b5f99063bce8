//! Undoes the harm done by programs that take a two-byte character for two characters.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};

use crate::syntax::follows_a_value;

/// Valid in none of these encodings, so it is decoded as U+FFFD and reported.
const DAMAGED: u8 = 0xFF;

/// Such a program cuts a long name between the two bytes, and the first then swallows the closing
/// `]`. Or it escapes a second byte that equals `\` or `]`.
pub(super) fn second_bytes<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, [u8]> {
    if ![BIG5, GBK, GB18030, SHIFT_JIS].contains(&encoding) {
        return bytes.into();
    }
    let is_kana = |byte| encoding == SHIFT_JIS && (0xA0..0xE0).contains(&byte);
    mend(bytes, |byte| byte > 0x80 && !is_kana(byte), &[DAMAGED]).into()
}

/// For a detector, which would give up an encoding at its first error.
pub(super) fn without_cut_characters(bytes: &[u8]) -> Vec<u8> {
    mend(bytes, |byte| byte > 0x80, &[])
}

/// Even if such a program has cut some names short.
pub(super) fn is_utf_8(bytes: &[u8]) -> bool {
    let (mut rest, mut is_cut, mut has_wide) = (bytes, false, false);
    for chunk in bytes.utf8_chunks() {
        rest = &rest[chunk.valid().len() + chunk.invalid().len()..];
        has_wide |= chunk.valid().bytes().any(|byte| byte >= 0xE0);
        match (chunk.invalid(), rest) {
            ([], _) => {}
            ([0xC2..=0xF4, ..], [] | [b']' | b'\\' | b' ' | b'(' | b'\r' | b'\n', ..]) => {
                is_cut = true
            }
            _ => return false,
        }
    }
    has_wide || !is_cut
}

fn mend(bytes: &[u8], is_first_byte: impl Fn(u8) -> bool, for_cut: &[u8]) -> Vec<u8> {
    let (mut mended, mut rest) = (Vec::with_capacity(bytes.len()), bytes);
    while let &[first, ref after @ ..] = rest {
        let (kept, used): (&[u8], usize) = match after {
            _ if !is_first_byte(first) => (&[first], 1),
            [b']', next @ ..] if follows_a_value(next) => (for_cut, 1),
            [] | [b' ' | b'(' | b'\r' | b'\n', ..] => (for_cut, 1),
            [b'\\', b'\\', b']', next @ ..] if follows_a_value(next) => (&[first, b'\\'], 3),
            [b'\\', b']', next @ ..] if next.first() == Some(&b']') => (&[first, b']'], 3),
            [second, ..] => (&[first, *second], 2),
        };
        mended.extend(kept);
        rest = &rest[used..];
    }
    mended
}
