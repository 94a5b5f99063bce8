//! The encoding that a file declares.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_16BE, UTF_16LE};

/// The encoding named by SGF's `CA` or UGF's `Lang`.
pub(super) fn by_property(bytes: &[u8]) -> Option<&'static Encoding> {
    let after = |key: &[u8]| {
        let is_key = |window: &[u8]| !window[0].is_ascii_uppercase() && &window[1..] == key;
        Some(&bytes[bytes.windows(key.len() + 1).position(is_key)? + key.len() + 1..])
    };
    let value = after(b"CA[").or_else(|| after(b"Lang="))?;
    by_label(value.split(|byte| b"]\r\n".contains(byte)).next()?)
        .filter(|encoding| encoding.is_ascii_compatible())
}

/// Detects a byte order mark, or UTF-16 without one: a record begins in ASCII, so every other byte
/// is zero.
pub(super) fn by_first_bytes(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    }
}

/// Looks up an encoding by its web name or its Windows code page.
pub(super) fn by_label(label: &[u8]) -> Option<&'static Encoding> {
    let plain: Vec<u8> = label.iter().copied().filter(u8::is_ascii_alphanumeric).collect();
    Encoding::for_label_no_replacement(label).or(match plain.to_ascii_lowercase().as_slice() {
        b"cp932" | b"shiftjis" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" | b"euccn" => Some(GBK),
        b"cp949" | b"ms949" | b"uhc" | b"euckr" => Some(EUC_KR),
        b"cp950" | b"ms950" | b"big5" => Some(BIG5),
        _ => None,
    })
}
