//! Repairs text from programs that treat a two-byte character as two characters.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};

use crate::syntax::follows_a_value;

/// A byte that is invalid in all these encodings, so it is decoded as U+FFFD and reported.
const DAMAGED: u8 = 0xFF;

/// Repairs two kinds of damage: a name cut inside a character, whose first byte would swallow the
/// closing `]`, and an escaped second byte that equals `\` or `]`.
pub(super) fn double_byte_characters<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Cow<'a, [u8]> {
    if ![BIG5, GBK, GB18030, SHIFT_JIS].contains(&encoding) {
        return bytes.into();
    }
    let is_kana = |byte| encoding == SHIFT_JIS && (0xA0..0xE0).contains(&byte);
    repair(bytes, |byte| byte > 0x80 && !is_kana(byte), &[DAMAGED]).into()
}

/// Drops characters that were cut in half, since one error makes the detector reject an encoding.
pub(super) fn without_cut_characters(bytes: &[u8]) -> Vec<u8> {
    repair(bytes, |byte| byte > 0x80, &[])
}

/// Whether the bytes are UTF-8, allowing for names that were cut inside a character.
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

fn repair(bytes: &[u8], is_first_byte: impl Fn(u8) -> bool, replacement: &[u8]) -> Vec<u8> {
    let (mut repaired, mut rest) = (Vec::with_capacity(bytes.len()), bytes);
    while let &[first, ref after @ ..] = rest {
        let (kept, used): (&[u8], usize) = match after {
            _ if !is_first_byte(first) => (&[first], 1),
            [b']', next @ ..] if follows_a_value(next) => (replacement, 1),
            [] | [b' ' | b'(' | b'\r' | b'\n', ..] => (replacement, 1),
            [b'\\', b'\\', b']', next @ ..] if follows_a_value(next) => (&[first, b'\\'], 3),
            [b'\\', b']', next @ ..] if next.first() == Some(&b']') => (&[first, b']'], 3),
            [second, ..] => (&[first, *second], 2),
        };
        repaired.extend(kept);
        rest = &rest[used..];
    }
    repaired
}
