//! What the data folder's JSON files share: each is one object with a format version.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::disk::read_if_there;

const FORMAT_KEY: &str = "format";

/// Why a file must be set aside instead of being loaded and later replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileFault {
    #[error("the file cannot be read")]
    Damaged,
    #[error("the file is from a newer version")]
    NewerFormat,
}

/// A missing file has no entries.
pub(crate) fn read(path: &Path, newest_format: u64) -> Result<Map<String, Value>, FileFault> {
    let bytes = read_if_there(path).map_err(|_| FileFault::Damaged)?;
    bytes.map_or(Ok(Map::new()), |bytes| parse_and_check_format(&bytes, newest_format))
}

pub(crate) fn parse_and_check_format(
    bytes: &[u8],
    newest_format: u64,
) -> Result<Map<String, Value>, FileFault> {
    let entries = parse(bytes)?;
    match entries.get(FORMAT_KEY).map(Value::as_u64) {
        Some(None) => Err(FileFault::Damaged),
        Some(Some(format)) if format > newest_format => Err(FileFault::NewerFormat),
        _ => Ok(entries),
    }
}

/// Some editors on Windows put a byte-order mark first, which JSON does not allow.
pub(crate) fn parse(bytes: &[u8]) -> Result<Map<String, Value>, FileFault> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).map_err(|_| FileFault::Damaged)
}

pub(crate) fn from_entries<T: DeserializeOwned>(
    mut entries: Map<String, Value>,
) -> Result<T, FileFault> {
    entries.remove(FORMAT_KEY);
    serde_json::from_value(Value::Object(entries)).map_err(|_| FileFault::Damaged)
}

pub(crate) fn to_entries(fields: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(fields) {
        Ok(Value::Object(entries)) => entries,
        _ => Map::new(),
    }
}

pub(crate) fn to_text(mut entries: Map<String, Value>, format: u64) -> String {
    entries.insert(FORMAT_KEY.to_owned(), format.into());
    format!("{:#}\n", Value::Object(entries))
}
