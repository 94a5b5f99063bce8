//! Places text and figures on pages.

use std::rc::Rc;

use super::figure::Figure;
use super::page::{Page, Paper, Picture, Text};
use super::section::{Block, Section};
use super::shaper::{Line, Shaper};
use super::wrap::is_right_to_left;
use crate::geometry::CELL_SVG_UNITS;

/// The characters that page numbers, lists, code points and a shortened title add to a sheet's own.
pub(super) const CHARACTERS_ADDED_BY_LAYOUT: &str = "0123456789/,…U+ABCDEF";

const PAGE_MARGIN_PT: f32 = 42.0;
/// The distance from the paper's lower edge to the end of the text.
const BOTTOM_MARGIN: f32 = 56.0;
const FOOTER_BASELINE: f32 = 34.0;
const PAGE_NUMBER_WIDTH: f32 = 70.0;
const COLUMN_GAP: f32 = 16.0;
const ROW_GAP: f32 = 14.0;
const PARAGRAPH_GAP: f32 = 8.0;
const PICTURE_GAP: f32 = 3.0;
/// The largest distance between the lines of a board, about 6 mm.
const MAX_CELL_PT: f32 = 18.0;

const HEADING_SIZE: f32 = 16.0;
const PARAGRAPH_SIZE: f32 = 10.5;
const TITLE_SIZE: f32 = 10.0;
const CAPTION_SIZE: f32 = 9.0;
const NOTE_AND_FOOTER_SIZE: f32 = 8.0;
const LINE_HEIGHT_EMS: f32 = 1.35;

/// A piece of a column that a page break never cuts.
enum Strip<'a> {
    Line { line: Rc<Line>, indent: f32, size: f32 },
    Board { figure: &'a Figure, indent: f32, scale: f32 },
    Gap(f32),
}

impl Strip<'_> {
    fn height(&self) -> f32 {
        match self {
            Strip::Line { size, .. } => size * LINE_HEIGHT_EMS,
            Strip::Board { figure, scale, .. } => {
                figure.viewport.height as f32 * scale + 2.0 * PICTURE_GAP
            }
            Strip::Gap(height) => *height,
        }
    }
}

/// Where the next strip goes: the page, and how far down on it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Cursor {
    page: usize,
    y: f32,
}

