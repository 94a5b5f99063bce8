#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("this system has no font to print with")]
    NoFont,
    #[error("the PDF cannot be written: {0}")]
    Failed(String),
}
