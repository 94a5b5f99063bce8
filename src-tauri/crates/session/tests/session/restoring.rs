//! A restore shows what it will do, asks who is who, can be undone, and carries edits along.

use std::fs;

use dipan_session::{Export, InitialGame, List};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{ATARI, App, any_file_holds, two_people};

fn device() -> (App, TempDir) {
    let folder = tempdir().unwrap();
    (App::start(folder.path(), InitialGame::LastGame), folder)
}

fn exchange(one: &App, other: &App) {
    let backups = [one, other].map(App::backup);
    one.restore_as_self(&backups[1]).unwrap();
    other.restore_as_self(&backups[0]).unwrap();
}

fn open_book(app: &App, folder: &TempDir, sgf: &str) -> Value {
    let file = folder.path().join("book.sgf");
    fs::write(&file, sgf).unwrap();
    app.choose("open_problems", &file).unwrap();
    app.play("return_to_game");
    app.syllabus()["books"][0]["id"].take()
}

#[test]
fn a_sibling_of_the_same_name_stays_another_player() {
    for name in ["", "Kim"] {
        let [(ours, folder), (siblings, _folder)] = [device(), device()];
        for app in [&ours, &siblings] {
            _ = app.player(json!({"type": "rename", "id": app.player_id(), "name": name}));
            app.lose_a_game();
        }
        let plan = ours.preview(&siblings.backup()).unwrap();
        let guest = &plan["players"][0];
        assert_eq!(
            [&guest["is_recognised"], &guest["new_games"], &guest["new_results"]],
            [&json!(false), &json!(1), &json!(1)]
        );
        assert!(!folder.path().join("players").exists(), "a preview writes nothing");

        ours.restore(&siblings.backup(), json!([])).unwrap();
        let cards = ours.roster()["players"].take();
        assert_eq!([&cards[0]["boards"][0]["games"], &cards[1]["boards"][0]["games"]], [1, 1]);
    }
}

#[test]
fn a_player_who_is_left_out_brings_nothing() {
    let [(ours, _folder), (theirs, _other)] = [device(), device()];
    theirs.lose_a_game();
    let before = ours.roster();
    ours.restore(&theirs.backup(), json!([{"kind": "leave_out"}])).unwrap();
    assert_eq!(ours.roster(), before);
}

#[test]
fn undo_parts_two_people_again_even_after_a_restart_and_keeps_what_was_played_since() {
    let [(ours, folder), (siblings, other_folder)] = [device(), device()];
    ours.lose_a_game();
    siblings.lose_a_game();
    siblings.comment(0, "the sibling's");
    open_book(&siblings, &other_folder, "(;SZ[9]AB[aa];W[bb]TE[1])");
    siblings.add_player("Cy");
    let backup = siblings.backup();
    let wrong_answers =
        json!([{"kind": "new_player"}, {"kind": "same_as", "id": ours.player_id()}]);
    ours.restore(&backup, wrong_answers).unwrap();
    ours.lose_a_game();
    assert_eq!((ours.rated_games(), ours.names()), (json!(3), json!(["", "Cy"])));
    drop(ours);

    let ours = App::start(folder.path(), InitialGame::LastGame);
    ours.player(json!({"type": "undo_restore"})).unwrap();
    assert_eq!(
        (ours.rated_games(), ours.names(), ours.list(List::Games, "").len()),
        (json!(2), json!([""]), 2)
    );
    assert_eq!(
        (&ours.syllabus()["books"], &ours.roster()["can_undo_restore"]),
        (&json!([]), &json!(false))
    );
    assert_eq!(ours.preview(&backup).unwrap()["players"][1]["is_recognised"], false);
    assert!(!any_file_holds(folder.path(), "the sibling's"));
}

#[test]
fn undo_puts_back_a_game_that_the_restore_had_changed() {
    let [(one, _folder), (other, _other)] = [device(), device()];
    one.new_game(two_people(9));
    one.play("A1");
    exchange(&one, &other);
    other.play("B2");
    one.restore_as_self(&other.backup()).unwrap();
    assert_eq!(one.view()["move_number"], 2);
    assert_eq!(one.player(json!({"type": "undo_restore"})).unwrap()["move_number"], 1);
}

#[test]
fn a_review_a_new_name_and_comments_all_end_up_in_one_game() {
    let [(one, _folder), (other, _other)] = [device(), device()];
    one.new_game(two_people(7));
    one.play(&format!("{ATARI} A1 D6 resign"));
    one.set_detail("name", "Old name").unwrap();
    exchange(&one, &other);
    one.play("review");
    one.until(|view| view["studying"]["mistakes"].is_array());
    one.comment(1, "First thought.");
    other.comment(1, "Second thought.");
    other.set_detail("name", "New name").unwrap();
    for _ in 0..2 {
        exchange(&one, &other);
        for app in [&one, &other] {
            let text = app.game_text();
            assert_eq!(app.list(List::Games, "").len(), 1);
            assert!(
                text.contains("GN[New name]")
                    && text.contains("C[Second thought.\n\nFirst thought.]"),
                "{text}"
            );
            assert!(app.export(Export::Review).is_ok());
        }
    }
}

#[test]
fn a_book_that_both_devices_have_edited_stays_one_book() {
    let [(one, folder), (other, _other)] = [device(), device()];
    let id = open_book(&one, &folder, "(;SZ[9]AB[aa];W[bb]TE[1])");
    exchange(&one, &other);
    for (app, stone) in [(&one, "cc"), (&other, "dd")] {
        app.paste(&format!("(;SZ[9]AB[{stone}];W[ee]TE[1])"));
        app.play("study >start");
        app.file(json!({"type": "add_to_book", "id": id, "name": "book"})).unwrap();
    }
    other.file(json!({"type": "rename_book", "id": id, "name": "Ladders"})).unwrap();
    exchange(&one, &other);
    for app in [&one, &other] {
        assert_eq!(
            app.syllabus()["books"],
            json!([{"id": id, "name": "Ladders", "done": 0, "total": 3}])
        );
    }
    assert_eq!(one.preview(&other.backup()).unwrap()["books"], 0);
}

#[test]
fn a_backup_gives_back_the_names_that_a_damaged_list_of_players_has_lost() {
    let (app, folder) = device();
    app.add_player("Bo");
    app.lose_a_game();
    let backup = app.backup();
    drop(app);
    fs::write(folder.path().join("players.json"), "{").unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.names(), json!(["", "2"]));
    app.restore(
        &backup,
        json!([{"kind": "new_player"}, {"kind": "same_as", "id": app.player_id()}]),
    )
    .unwrap();
    assert_eq!(app.names(), json!(["", "Bo"]));
}

#[test]
fn names_that_look_the_same_are_one_name_and_an_invisible_one_is_none() {
    let (app, _folder) = device();
    let add = |name: &str| {
        app.player(json!({"type": "add", "name": name})).map(|view| view["player"]["name"].clone())
    };
    assert_eq!(add("Zoe\u{308}").unwrap(), "Zo\u{eb}");
    assert!(add("zo\u{eb}").is_err() && add("\u{200b}").is_err() && add("\u{200d}").is_err());
    assert_eq!(add("\u{202e}Ann").unwrap(), "Ann");
}
