//! Bytes to text. The whole file is decoded before it is parsed, because in Big5, GBK and
//! Shift_JIS the second byte of a character can equal `\` or `]`.

mod detect;
mod mend;

use std::borrow::Cow;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Warning;
use crate::problem::Warnings;

/// An encoding that a user can choose for a file whose text came out wrong. It goes by any of its
/// usual names.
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
        detect::by_label(name.as_bytes())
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
    // Some tools put UTF-8's mark before whatever they save, so it proves nothing.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let encoding = chosen.map(|it| it.0).or_else(|| detect::certain(bytes)).unwrap_or_else(|| {
        let declared = detect::declared(bytes);
        let likeliest = detect::likeliest(bytes, declared);
        if declared != Some(likeliest) {
            warnings.add(|| Warning::GuessedEncoding { encoding: likeliest.name().to_owned() });
        }
        likeliest
    });
    let (text, had_errors) = match mend::second_bytes(bytes, encoding) {
        Cow::Borrowed(whole) => encoding.decode_with_bom_removal(whole),
        Cow::Owned(mended) => {
            let (text, had_errors) = encoding.decode_with_bom_removal(&mended);
            (Cow::Owned(text.into_owned()), had_errors)
        }
    };
    if had_errors {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        warnings.add(|| Warning::DamagedText { encoding: encoding.name().to_owned(), line });
    }
    (text, TextEncoding(encoding))
}

/// Counted from 1, whichever way the lines end.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let ends = |end| text.as_bytes()[..offset].iter().filter(|&&byte| byte == end).count();
    1 + ends(b'\n').max(ends(b'\r'))
}
