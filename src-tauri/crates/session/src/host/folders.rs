//! The user's own folders.

use std::path::{Path, PathBuf};

/// The files with one of the extensions, down to that depth. `2.sgf` comes before `10.sgf`. Hidden
/// files are passed over, such as those that macOS adds. A folder that cannot be looked into is
/// given like a file, so that opening it tells why.
pub(super) fn files_in(
    folder: &Path,
    deepest: usize,
    extensions: &[&str],
) -> impl Iterator<Item = PathBuf> {
    let walk = walkdir::WalkDir::new(folder).max_depth(deepest);
    let walk = walk.sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    let shown = walk
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b"."));
    let is_wanted = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)) && path.is_file()
    };
    shown.filter_map(move |entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(is_wanted),
        Err(error) => error.path().map(Path::to_owned),
    })
}
