//! Decodes bytes to text. A file is decoded before it is parsed, because in Big5, GBK and Shift_JIS
//! the second byte of a character can equal `\` or `]`.

mod blocks;
mod declared;
mod detection;
mod name;
mod repair;
mod text_stream;

pub use self::detection::EncodingGuess;
pub(crate) use self::detection::{Detection, detect};
pub use self::name::{TextEncoding, UnknownEncoding};
pub(crate) use self::text_stream::{TextStream, decode};
