//! A teacher's own books.

use std::fs::{self};
use std::path::Path;

use dipan_session::{Export, InitialGame, SessionError};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::App;

const CORNER: &str = "(;SZ[9]AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]C[<b>Live</b>]LB[ba:x]\
                      (;B[aa];W[ba];B[ca];W[ba]LB[ca:y]C[Too late.])(;B[ba]C[That's right!]))";
const UNMARKED: &str = "(;SZ[9]AW[ee];B[cc])";

fn open(app: &App, path: &Path, text: &str) -> Result<Value, SessionError> {
    fs::write(path, text).unwrap();
    app.choose("open_problems", path)
}

/// Each one's name, with how many of how many are solved.
fn shelf(app: &App) -> Value {
    let books = app.syllabus()["books"].take();
    books
        .as_array()
        .unwrap()
        .iter()
        .map(|book| json!([book["name"], book["done"], book["total"]]))
        .collect()
}

fn first_id(app: &App) -> Value {
    app.syllabus()["books"][0]["id"].take()
}

#[test]
fn a_file_stays_as_a_book_with_progress_for_each_player() {
    let (folder, outside) = (tempdir().unwrap(), tempdir().unwrap());
    let app = App::start(folder.path(), InitialGame::LastGame);
    let view =
        open(&app, &outside.path().join("死活 1.sgf"), &[CORNER, UNMARKED].concat()).unwrap();
    assert_eq!(
        (&view["practice"]["comment"], &view["marks"][0]["mark"]["text"]),
        (&json!("<b>Live</b>"), &json!("x"))
    );
    assert_eq!(view["practice"]["is_guessed"], false);
    assert_eq!(app.play("B9 next_exercise")["practice"]["is_guessed"], true);
    drop((app, outside));

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(shelf(&app), json!([["死活 1", 1, 2]]));
    assert_eq!(
        app.file(json!({"type": "open_book", "id": first_id(&app)})).unwrap()["practice"]["index"],
        1
    );
    app.player(json!({"type": "rename", "id": app.player_id(), "name": "Ann"})).unwrap();
    app.add_player("Bo");
    app.file(json!({"type": "rename_book", "id": first_id(&app), "name": "../Week\n2"})).unwrap();
    assert_eq!(shelf(&app), json!([["../Week 2", 0, 2]]));

    let id = first_id(&app);
    app.file(json!({"type": "remove_book", "id": id})).unwrap();
    assert_eq!(app.file(json!({"type": "open_book", "id": id})), Err(SessionError::BookNotFound));
    assert_eq!(fs::read_dir(folder.path().join("books/removed")).unwrap().count(), 1);
}

#[test]
fn a_refutation_ends_with_its_authors_comment_and_labels() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    open(&app, &folder.path().join("a.sgf"), CORNER).unwrap();
    app.play("A9");
    let view = app.until(|view| view["practice"]["stage"] == "failed");
    assert_eq!(
        (&view["move_number"], &view["practice"]["comment"]),
        (&json!(4), &json!("Too late."))
    );
    assert_eq!(
        view["marks"],
        json!([{"point": {"x": 2, "y": 0}, "mark": {"kind": "label", "text": "y"}}])
    );
}

#[test]
fn a_wrong_move_says_what_the_file_has_against_it() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let sgf = "(;SZ[9]AW[ee]C[Live.FORCE](;B[aa];W[ba])(;B[ba])(;B[ca]C[RIGHT]))";
    open(&app, &folder.path().join("a.sgf"), sgf).unwrap();
    for (played, refutation) in [("A9", "shown"), ("B9", "missing"), ("D9", "not_in_file")] {
        app.play(played);
        let practice = app.until(|view| view["practice"]["stage"] == "failed")["practice"].take();
        assert_eq!([&practice["refutation"], &practice["comment"]], [refutation, "Live."]);
        app.play("undo");
    }
}

#[test]
fn stones_that_are_set_up_in_a_solution_appear_and_the_pupil_goes_on() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let sgf = "(;SZ[9]AW[ee];B[aa];AB[ca]AW[da];B[fa];W[ga];B[ha]C[Correct];W[ia];B[ib])";
    open(&app, &folder.path().join("a.sgf"), sgf).unwrap();
    assert_eq!(app.play("A9")["practice"]["stage"], "going_on");
    let on_a_stone = app.send(json!({"type": "play", "point": {"x": 3, "y": 0}}));
    assert!(matches!(on_a_stone, Err(SessionError::IllegalMove { .. })));
    app.play("F9");
    app.until(|view| view["practice"]["stage"] == "going_on");
    app.play("H9");
    assert_eq!(app.until(|view| view["practice"]["stage"] == "solved")["move_number"], 6);
}

#[test]
fn the_same_stones_on_two_boards_are_two_problems() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    open(&app, &folder.path().join("a.sgf"), "(;SZ[9]AW[ee];B[cc]TE[1])").unwrap();
    app.play("C7 return_to_game");
    app.paste("(;SZ[19]AW[ee];B[cc]TE[1])");
    app.play("study");
    app.file(json!({"type": "add_to_book", "id": first_id(&app), "name": "a"})).unwrap();
    assert_eq!(shelf(&app), json!([["a", 1, 2]]));
}

