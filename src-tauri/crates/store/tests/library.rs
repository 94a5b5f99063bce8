use std::fs;

use dipan_store::{DataFolder, Query, Shelf};
use serde_json::{Value, json};
use tempfile::tempdir;

#[test]
fn further_pages_follow_the_apps_own_changes_and_only_the_first_looks_at_every_file() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    let game = |number| folder.games_path().join(format!("{number:03}.sgf"));
    fs::create_dir(folder.games_path()).unwrap();
    (0..100).for_each(|number| fs::write(game(number), "(;B[aa])").unwrap());
    let page =
        |skip| json!(folder.list(Shelf::Games, &Query { search: String::new(), skip }, None));
    assert_eq!(page(99)["games"][0]["id"], "000.sgf");

    fs::write(game(100), "(;B[aa])").unwrap();
    assert_eq!(page(40)["total"], 100);
    assert_eq!(page(0)["total"], 101);

    folder.move_game(&game(0), Shelf::Trash).unwrap();
    folder.save(game(1), "(;B[aa];W[bb])".into());
    assert_eq!(
        (page(99)["total"].take(), page(99)["games"][0]["id"].take()),
        (json!(100), json!("002.sgf"))
    );
    assert_eq!(page(usize::MAX)["games"][0], Value::Null);
}
