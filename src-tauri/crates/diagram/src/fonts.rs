//! The system's fonts, for PNG and PDF.

use resvg::usvg::fontdb::{Database, FaceInfo};

/// Common sans-serif families, in order of preference.
pub(crate) const SANS_SERIF_FAMILIES: [&str; 7] = [
    "Arial",
    "Helvetica",
    "Roboto",
    "Liberation Sans",
    "Noto Sans",
    "DejaVu Sans",
    "Noto Sans CJK SC",
];

/// Loads the system's fonts and picks one as `sans-serif`, or `None` if there are none.
pub(crate) fn load_installed() -> Option<Database> {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    if fonts.is_empty() {
        // fontdb does not look in the font folders of Android and iOS.
        fonts.load_fonts_dir("/system/fonts");
        fonts.load_fonts_dir("/System/Library/Fonts");
    }
    // The iOS app brings a font for Simplified Chinese, and this is where its resources lie.
    if let Ok(program) = std::env::current_exe() {
        fonts.load_fonts_dir(program.with_file_name("assets").join("fonts"));
    }
    let families =
        || fonts.faces().flat_map(|face: &FaceInfo| &face.families).map(|(name, _)| name.as_str());
    let preferred = SANS_SERIF_FAMILIES
        .into_iter()
        .find(|preferred| families().any(|family| family == *preferred));
    let family = preferred.or_else(|| families().next())?.to_owned();
    fonts.set_sans_serif_family(family);
    Some(fonts)
}
