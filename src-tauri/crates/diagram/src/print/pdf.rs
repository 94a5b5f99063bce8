//! Writes laid out pages as PDF.

use krilla::Document;
use krilla::color::luma;
use krilla::error::KrillaError;
use krilla::geom::{Point, Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::usvg::{Options, Tree};

use super::error::PdfError;
use super::page::{Page, Paper, Picture, Text};
use super::typeface::is_bidi_control;

pub(super) fn write(title: &str, paper: Paper, pages: &[Page]) -> Result<Vec<u8>, PdfError> {
    let (width, height) = paper.size();
    let mut document = Document::new();
    // The title also goes into XML metadata, which cannot represent these characters.
    let title = title.replace(
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    let title = title.replace(is_bidi_control, "");
    document.set_metadata(Metadata::new().title(title).creator("Dipan".to_owned()));
    for Page { pictures, texts } in pages {
        let mut page = document.start_page_with(PageSettings::new(size(width, height)?));
        let mut surface = page.surface();
        pictures.iter().try_for_each(|picture| draw_picture(&mut surface, picture))?;
        texts.iter().for_each(|text| draw_text(&mut surface, text));
    }
    document.finish().map_err(|error| match error {
        KrillaError::Font(_, cause) => {
            PdfError::Failed(format!("a font cannot be embedded: {cause}"))
        }
        other => PdfError::Failed(format!("{other:?}")),
    })
}

fn size(width: f32, height: f32) -> Result<Size, PdfError> {
    Size::from_wh(width, height).ok_or_else(|| PdfError::Failed("a picture is empty".to_owned()))
}

fn draw_picture(surface: &mut Surface, picture: &Picture) -> Result<(), PdfError> {
    let tree = Tree::from_str(picture.svg, &Options::default());
    let tree = tree.map_err(|error| PdfError::Failed(error.to_string()))?;
    let size = size(picture.width, picture.height)?;
    surface.push_transform(&Transform::from_translate(picture.left, picture.top));
    let drawn = surface.draw_svg(&tree, size, SvgSettings::default());
    surface.pop();
    drawn.ok_or_else(|| PdfError::Failed("a diagram cannot be drawn".to_owned()))
}

fn draw_text(surface: &mut Surface, text: &Text) {
    surface.set_fill(Some(Fill { paint: luma::Color::new(text.grey).into(), ..Fill::default() }));
    let mut start = Point::from_xy(text.left, text.baseline);
    for run in &text.line.runs {
        surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, text.size, false);
        start.x += run.width * text.size;
    }
}
