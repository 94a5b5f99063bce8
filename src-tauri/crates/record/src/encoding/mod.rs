//! Decodes bytes to text. The whole file is decoded before it is parsed, because in Big5, GBK and
//! Shift_JIS the second byte of a character can equal `\` or `]`.

mod declared;
mod repair;

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, GB18030, GBK, UTF_8};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Warning;
use crate::error::Warnings;
use crate::syntax::line_at;

/// The encoding detector is slow, so it sees at most this many bytes.
const SAMPLE_BYTES: usize = 1 << 20;

/// An encoding that a user can choose for a file whose text came out wrong. It is parsed from any
/// of its usual names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
pub struct TextEncoding(&'static Encoding);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding is called {0:?}")]
pub struct UnknownEncoding(String);

impl TextEncoding {
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl std::str::FromStr for TextEncoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<TextEncoding, UnknownEncoding> {
        declared::by_label(name.as_bytes())
            .map(TextEncoding)
            .ok_or_else(|| UnknownEncoding(name.into()))
    }
}

impl TryFrom<String> for TextEncoding {
    type Error = UnknownEncoding;

    fn try_from(name: String) -> Result<TextEncoding, UnknownEncoding> {
        name.parse()
    }
}

impl From<TextEncoding> for String {
    fn from(encoding: TextEncoding) -> String {
        encoding.name().to_owned()
    }
}

pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<TextEncoding>,
    warnings: &mut Warnings,
) -> (Cow<'a, str>, TextEncoding) {
    // Some tools put a UTF-8 byte order mark before text in any encoding, so it is ignored.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let encoding = chosen.map_or_else(|| detect(bytes, warnings), |choice| choice.0);
    let (text, had_errors) = match repair::double_byte_characters(bytes, encoding) {
        Cow::Borrowed(whole) => encoding.decode_with_bom_removal(whole),
        Cow::Owned(repaired) => {
            let (text, had_errors) = encoding.decode_with_bom_removal(&repaired);
            (Cow::Owned(text.into_owned()), had_errors)
        }
    };
    if had_errors {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        warnings.add(|| Warning::DamagedText { encoding: encoding.name().to_owned(), line });
    }
    (text, TextEncoding(encoding))
}

fn detect(bytes: &[u8], warnings: &mut Warnings) -> &'static Encoding {
    let certain = declared::by_first_bytes(bytes);
    if let Some(encoding) = certain.or_else(|| repair::is_utf_8(bytes).then_some(UTF_8)) {
        return encoding;
    }
    let sample = repair::without_cut_characters(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, bytes.len() <= SAMPLE_BYTES);
    let guess = detector.guess(None, false);
    // Programs write UTF-8 or SGF's default, Latin-1, into `CA` whatever the text is in.
    let is_plausible = |&candidate: &&'static Encoding| {
        if candidate.is_single_byte() {
            return guess.is_single_byte();
        }
        candidate != UTF_8
            && candidate.decode_without_bom_handling_and_without_replacement(&sample).is_some()
    };
    let declared = declared::by_property(bytes).filter(is_plausible);
    let encoding = declared.unwrap_or(guess);
    // With little text the detector tends to guess a European encoding, so only an Asian guess
    // casts doubt on `CA`.
    let is_agreed = guess.is_single_byte() || [encoding, guess] == [GB18030, GBK];
    if declared.is_none() || !(is_agreed || encoding == guess) {
        warnings.add(|| Warning::GuessedEncoding { encoding: encoding.name().to_owned() });
    }
    encoding
}
