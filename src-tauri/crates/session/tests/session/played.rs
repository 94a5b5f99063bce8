//! Only playing on or an explicit edit changes a game's line, its players or its result.

use dipan_session::{Command, InitialGame, List, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, Table, two_people};

fn edit(app: &App, edit: Value) -> Value {
    app.send(json!({"type": "edit", "edit": edit})).unwrap()
}

#[test]
fn an_undone_move_is_not_exported_listed_or_counted_and_can_be_redone_after_a_restart() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    let view = app.play("A9 B9 C9 undo");
    assert_eq!(
        (app.moves().as_str(), view["map"]["graph"].as_array().unwrap().len()),
        (";B[aa];W[ba])", 3)
    );
    assert_eq!(app.list(List::Games, "")[0]["summary"]["moves"], 2);
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.play("redo");
    assert_eq!(app.moves(), ";B[aa];W[ba];B[ca])");
}

#[test]
fn a_result_typed_first_does_not_keep_a_mistaken_move_in_the_game() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.set_detail("result", "B+3.5").unwrap();
    assert_eq!(app.play("A9 B9 undo C9 D9")["details"]["result"], "B+3.5");
    assert_eq!(app.moves(), ";B[aa];W[ca];B[da])");
}

#[test]
fn an_undone_stone_blocks_no_correction() {
    let mut table = Table::new(two_people(9));
    table.play("A9 B9 C9 undo study");
    let correct = json!({"kind": "correct", "from": {"x": 0, "y": 0}, "to": {"x": 2, "y": 0}});
    table.edit(correct).unwrap();
    table.play("return_to_game");
    assert!(table.moves() == ";B[ca];W[ba])" && table.attempt("redo").is_err());
}

#[test]
fn an_undone_move_with_a_comment_stays_as_a_variation_after_the_games_end() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    edit(&app, json!({"kind": "comment", "node": app.play("A9 B9")["node"], "text": "hm"}));
    app.play("undo");
    assert_eq!(app.moves(), ";B[aa](;DPE[stop])(;W[ba]C[hm]))");
    let text = app.game_text();
    assert_eq!((app.paste(&text)["move_number"].as_u64(), app.game_text()), (Some(1), text));
}

#[test]
fn playing_from_an_earlier_move_of_a_record_makes_a_variation_and_leads_back() {
    for words in [">back >back play_from_here E5 F5", "undo undo E5 F5"] {
        let folder = tempdir().unwrap();
        let app = App::start(folder.path(), InitialGame::LastGame);
        let opened = app.paste("(;SZ[9];B[aa];W[ba];B[ca])");
        assert_eq!(app.play(words)["is_side_line"], true);
        assert_eq!(app.moves(), ";B[aa](;W[ba];B[ca])(;W[ee];B[fe]))");
        assert_eq!(app.play("return_to_game")["stones"], opened["stones"]);
        assert_eq!(app.play("undo redo D9")["is_side_line"], false);
        assert!(app.moves().starts_with(";B[aa](;W[ba];B[ca];W[da])"));
    }
}

#[test]
fn trying_the_computers_move_again_leaves_the_game_and_its_players_alone() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    // White could take three stones at D6, and wastes its move.
    app.play("D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D7 E6 E7 F6 F7 G7 B4 C7 A1 A2 D6 F2");
    app.send(json!({"type": "set_seats", "seats": Setup::default().seats})).unwrap();
    let game = app.view();
    let mut listed = app.list(List::Games, "")[0]["summary"].take();
    listed["is_reviewed"] = true.into();
    app.play("review");
    app.until(|view| view["studying"]["review_progress"].is_null());
    let again = app.play(">back >back try_again D6");
    assert_eq!(again["players"]["white"]["seat"]["kind"], "person");
    assert_eq!(app.list(List::Games, "")[0]["summary"], listed);
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.view()["stones"], again["stones"]);
    let back = app.play("return_to_game");
    assert_eq!((&back["players"], &back["stones"]), (&game["players"], &game["stones"]));
}

#[test]
fn only_the_editor_adds_moves_to_a_game_and_never_for_the_computer() {
    let add_move = json!({"kind": "move", "point": {"x": 0, "y": 8}});
    let mut table = Table::new(two_people(9));
    assert_eq!(table.play("A9 study B9 C9 return_to_game")["move_number"], 1);
    table.play("study");
    table.edit(add_move.clone()).unwrap();
    assert_eq!(table.play("return_to_game")["move_number"], 2);

    let mut table = Table::new(Setup::default());
    let game = table.play("E5");
    table.play("study");
    table.edit(add_move).unwrap();
    assert_eq!(table.view()["is_on_main_line"], false);
    assert_eq!(table.play("return_to_game")["stones"], game["stones"]);
    assert_eq!(table.play("study >forward")["move_number"], 3);
}

#[test]
fn a_game_has_one_result() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.set_detail("result", "W+3.5").unwrap();
    let resigned = app.play("A9 resign");
    assert_eq!(resigned["details"]["result"], "B+R");
    assert_eq!(resigned["recorded_outcome"], Value::Null);
    let typed = app.set_detail("result", "W+T").unwrap();
    assert_eq!(typed["outcome"]["winner"], "white");
    assert_eq!(typed["recorded_outcome"], Value::Null);
}

#[test]
fn deleting_every_move_puts_the_game_in_the_trash() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A9 B9 >back");
    edit(&app, json!({"kind": "delete"}));
    assert_eq!(app.list(List::Trash, "")[0]["summary"]["moves"], 2);
}

#[test]
fn a_file_that_is_opened_again_finds_its_entry_with_the_users_comments() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let text = "(;SZ[9]PB[One];B[aa];W[ba])";
    let open = |app: &App, name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        app.choose("open_record", &path).unwrap()
    };
    open(&app, "game.sgf", text);
    let again = open(&app, "copy.sgf", &text.replace(';', "\r\n;"));
    assert_eq!(again["notices"], json!([]));
    edit(&app, json!({"kind": "comment", "node": again["node"], "text": "mine"}));
    for _ in 0..2 {
        app.host.command(Command::OpenDemo).unwrap();
    }
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    let found = open(&app, "game.sgf", text);
    assert_eq!(
        (&found["comment"], &found["notices"][0]["code"]),
        (&json!("mine"), &json!("opened_own_copy"))
    );
    assert_eq!(app.list(List::Games, "").len(), 2);

    for _ in 0..2 {
        assert_eq!(app.paste(text)["comment"], "", "a pasted game is shown as it was pasted");
    }
    assert_eq!(app.list(List::Games, "").len(), 3);
}

#[test]
fn one_variation_does_not_drop_a_running_review_and_an_edit_of_its_line_does() {
    let mut table = Table::new(two_people(9));
    table.play("A9 B9 C9");
    "review >back E5".split(' ').for_each(|word| table.attempt(word).unwrap());
    assert!(table.view()["studying"]["review_progress"].is_number());
    let correct = json!({"kind": "correct", "from": {"x": 0, "y": 0}, "to": {"x": 5, "y": 0}});
    table.edit(correct).unwrap();
    assert!(table.view()["studying"]["review_progress"].is_null());
}
