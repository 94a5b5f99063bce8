#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("no font on this system has the letter {letter} (U+{:04X})", u32::from(*letter))]
    NoFont { letter: char },
    #[error("the PDF cannot be written: {0}")]
    Failed(String),
}
