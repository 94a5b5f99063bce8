use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::{Diagram, fonts};

/// At this scale a 19×19 board is 14 cm wide at 300 dots an inch.
const PIXELS_PER_SVG_UNIT: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PngError {
    #[error("this system has no font for the numbers; SVG needs none")]
    NoFont,
    #[error("the picture cannot be painted: {0}")]
    Failed(String),
}

impl Diagram {
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let failed = |cause: &dyn std::fmt::Display| PngError::Failed(cause.to_string());
        let fonts = fonts::load_installed().ok_or(PngError::NoFont)?;
        let options = Options { fontdb: fonts.into(), ..Options::default() };
        let tree = Tree::from_str(&self.to_svg(), &options).map_err(|error| failed(&error))?;
        let [width, height] = [tree.size().width(), tree.size().height()]
            .map(|side| (side * PIXELS_PER_SVG_UNIT) as u32);
        let mut pixels = Pixmap::new(width, height).ok_or_else(|| failed(&"it is too large"))?;
        resvg::render(
            &tree,
            Transform::from_scale(PIXELS_PER_SVG_UNIT, PIXELS_PER_SVG_UNIT),
            &mut pixels.as_mut(),
        );
        pixels.encode_png().map_err(|error| failed(&error))
    }
}
