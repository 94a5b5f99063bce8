//! A file that leaves the app, and a name for it that is safe on any system.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use dipan_record::Details;

use crate::error::{SessionError, file_name};

const MOST_FILE_NAME_CHARS: usize = 60;

pub struct Document {
    /// The suggested name of the file, without its extension.
    pub name: String,
    pub extension: &'static str,
    pub content: Vec<u8>,
}

impl Document {
    pub(super) fn sgf(name: String, text: String) -> Document {
        Document { name, extension: "sgf", content: text.into_bytes() }
    }

    /// Makes a document of content that may have failed, or else a refusal that names it.
    pub(super) fn try_new(
        name: String,
        extension: &'static str,
        content: Result<Vec<u8>, impl ToString>,
    ) -> Result<Document, SessionError> {
        match content {
            Ok(content) => Ok(Document { name, extension, content }),
            Err(cause) => Err(SessionError::CannotExport { file: name, cause: cause.to_string() }),
        }
    }

    /// Returns the path, for a message.
    pub fn write(&self, path: &Path) -> Result<String, SessionError> {
        let refusal = |cause| SessionError::CannotExport { file: file_name(path), cause };
        let written = match dipan_store::replace_file(path, &self.content) {
            // macOS may grant the chosen file alone, and no temporary file beside it.
            Err(error)
                if cfg!(target_os = "macos") && error.kind() == ErrorKind::PermissionDenied =>
            {
                fs::write(path, &self.content)
            }
            written => written,
        };
        written.map_err(|error| refusal(error.to_string()))?;
        Ok(path.display().to_string())
    }
}

pub(super) fn game_file_name(Details { name, black, white, date, .. }: &Details) -> String {
    let wanted = if name.is_empty() { format!("{black} {white} {date}") } else { name.clone() };
    safe_name(&wanted, "game")
}

/// Keeps letters and digits of any script, and nothing that has a meaning in a path or a shell.
pub(super) fn safe_name(wanted: &str, fallback: &str) -> String {
    let words = wanted.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let words: Vec<_> =
        words.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").chars().take(MOST_FILE_NAME_CHARS).collect();
    match name.trim_end() {
        "" => fallback.to_owned(),
        name if is_reserved_windows_name(name) => format!("{name}_"),
        name => name.to_owned(),
    }
}

/// Windows allows no file to have such a name, whatever its extension.
fn is_reserved_windows_name(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_suffix(|digit| "0123456789¹²³".contains(digit));
    matches!(name.as_str(), "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}
