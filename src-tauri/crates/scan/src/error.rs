use std::io;

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PictureError {
    #[error("cannot be read: {cause}")]
    Unreadable { cause: String },
    #[error("not a JPEG, PNG or WebP picture")]
    NotAPicture,
    #[error("the picture is in the HEIC format; save it as a JPEG first")]
    Heic,
    #[error("the picture is cut off or damaged")]
    Damaged,
    #[error("the picture is too large: the limit is {megapixels} megapixels and {mebibytes} MiB")]
    TooLarge { megapixels: u32, mebibytes: u32 },
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> PictureError {
        PictureError::Unreadable { cause: error.to_string() }
    }
}