#[test]
fn a_book_that_is_stored_under_keys_without_a_size_keeps_its_progress() {
    let folder = tempdir().unwrap();
    let books = folder.path().join("books");
    fs::create_dir(&books).unwrap();
    fs::write(books.join("b.sgf"), "(;AB[cc];B[aa])(;AB[cc];W[aa])").unwrap();
    let keys = ["96a573e9b48216e8B", "96a573e9b48216e8W"];
    let list = json!({"format": 1, "name": "Old", "problems": keys});
    fs::write(books.join("b.json"), list.to_string()).unwrap();
    let progress = json!({"format": 1, "solved": [keys[0]]});
    fs::write(folder.path().join("progress.json"), progress.to_string()).unwrap();

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(shelf(&app), json!([["Old", 1, 2]]));
    let view = app.file(json!({"type": "open_book", "id": first_id(&app)})).unwrap();
    assert_eq!(view["practice"]["index"], 1);
    app.play("A19");
    assert_eq!(shelf(&app), json!([["Old", 2, 2]]));
}

#[test]
fn a_description_that_is_newer_or_damaged_is_set_aside_and_the_book_opens() {
    for description in [r#"{"format": 2, "name": "Later"}"#, r#"{"format": 1, "name": "Cu"#] {
        let folder = tempdir().unwrap();
        let books = folder.path().join("books");
        fs::create_dir(&books).unwrap();
        fs::write(books.join("b.sgf"), CORNER).unwrap();
        fs::write(books.join("b.json"), description).unwrap();

        let app = App::start(folder.path(), InitialGame::LastGame);
        assert_eq!(shelf(&app), json!([["b", 0, 1]]));
        app.file(json!({"type": "rename_book", "id": "b", "name": "Now"})).unwrap();
        assert_eq!(shelf(&app), json!([["Now", 0, 1]]));
        let kept = fs::read_dir(folder.path().join("set-aside")).unwrap();
        let kept: Vec<_> =
            kept.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        assert_eq!(kept, [description]);
    }
}

#[test]
fn a_folder_is_read_to_any_depth() {
    let (folder, outside) = (tempdir().unwrap(), tempdir().unwrap());
    let deep = outside.path().join("1/2/3/4/5/6");
    fs::create_dir_all(&deep).unwrap();
    fs::write(deep.join("a.sgf"), CORNER).unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.choose("open_problem_folder", outside.path()).unwrap()["practice"]["total"], 1);
}

#[test]
fn an_unusable_file_is_refused_with_its_cause_and_leaves_no_book() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let refusal = |text| json!(open(&app, &folder.path().join("a.sgf"), text).unwrap_err());
    assert_eq!(refusal("")["cause"]["code"], "empty_file");
    assert_eq!(refusal("a letter")["code"], "cannot_open");
    assert_eq!(refusal("(;SZ[9]AB[aa])")["code"], "no_problems_in_file");
    let empty = tempdir().unwrap();
    assert!(matches!(
        app.choose("open_problem_folder", empty.path()),
        Err(SessionError::NoProblemsInFile { .. })
    ));
    assert_eq!(shelf(&app), json!([]));
}

#[test]
fn a_folder_is_read_in_the_order_of_its_numbers_and_names_what_it_leaves_out() {
    let (folder, outside) = (tempdir().unwrap(), tempdir().unwrap());
    let problems = outside.path().join("Week 1");
    fs::create_dir(&problems).unwrap();
    for (name, text) in
        [("10.sgf", UNMARKED), ("2.SGF", CORNER), ("3.sgf", ""), ("._2.sgf", ""), ("a.txt", "")]
    {
        fs::write(problems.join(name), text).unwrap();
    }
    let app = App::start(folder.path(), InitialGame::LastGame);
    let view = app.choose("open_problem_folder", &problems).unwrap();
    assert_eq!(
        (&view["practice"]["comment"], shelf(&app)),
        (&json!("<b>Live</b>"), json!([["Week 1", 0, 2]]))
    );
    assert_eq!(
        (view["notices"].as_array().unwrap().len(), &view["notices"][0]["problem"]["file"]),
        (1, &json!("3.sgf"))
    );
}

#[test]
fn a_composed_problem_survives_export_and_backup() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let app = App::start(folder.path(), InitialGame::LastGame);
    let edit = |edit: Value| app.send(json!({"type": "edit", "edit": edit})).unwrap();
    let add = json!({"type": "add_to_book", "id": null, "name": "Mine"});
    app.paste("(;SZ[9])");
    app.play("study");
    edit(json!({"kind": "stone", "point": {"x": 0, "y": 0}, "color": "white"}));
    edit(json!({"kind": "stone", "point": {"x": 1, "y": 0}, "color": "black"}));
    edit(json!({"kind": "to_move", "color": "black"}));
    app.play("E5 A8");
    assert_eq!(app.file(add.clone()), Err(SessionError::NoRightLine));
    assert_eq!(
        edit(json!({"kind": "verdict", "is_right": false}))["studying"]["is_right_line"],
        false
    );
    app.play(">start A8");
    edit(json!({"kind": "verdict", "is_right": true}));
    app.file(add).unwrap();
    app.file(json!({"type": "add_to_book", "id": first_id(&app), "name": "Mine"})).unwrap();
    assert_eq!(shelf(&app), json!([["Mine", 0, 1]]));

    let id = first_id(&app).as_str().unwrap().to_owned();
    let sgf = String::from_utf8(app.export(Export::Book { id }).unwrap().content).unwrap();
    let backup = other.path().join("all.dipan");
    app.export(Export::Backup { player: None, with_removed: false })
        .unwrap()
        .write(&backup)
        .unwrap();
    let pupil = App::start(&other.path().join("data"), InitialGame::LastGame);
    pupil.restore(&std::fs::read(&backup).unwrap(), json!([])).unwrap();
    assert_eq!(shelf(&pupil), json!([["Mine", 0, 1]]));
    open(&pupil, &other.path().join("Mine.sgf"), &sgf).unwrap();
    assert_eq!(pupil.play("A8")["practice"]["stage"], "solved");
    assert_eq!(shelf(&pupil), json!([["Mine", 1, 1]]));
}
