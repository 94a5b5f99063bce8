//! Pages of diagrams and text. `typeface` picks the fonts, `shaper` and `wrap` make lines of the
//! text, `layout` places lines and figures on pages, and `pdf` writes those.

mod figure;
mod layout;
mod page;
mod pdf;
mod shaper;
mod typeface;
mod wrap;

use crate::{Diagram, fonts};
use figure::Figure;
use layout::Layout;
use shaper::Shaper;
use typeface::{Typeface, Weight};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Width and height in points, as all lengths on a page are.
    fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("no font on this system has the letter {letter} (U+{:04X})", u32::from(*letter))]
    NoFont { letter: char },
    #[error("the PDF cannot be written: {0}")]
    Failed(String),
}

/// A document to print. What comes before the first section stands one abreast, with no heading.
pub struct Sheet {
    title: String,
    paper: Paper,
    sections: Vec<Section>,
}

struct Section {
    heading: String,
    columns: usize,
    blocks: Vec<Block>,
}

enum Block {
    Paragraph(String),
    Figures(Vec<Figure>),
}

impl Sheet {
    /// The title is in the footer of every page.
    pub fn new(title: &str, paper: Paper) -> Sheet {
        Sheet { title: title.to_owned(), paper, sections: Vec::new() }
    }

    /// Starts a new page, with this heading (may be empty), whose figures stand `columns` (1 to 4)
    /// abreast.
    pub fn section(&mut self, heading: &str, columns: usize) {
        let (heading, columns) = (heading.to_owned(), columns.clamp(1, 4));
        self.sections.push(Section { heading, columns, blocks: Vec::new() });
    }

    /// A paragraph across the page.
    pub fn paragraph(&mut self, text: &str) {
        self.last_section().blocks.push(Block::Paragraph(text.to_owned()));
    }

    /// A diagram with a bold title above it and a caption (may be empty, long, or of several
    /// lines) beneath.
    pub fn figure(&mut self, diagram: &Diagram, title: &str, caption: &str) {
        let Section { columns, blocks, .. } = self.last_section();
        let figure = Figure::new(diagram, title, caption, *columns);
        match blocks.last_mut() {
            Some(Block::Figures(figures)) => figures.push(figure),
            _ => blocks.push(Block::Figures(vec![figure])),
        }
    }

    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        let installed = fonts::installed().unwrap_or_default();
        let (regular, bold) = self.texts();
        let preferred = typeface::preferred_families(regular.iter().chain(&bold).copied());
        let regular = Typeface::covering(&regular, Weight::Regular, &preferred, &installed)?;
        let bold = Typeface::covering(&bold, Weight::Bold, &preferred, &installed)?;
        let mut layout = Layout::new(self.paper, Shaper::new(&regular)?, Shaper::new(&bold)?);
        self.sections.iter().for_each(|it| layout.section(it));
        pdf::write(&self.title, self.paper, &layout.finish(&self.title))
    }

    fn last_section(&mut self) -> &mut Section {
        if self.sections.is_empty() {
            self.section("", 1);
        }
        let last = self.sections.len() - 1;
        &mut self.sections[last]
    }

    /// All that is set in regular type, and all that is set in bold.
    fn texts(&self) -> (Vec<&str>, Vec<&str>) {
        let (mut regular, mut bold) = (vec![layout::OWN_TEXT, &self.title], Vec::new());
        for section in &self.sections {
            bold.push(section.heading.as_str());
            for block in &section.blocks {
                match block {
                    Block::Paragraph(text) => regular.push(text),
                    Block::Figures(figures) => {
                        regular.extend(figures.iter().flat_map(Figure::regular_texts));
                        bold.extend(figures.iter().map(|it| it.title.as_str()));
                    }
                }
            }
        }
        (regular, bold)
    }
}
