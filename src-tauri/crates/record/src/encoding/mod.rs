//! Bytes to text. The whole file is decoded before it is parsed, because in Big5, GBK and
//! Shift_JIS the second byte of a character can equal `\` or `]`.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

use crate::Warning;
use crate::problem::Warnings;

pub(crate) fn decode<'a>(bytes: &'a [u8], warnings: &mut Warnings) -> Cow<'a, str> {
    // Valid UTF-8 outranks `CA`: editors convert a file and leave the property as it was.
    let known = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8))
        .or_else(|| declared(bytes));
    let encoding = known.unwrap_or_else(|| {
        let guess = guess(bytes);
        warnings.add(|| Warning::GuessedEncoding { encoding: guess.name().to_owned() });
        guess
    });
    let (text, _, had_errors) = encoding.decode(bytes);
    if had_errors {
        warnings.add(|| Warning::DamagedText { encoding: encoding.name().to_owned() });
    }
    text
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE_BYTES: usize = 1 << 20;
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    detector.guess(None, false)
}
