//! Pages of diagrams and text. `families` and `typeface` pick the fonts, `shaper` and `wrap` make
//! lines of the text, `layout` places lines and figures on pages, and `pdf` writes those.

mod error;
mod families;
mod figure;
mod layout;
mod page;
mod pdf;
mod section;
mod shaper;
mod typeface;
mod wrap;

use crate::{Diagram, fonts};
pub use error::PdfError;
use figure::Figure;
use layout::Layout;
pub use page::Paper;
use section::{Block, Section};
use shaper::Shaper;
use typeface::{FontSet, Weight};

/// The note on letters that no font has names at most this many.
const MOST_MISSING_LETTERS_LISTED: usize = 12;

/// A document to print. What is added before the first section gets one column and no heading.
pub struct Sheet {
    title: String,
    paper: Paper,
    sections: Vec<Section>,
    language_tag: &'static str,
    missing_letters_note: String,
}

impl Sheet {
    /// An empty sheet with `title` in the footer of every page.
    pub fn new(title: &str, paper: Paper) -> Sheet {
        Sheet {
            title: title.to_owned(),
            paper,
            sections: Vec::new(),
            language_tag: "",
            missing_letters_note: String::new(),
        }
    }

    /// Sets the reader's language, which helps to choose the forms of Han characters. The note ends
    /// a sheet that has letters which no font can show, and their code points follow it.
    pub fn in_language(self, language_tag: &'static str, missing_letters_note: String) -> Sheet {
        Sheet { language_tag, missing_letters_note, ..self }
    }

    /// Starts a new page with this heading, which may be empty, and with figures in 1 to 4 columns.
    pub fn start_section(&mut self, heading: &str, columns: usize) {
        let (heading, columns) = (heading.to_owned(), columns.clamp(1, 4));
        self.sections.push(Section { heading, columns, blocks: Vec::new() });
    }

    pub fn add_paragraph(&mut self, text: &str) {
        self.last_or_new_section().blocks.push(Block::Paragraph(text.to_owned()));
    }

    /// Adds a diagram with a bold title above it and a caption of any length beneath.
    pub fn add_figure(&mut self, diagram: &Diagram, title: &str, caption: &str) {
        let Section { columns, blocks, .. } = self.last_or_new_section();
        let figure = Figure::new(diagram, title, caption, *columns);
        match blocks.last_mut() {
            Some(Block::Figures(figures)) => figures.push(figure),
            _ => blocks.push(Block::Figures(vec![figure])),
        }
    }

    pub fn to_pdf(&self) -> Result<Vec<u8>, PdfError> {
        let installed = fonts::load_installed().unwrap_or_default();
        let (mut regular, bold) = self.regular_and_bold_texts();
        let preferred =
            families::preferred(regular.iter().chain(&bold).copied(), self.language_tag);
        regular.push(&self.missing_letters_note);
        let regular = FontSet::covering(&regular, Weight::Regular, &preferred, &installed)?;
        let bold = FontSet::covering(&bold, Weight::Bold, &preferred, &installed)?;
        let mut layout = Layout::new(self.paper, Shaper::new(&regular)?, Shaper::new(&bold)?);
        self.sections.iter().for_each(|section| layout.add_section(section));
        let missing = regular.missing.union(&bold.missing).take(MOST_MISSING_LETTERS_LISTED);
        let codes: Vec<_> = missing.map(|&letter| format!("U+{:04X}", u32::from(letter))).collect();
        if !codes.is_empty() {
            layout.add_closing_note(&format!("{} {}", self.missing_letters_note, codes.join(", ")));
        }
        pdf::write(&self.title, self.paper, &layout.finish(&self.title))
    }

    fn last_or_new_section(&mut self) -> &mut Section {
        if self.sections.is_empty() {
            self.start_section("", 1);
        }
        let last = self.sections.len() - 1;
        &mut self.sections[last]
    }

    /// The texts that are set in regular type, and those in bold.
    fn regular_and_bold_texts(&self) -> (Vec<&str>, Vec<&str>) {
        let (mut regular, mut bold) =
            (vec![layout::CHARACTERS_ADDED_BY_LAYOUT, &self.title], Vec::new());
        for section in &self.sections {
            bold.push(section.heading.as_str());
            for block in &section.blocks {
                match block {
                    Block::Paragraph(text) => regular.push(text),
                    Block::Figures(figures) => {
                        regular.extend(figures.iter().flat_map(Figure::regular_weight_texts));
                        bold.extend(figures.iter().map(|figure| figure.title.as_str()));
                    }
                }
            }
        }
        (regular, bold)
    }
}
