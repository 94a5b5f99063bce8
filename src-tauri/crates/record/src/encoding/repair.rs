//! Repairs text from programs that treat a two-byte character as two characters.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, GBK, SHIFT_JIS};

use crate::syntax::looks_like_sgf_after_value;

/// A byte that is invalid in all these encodings, so it is decoded as U+FFFD and reported.
const INVALID_BYTE: u8 = 0xFF;

/// Repairs two kinds of damage: a name cut inside a character, whose first byte would swallow the
/// closing `]`, and an escaped second byte that equals `\` or `]`. It goes up to the first
/// character that begins at `end` or later, and also returns how many bytes that is.
pub(super) fn mend_double_byte_characters<'a>(
    bytes: &'a [u8],
    end: usize,
    encoding: &'static Encoding,
) -> (Cow<'a, [u8]>, usize) {
    if ![BIG5, GBK, GB18030, SHIFT_JIS].contains(&encoding) {
        return (bytes[..end].into(), end);
    }
    let kana = if encoding == SHIFT_JIS { 0xA0..0xE0 } else { 0..0 };
    let (repaired, used) =
        repair(bytes, end, |byte| byte > 0x80 && !kana.contains(&byte), &[INVALID_BYTE]);
    (repaired.into(), used)
}

/// Drops characters that were cut in half, since one error makes the detector reject an encoding.
pub(super) fn without_cut_characters(bytes: &[u8]) -> Vec<u8> {
    repair(bytes, bytes.len(), |byte| byte > 0x80, &[]).0
}

fn repair(
    bytes: &[u8],
    end: usize,
    is_first_byte: impl Fn(u8) -> bool,
    replacement: &[u8],
) -> (Vec<u8>, usize) {
    let mut repaired = Vec::with_capacity(end);
    let (mut copied, mut offset) = (0, 0);
    while offset < end {
        let first = bytes[offset];
        if !is_first_byte(first) {
            offset += 1;
            continue;
        }
        let (kept, length): (&[u8], usize) = match &bytes[offset + 1..] {
            [b']', next @ ..] if looks_like_sgf_after_value(next) => (replacement, 1),
            [] | [b' ' | b'(' | b'\r' | b'\n', ..] => (replacement, 1),
            [b'\\', b'\\', b']', next @ ..] if looks_like_sgf_after_value(next) => {
                (&[first, b'\\'], 3)
            }
            [b'\\', b']', b']', ..] => (&[first, b']'], 3),
            _ => {
                offset += 2;
                continue;
            }
        };
        repaired.extend_from_slice(&bytes[copied..offset]);
        repaired.extend_from_slice(kept);
        offset += length;
        copied = offset;
    }
    repaired.extend_from_slice(&bytes[copied..offset]);
    (repaired, offset)
}
