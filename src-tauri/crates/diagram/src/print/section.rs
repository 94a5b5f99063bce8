use super::figure::Figure;

/// A part of a sheet that starts on a new page.
pub(super) struct Section {
    pub(super) heading: String,
    pub(super) columns: usize,
    pub(super) blocks: Vec<Block>,
}

pub(super) enum Block {
    Paragraph(String),
    Figures(Vec<Figure>),
}
