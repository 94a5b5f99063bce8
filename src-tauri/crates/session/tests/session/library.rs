use std::fs;

use dipan_session::{Command, Export, InitialGame, List, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, WALLS, two_people};

fn id_of(app: &App, shelf: List, search: &str) -> Value {
    app.list(shelf, search).remove(0)["id"].take()
}

#[test]
fn games_are_listed_found_renamed_and_resumed_with_or_without_the_index() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste("(;SZ[9]PB[Shusaku]RE[B+2];B[aa])");
    app.host.command(Command::NewGame { setup: two_people(13) }).unwrap();
    let left = app.play("A1 B2 undo");
    let id = id_of(&app, List::Games, "13×13");
    app.host.command(Command::NewGame { setup: two_people(19) }).unwrap();
    app.file(json!({"type": "rename", "id": id, "name": "Tuesday"})).unwrap();
    let games = app.list(List::Games, "");
    assert_eq!(games.len(), 2);
    assert_eq!(app.list(List::Games, "SHUSAKU b+2")[0]["outcome"]["winner"], "black");
    assert_eq!(app.list(List::Games, "tuesday")[0]["outcome"], Value::Null);
    drop(app);

    fs::write(folder.path().join("library.json"), "{ruined").unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.list(List::Games, ""), games);
    assert_eq!(app.file(json!({"type": "resume", "id": id})).unwrap()["stones"], left["stones"]);
    assert_eq!(app.play("redo")["move_number"], 2);
}

#[test]
fn a_deleted_game_can_be_brought_back_even_if_it_was_on_the_board() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    let played = app.play("A1 B2");
    let id = id_of(&app, List::Games, "");
    assert_eq!(app.file(json!({"type": "delete", "id": id})).unwrap()["move_number"], 0);
    assert_eq!((app.list(List::Games, "").len(), id_of(&app, List::Trash, "")), (0, id.clone()));
    app.file(json!({"type": "restore", "id": id})).unwrap();
    assert_eq!(app.file(json!({"type": "resume", "id": id})).unwrap()["stones"], played["stones"]);
}

#[test]
fn an_id_is_never_a_path_and_a_name_never_becomes_one() {
    let folder = tempdir().unwrap();
    let outside = folder.path().join("outside.sgf");
    fs::write(&outside, "(;B[aa])").unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste(r"(;PB[../../x\]]PW[<i>\\李];B[aa])");
    for id in [json!("../outside.sgf"), json!(outside)] {
        let refusal = app.file(json!({"type": "delete", "id": id}));
        assert!(matches!(refusal, Err(SessionError::GameNotFound { .. })));
    }
    assert_eq!(app.export(Export::Game).unwrap().name, "x i 李");
    assert_eq!(app.view()["details"]["white"], r"<i>\李");
}

#[test]
fn all_games_export_as_one_collection_from_which_any_can_be_chosen() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.paste("(;PB[One];B[aa])");
    app.paste("(;PB[Two];B[bb];W[cc])");
    fs::write(app.games()[0].with_file_name("bad.sgf"), "garbage").unwrap();
    let all = String::from_utf8(app.export(Export::AllSaved).unwrap().content).unwrap();
    assert_eq!(app.view()["notices"][0]["problem"]["file"], "bad.sgf");

    assert_eq!(app.paste(&all)["opened"]["games"], 2);
    let game: usize = id_of(&app, List::Collection, "two").as_str().unwrap().parse().unwrap();
    assert_eq!(app.file(json!({"type": "reopen", "game": game})).unwrap()["move_number"], 2);
    assert_eq!(app.games().len(), 3, "both games are found again");
}

#[test]
fn a_guessed_encoding_can_be_overruled() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("old.sgf");
    fs::write(&file, b"(;PB[\xb9\xc5\xc1\xa6];B[aa])").unwrap();
    let app = App::start(&folder.path().join("data"), InitialGame::File(file));
    assert_eq!(app.view()["notices"][0]["warnings"][0]["code"], "guessed_encoding");
    for (encoding, name) in [("windows-1252", "¹ÅÁ¦"), ("gb18030", "古力")] {
        let view = app.file(json!({"type": "reopen", "encoding": encoding})).unwrap();
        assert_eq!((&view["details"]["black"], &view["notices"]), (&json!(name), &json!([])));
    }
    assert_eq!(app.games().len(), 1);
}

#[test]
fn mere_browsing_does_not_rewrite_the_save() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A1 B2");
    fs::remove_file(app.games().remove(0)).unwrap();
    app.play(">start >forward return_to_game");
    assert!(app.games().is_empty());
}

#[test]
fn the_list_tells_who_played_and_is_filtered_by_board_result_and_opponent() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let today = app.lose_a_game()["details"]["date"].take();
    app.new_game(two_people(13));
    app.play("A1");
    app.paste("(;SZ[19]RE[B+R];B[aa])");
    let sides = |filter| -> Value {
        app.filtered(filter).iter().map(|game| game["summary"]["size"][0].clone()).collect()
    };
    assert_eq!(sides(json!({"side": 19})), json!([19]));
    assert_eq!(sides(json!({"result": "won"})), json!([]));
    assert_eq!(sides(json!({"result": "lost"})), json!([9]));
    assert_eq!(sides(json!({"result": "unfinished"})), json!([13]));
    assert_eq!(sides(json!({"opponent": "computer", "side": null})), json!([9]));
    assert_eq!(sides(json!({"opponent": "person"})), json!([19, 13]));
    assert_eq!(app.list(List::Games, "19x19 resigned").len(), 1);
    assert_eq!(app.list(List::Games, "13x13 resignation").len(), 0);
    assert_eq!(sides(json!({"opponent": "person", "side": 9})), json!([]));

    let [lost, both, opened] =
        [9, 13, 19].map(|side| app.filtered(json!({"side": side})).remove(0));
    assert_eq!(
        (&lost["seats"], &lost["own_color"]),
        (&json!(Setup::default().seats), &json!("black"))
    );
    assert_eq!((&both["seats"], &both["own_color"]), (&json!(two_people(13).seats), &Value::Null));
    assert_eq!((&opened["seats"], &opened["day"]), (&Value::Null, &today));
}

#[test]
fn a_thumbnail_is_the_last_positions_map_unless_the_game_is_fair_and_unfinished() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(5));
    let land = app.play(WALLS)["map"]["land"].take();
    let id = id_of(&app, List::Games, "");
    let thumbnail = || app.ask(json!({"type": "thumbnail", "list": "games", "id": id}));
    app.play(">start");
    assert!(land.is_object() && thumbnail() == land);

    app.change_settings(json!({"fair_game": true}));
    assert_eq!(thumbnail(), Value::Null);
    let counted = app.play("return_to_game pass pass accept_count")["map"]["land"].take();
    assert!(counted.is_object() && thumbnail() == counted);
    assert_eq!(
        app.ask(json!({"type": "thumbnail", "list": "games", "id": "../players.json"})),
        json!(null)
    );
}
