//! Draws positions as SVG, PNG and PDF. Start with [`Diagram`], which says what is on each point.
//! `svg` and `map` draw it, and `png` has resvg paint that SVG, so the two formats cannot differ. A
//! [`Sheet`] puts the same drawings on PDF pages, with text.

mod crop;
mod diagram;
mod fonts;
mod geometry;
mod grid;
mod label;
mod map;
mod notes;
mod png;
mod print;
mod svg;

pub use diagram::Diagram;
pub use png::PngError;
pub use print::{Paper, PdfError, Sheet};
