use std::fs;

use dipan_store::{DataFolder, Query, Shelf};
use serde_json::{Value, json};
use tempfile::tempdir;

#[test]
fn further_pages_follow_the_apps_own_changes_and_only_the_first_looks_at_every_file() {
    let root = tempdir().unwrap();
    let folder = DataFolder::open(root.path().into(), || {});
    let game = |number| folder.games_folder_path().join(format!("{number:03}.sgf"));
    fs::create_dir(folder.games_folder_path()).unwrap();
    (0..100).for_each(|number| fs::write(game(number), "(;B[aa])").unwrap());
    let page = |skip| {
        json!(folder.list(
            Shelf::Games,
            &Query { search: String::new(), skip },
            Default::default(),
            None
        ))
    };
    assert_eq!(page(99)["games"][0]["id"], "000.sgf");

    fs::write(game(100), "(;B[aa])").unwrap();
    assert_eq!(page(40)["total"], 100);
    assert_eq!(page(0)["total"], 101);

    folder.move_game(&game(0), Shelf::Trash).unwrap();
    folder.watch_game_for_conflicts(&game(1));
    folder.save(game(1), "(;B[aa];W[bb])".into());
    assert_eq!(
        (page(99)["total"].take(), page(99)["games"][0]["id"].take()),
        (json!(100), json!("002.sgf"))
    );
    assert_eq!(page(usize::MAX)["games"][0], Value::Null);
}

#[test]
fn a_first_list_of_many_games_reads_only_its_page_and_a_move_rewrites_no_index() {
    let root = tempdir().unwrap();
    let open = || DataFolder::open(root.path().into(), || {});
    let (folder, index) = (open(), root.path().join("library.json"));
    let game = |number| root.path().join(format!("games/{number:03}.sgf"));
    fs::create_dir(folder.games_folder_path()).unwrap();
    for number in 0..700 {
        fs::write(game(number), if number < 690 { "(;PB[Ann];B[aa])" } else { "(;)" }).unwrap();
    }
    let list = |folder: &DataFolder, search: &str| {
        json!(folder.list(
            Shelf::Games,
            &Query { search: search.into(), skip: 0 },
            Default::default(),
            None
        ))
    };
    let read = || fs::read_to_string(&index).unwrap().matches("Ann").count();
    let first = list(&folder, "");
    assert_eq!(
        (&first["total"], &first["games"][39]["summary"]["moves"]),
        (&json!(690), &json!(1))
    );
    assert!(read() < 100);
    assert_eq!((list(&folder, "ann")["total"].take(), read()), (json!(690), 690));

    folder.watch_game_for_conflicts(&game(1));
    folder.save(game(1), "(;PB[Bob];B[aa];W[bb])".into());
    assert_eq!(list(&folder, "bob")["total"], 1);
    drop(folder);
    assert_eq!((list(&open(), "bob")["total"].take(), read()), (json!(1), 690));
}
