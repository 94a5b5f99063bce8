//! The system's fonts, for PNG and PDF.

use resvg::usvg::fontdb::{Database, FaceInfo};

/// The best first.
pub(crate) const PLAIN: [&str; 7] = [
    "Arial",
    "Helvetica",
    "Roboto",
    "Liberation Sans",
    "Noto Sans",
    "DejaVu Sans",
    "Noto Sans CJK SC",
];

/// With a plain family as `sans-serif`. `None` if the system has no font at all.
pub(crate) fn installed() -> Option<Database> {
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
    let plain = PLAIN.into_iter().find(|plain| families().any(|family| family == *plain));
    let family = plain.or_else(|| families().next())?.to_owned();
    fonts.set_sans_serif_family(family);
    Some(fonts)
}
