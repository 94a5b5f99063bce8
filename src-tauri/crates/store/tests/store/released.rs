use std::fs;

use dipan_store::StoredSettings;

#[test]
fn every_releases_settings_keep_their_values() {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/releases"));
    let folders = releases.unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    let mut checked = 0;
    for path in folders.map(|folder| folder.join("data/settings.json")) {
        assert!(StoredSettings::check(&path).is_ok());
        let stored = || StoredSettings::parse(&fs::read(&path).unwrap()).unwrap();
        let today = stored().settings().entries();
        for (key, value) in stored().0.iter().filter(|(key, _)| *key != "format") {
            // The front end writes 2 for 2.0.
            let is_same_number = value.is_number() && today[key].as_f64() == value.as_f64();
            assert!(today[key] == *value || is_same_number, "{key}");
            checked += 1;
        }
    }
    assert!(checked >= 30);
}