pub(super) struct Layout<'a> {
    regular: Shaper<'a>,
    bold: Shaper<'a>,
    paper_height: f32,
    /// The width between the margins.
    width: f32,
    bottom: f32,
    pages: Vec<Page<'a>>,
    cursor: Cursor,
    has_body: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn new(paper: Paper, regular: Shaper<'a>, bold: Shaper<'a>) -> Layout<'a> {
        let (paper_width, paper_height) = paper.size();
        Layout {
            regular,
            bold,
            paper_height,
            width: paper_width - 2.0 * PAGE_MARGIN_PT,
            bottom: paper_height - BOTTOM_MARGIN,
            pages: Vec::new(),
            cursor: Cursor { page: 0, y: PAGE_MARGIN_PT },
            has_body: false,
        }
    }

    pub(super) fn add_section(&mut self, section: &'a Section) {
        self.cursor = self.add_page();
        let heading = self.bold.wrap(&section.heading, self.width / HEADING_SIZE);
        self.add_paragraph(heading, HEADING_SIZE);
        self.has_body = false;

        let columns = section.columns as f32;
        let width = (self.width - COLUMN_GAP * (columns - 1.0)) / columns;
        let scale = common_scale(section, width);
        for block in &section.blocks {
            match block {
                Block::Paragraph(text) => {
                    let lines = self.regular.wrap(text, self.width / PARAGRAPH_SIZE);
                    self.add_paragraph(lines, PARAGRAPH_SIZE);
                }
                Block::Figures(figures) => {
                    figures
                        .chunks(section.columns)
                        .for_each(|row| self.add_figure_row(row, width, scale));
                }
            }
        }
    }

    /// Adds a paragraph after all the sections.
    pub(super) fn add_closing_note(&mut self, text: &str) {
        if self.pages.is_empty() {
            self.add_page();
        }
        let lines = self.regular.wrap(text, self.width / CAPTION_SIZE);
        self.add_paragraph(lines, CAPTION_SIZE);
    }

    /// Adds the footers and returns the pages. There is at least one, as PDF requires.
    pub(super) fn finish(mut self, title: &str) -> Vec<Page<'a>> {
        if self.pages.is_empty() {
            self.add_page();
        }
        let title =
            self.regular.shorten(title, (self.width - PAGE_NUMBER_WIDTH) / NOTE_AND_FOOTER_SIZE);
        let (count, baseline) = (self.pages.len(), self.paper_height - FOOTER_BASELINE);
        let text =
            |line, left| Text { line, left, baseline, size: NOTE_AND_FOOTER_SIZE, grey: 0x55 };
        for (index, page) in self.pages.iter_mut().enumerate() {
            let number = self.regular.shape_line(&format!("{} / {count}", index + 1), false);
            let left = PAGE_MARGIN_PT + self.width - number.width * NOTE_AND_FOOTER_SIZE;
            page.texts.extend([text(title.clone(), PAGE_MARGIN_PT), text(number, left)]);
        }
        self.pages
    }

    fn add_page(&mut self) -> Cursor {
        self.pages.push(Page::default());
        Cursor { page: self.pages.len() - 1, y: PAGE_MARGIN_PT }
    }

    fn add_paragraph(&mut self, lines: Vec<Rc<Line>>, size: f32) {
        if !lines.is_empty() {
            let strips = lines.into_iter().map(|line| Strip::Line { line, indent: 0.0, size });
            self.cursor = self.place_strips(strips.collect(), PAGE_MARGIN_PT);
            self.cursor.y += PARAGRAPH_GAP;
            self.has_body = true;
        }
    }

    fn add_figure_row(&mut self, figures: &'a [Figure], width: f32, scale: f32) {
        let titles: Vec<_> = figures
            .iter()
            .map(|figure| self.bold.wrap(&figure.title, width / TITLE_SIZE))
            .collect();
        let title_lines = titles.iter().map(Vec::len).max().unwrap_or_default();
        let mut columns = Vec::new();
        for (figure, title) in figures.iter().zip(titles) {
            // Shorter titles are padded, so that the boards of a row line up.
            let padding =
                (title.len()..title_lines).map(|_| Strip::Gap(TITLE_SIZE * LINE_HEIGHT_EMS));
            let head = padding.chain(centred(title, TITLE_SIZE, width));
            columns.push(head.chain(self.figure_strips(figure, width, scale)).collect::<Vec<_>>());
        }

        let tallest = |strips: usize| {
            let height = |column: &Vec<Strip>| column.iter().take(strips).map(Strip::height).sum();
            columns.iter().map(height).fold(0.0, f32::max)
        };
        // A row that fits whole on the next page moves there, unless that leaves a heading alone.
        // Otherwise only titles and boards are kept together, and captions may run on.
        let whole = tallest(usize::MAX);
        let stays_whole = self.has_body && PAGE_MARGIN_PT + whole <= self.bottom;
        let needed = if stays_whole { whole } else { tallest(title_lines + 1) };
        if self.cursor.y + needed > self.bottom && PAGE_MARGIN_PT + needed <= self.bottom {
            self.cursor = self.add_page();
        }

        let mut end = self.cursor;
        for (index, strips) in columns.into_iter().enumerate() {
            let cursor =
                self.place_strips(strips, PAGE_MARGIN_PT + (width + COLUMN_GAP) * index as f32);
            if cursor > end {
                end = cursor;
            }
        }
        self.cursor = Cursor { y: end.y + ROW_GAP, ..end };
        self.has_body = true;
    }

    /// The strips of a figure's board, notes and caption.
    fn figure_strips(&mut self, figure: &'a Figure, width: f32, scale: f32) -> Vec<Strip<'a>> {
        let scale = scale.min(largest_scale(figure, width));
        let board_width = figure.viewport.width as f32 * scale;
        let mut strips = vec![Strip::Board { figure, indent: (width - board_width) / 2.0, scale }];
        let notes = self.regular.wrap_comma_list(&figure.notes, width / NOTE_AND_FOOTER_SIZE);
        strips.extend(centred(notes, NOTE_AND_FOOTER_SIZE, width));

        let caption = self.regular.wrap(&figure.caption, width / CAPTION_SIZE);
        // The caption is left-aligned, and centred as a block.
        let widest = caption.iter().map(|line| line.width * CAPTION_SIZE).fold(0.0, f32::max);
        let indent = (width - widest) / 2.0;
        strips.extend(caption.into_iter().map(|line| Strip::Line {
            line,
            indent,
            size: CAPTION_SIZE,
        }));
        strips
    }

    /// Stacks the strips from the cursor on, over as many pages as they take, and gives their end.
    fn place_strips(&mut self, strips: Vec<Strip<'a>>, left: f32) -> Cursor {
        let mut cursor = self.cursor;
        for strip in strips {
            let height = strip.height();
            if cursor.y + height > self.bottom {
                let next = Cursor { page: cursor.page + 1, y: PAGE_MARGIN_PT };
                cursor = if next.page < self.pages.len() { next } else { self.add_page() };
            }
            match strip {
                Strip::Line { line, indent, size } => {
                    let (left, baseline) = (left + indent, cursor.y + size);
                    self.pages[cursor.page].texts.push(Text {
                        line,
                        left,
                        baseline,
                        size,
                        grey: 0,
                    });
                }
                Strip::Board { figure, indent, scale } => {
                    self.place_board(figure, cursor, left + indent, scale);
                }
                Strip::Gap(_) => {}
            }
            cursor.y += height;
        }
        cursor
    }

    fn place_board(&mut self, figure: &'a Figure, cursor: Cursor, left: f32, scale: f32) {
        let (page, viewport, top) =
            (&mut self.pages[cursor.page], figure.viewport, cursor.y + PICTURE_GAP);
        let scaled = |length: usize| length as f32 * scale;
        let (width, height) = (scaled(viewport.width), scaled(viewport.height));
        page.pictures.push(Picture { svg: &figure.svg, left, top, width, height });
        for label in &figure.labels {
            let line = self.regular.shape_line(&label.text, is_right_to_left(&label.text));
            let size = scaled(label.size);
            let left = left + scaled(label.center_x - viewport.x) - line.width * size / 2.0;
            let baseline = top + scaled(label.baseline - viewport.y);
            page.texts.push(Text { line, left, baseline, size, grey: label.grey });
        }
    }
}

/// The scale that three in four of a section's figures can have. The others shrink to fit, so
/// that one whole board among corners does not make them all small.
fn common_scale(section: &Section, width: f32) -> f32 {
    let figures = section.blocks.iter().flat_map(|block| match block {
        Block::Figures(figures) => figures.as_slice(),
        Block::Paragraph(_) => &[],
    });
    let mut scales: Vec<f32> = figures.map(|figure| largest_scale(figure, width)).collect();
    scales.sort_by(f32::total_cmp);
    scales.get(scales.len() / 4).copied().unwrap_or_default()
}

fn largest_scale(figure: &Figure, width: f32) -> f32 {
    (width / figure.viewport.width as f32).min(MAX_CELL_PT / CELL_SVG_UNITS as f32)
}

fn centred<'a>(lines: Vec<Rc<Line>>, size: f32, width: f32) -> impl Iterator<Item = Strip<'a>> {
    let indent = move |line: &Line| (width - line.width * size) / 2.0;
    lines.into_iter().map(move |line| Strip::Line { indent: indent(&line), line, size })
}
