use crate::Diagram;
use crate::geometry::Viewport;
use crate::grid::CoordinateSides;
use crate::label::Label;

/// Coordinates are larger in print, so that they can be read beside a whole board half a page wide.
const COORDINATE_FONT_SIZE: usize = 19;

/// A diagram as drawn for print, and the text that goes with it.
pub(super) struct Figure {
    pub(super) title: String,
    pub(super) viewport: Viewport,
    /// The drawing without its labels, since the SVG renderer would shape each anew and print boxes
    /// for missing letters.
    pub(super) svg: String,
    pub(super) labels: Vec<Label>,
    pub(super) notes: Vec<String>,
    pub(super) caption: String,
}

impl Figure {
    pub(super) fn new(diagram: &Diagram, title: &str, caption: &str, columns: usize) -> Figure {
        let coordinates = match columns {
            ..=2 => CoordinateSides::AllAround,
            _ if diagram.notes_need_coordinates() => CoordinateSides::RightAndBelow,
            _ => CoordinateSides::Nowhere,
        };
        let viewport = diagram.viewport(coordinates);
        let parts = diagram.parts(coordinates, COORDINATE_FONT_SIZE).into_iter();
        let (shapes, labels): (Vec<_>, Vec<_>) =
            parts.map(|part| (part.shapes, part.label)).unzip();
        Figure {
            title: title.to_owned(),
            viewport,
            svg: diagram.svg_document(viewport, shapes.into_iter()),
            labels: labels.into_iter().flatten().collect(),
            notes: diagram.notes(),
            caption: caption.to_owned(),
        }
    }

    pub(super) fn regular_weight_texts(&self) -> impl Iterator<Item = &str> {
        let labels = self.labels.iter().map(|label| &label.text);
        labels.chain(&self.notes).chain([&self.caption]).map(String::as_str)
    }
}
