use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo};
use resvg::usvg::{Options, Tree};

use crate::Diagram;

/// A 19×19 board is then 14 cm wide at 300 dots an inch.
const SCALE: f32 = 2.0;
const PLAIN_FONTS: [&str; 7] = [
    "Arial",
    "Helvetica",
    "Roboto",
    "Liberation Sans",
    "Noto Sans",
    "DejaVu Sans",
    "Noto Sans CJK SC",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PngError {
    #[error("this system has no font for the numbers; SVG needs none")]
    NoFont,
    #[error("the picture cannot be painted: {0}")]
    Failed(String),
}

impl Diagram {
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let failed = |cause: &dyn std::fmt::Display| PngError::Failed(cause.to_string());
        let options = Options { fontdb: system_fonts()?.into(), ..Options::default() };
        let tree = Tree::from_str(&self.to_svg(), &options).map_err(|it| failed(&it))?;
        let [width, height] =
            [tree.size().width(), tree.size().height()].map(|it| (it * SCALE) as u32);
        let mut pixels = Pixmap::new(width, height).ok_or_else(|| failed(&"it is too large"))?;
        resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
        pixels.encode_png().map_err(|it| failed(&it))
    }
}

fn system_fonts() -> Result<Database, PngError> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    if fonts.is_empty() {
        // Android's and iOS's, which the library does not look for.
        ["/system/fonts", "/System/Library/Fonts"]
            .into_iter()
            .for_each(|it| fonts.load_fonts_dir(it));
    }
    let families =
        || fonts.faces().flat_map(|face: &FaceInfo| &face.families).map(|it| it.0.as_str());
    let plain = PLAIN_FONTS.into_iter().find(|plain| families().any(|family| family == *plain));
    let family = plain.or_else(|| families().next()).ok_or(PngError::NoFont)?.to_owned();
    fonts.set_sans_serif_family(family);
    Ok(fonts)
}
