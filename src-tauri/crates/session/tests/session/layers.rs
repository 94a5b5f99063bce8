//! No circle of imports: a module uses only those that `lib.rs` declares before it.

use std::fs;
use std::path::{Path, PathBuf};

fn files_of(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_of(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn each_module_uses_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let declared = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let layers: Vec<_> = declared.collect();
    let mut imports = 0;
    for (depth, layer) in layers.iter().enumerate() {
        for file in files_of(&source.join(layer)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = path.split([':', ';']).next().unwrap();
                assert!(layers[..=depth].contains(&used), "{} uses {used}", file.display());
                imports += 1;
            }
        }
    }
    assert!(imports > 100);
}
