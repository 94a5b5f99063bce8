//! An encoding as the user and the front end name it.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::declared;

/// An encoding that a user can choose for a file whose text came out wrong. It is parsed from any
/// of its usual names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(as = "String")]
pub struct TextEncoding(pub(super) &'static Encoding);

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
