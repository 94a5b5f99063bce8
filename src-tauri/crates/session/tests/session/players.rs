//! Several players on one device.

use std::fs;
use std::path::Path;

use dipan_rules::TimeControl;
use dipan_session::{InitialGame, List, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, two_people};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/releases/05453ab/data");

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path() {
            path if path.is_dir() => copy_folder(&path, &to.join(entry.file_name())),
            path => _ = fs::copy(path, to.join(entry.file_name())).unwrap(),
        }
    }
}

/// Ann is Black and the current player, and Bo is White.
fn ann_against_bo(folder: &Path) -> (App, Value, Value) {
    let app = App::start(folder, InitialGame::LastGame);
    let bo = app.add_player("Bo]\\");
    let ann = app.add_player("Ann");
    let setup = Setup::default();
    app.player(json!({"type": "play_with", "id": bo, "setup": setup, "color": "black"})).unwrap();
    (app, ann, bo)
}

#[test]
fn what_format_1_stored_becomes_the_first_players() {
    let folder = tempdir().unwrap();
    copy_folder(RELEASED.as_ref(), folder.path());
    // The latest game may be the room's, which would open a port.
    fs::write(folder.path().join("current-game.txt"), "2026-12-26_115411209_cc34.sgf").unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let (first, view) = (app.player_id(), app.view());
    assert_eq!((&view["player"]["name"], &view["player"]["is_alone"]), (&json!(""), &json!(true)));
    let card = app.roster()["players"][0].take();
    let counts = ["games", "lessons_done", "problems_solved"].map(|key| card[key].clone());
    assert_eq!(counts, [16, 1, 1]);
    assert_eq!((&card["boards"][0]["size"], &card["boards"][0]["games"]), (&json!(9), &json!(1)));
    assert_eq!(card["boards"][0]["history"][0]["rank"], card["boards"][0]["rank"]);

    app.add_player("Bo");
    assert_eq!((app.list(List::Games, ""), app.list(List::Trash, "")), (vec![], vec![]));
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    let back = app.switch_to(&first);
    assert_eq!((&back["stones"], &back["notices"]), (&view["stones"], &json!([])));
    assert_eq!((app.roster()["players"][0].take(), app.list(List::Trash, "").len()), (card, 1));
    let mistakes = app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    assert_eq!(mistakes["practice"]["total"], 3);
    assert!(!folder.path().join("progress.json").exists(), "the totals have become facts");
}

#[test]
fn each_player_has_their_own_game_rank_and_progress() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let first = app.player_id();
    app.declare_kyu(5);
    app.lose_a_game();
    app.player(json!({"type": "see_map"})).unwrap();
    app.new_game(Setup { clock: Some(TimeControl::Absolute { main: 600 }), ..two_people(9) });
    let left = app.play("A1 B2");
    app.solve_second_lesson();

    let fresh = app.player(json!({"type": "add", "name": "  Bo   Li "})).unwrap();
    let bo = app.player_id();
    assert_eq!(
        fresh["player"],
        json!({"id": bo, "name": "Bo Li", "is_alone": false, "needs_map_explained": true, "has_declared_experience": false})
    );
    assert_eq!(
        (&fresh["game_number"], &fresh["player"]["has_declared_experience"]),
        (&json!(0), &json!(false))
    );
    assert_eq!(
        (&fresh["practice"], app.syllabus()["lessons"][1]["is_done"].take()),
        (&Value::Null, json!(false))
    );
    app.new_game(two_people(13));
    app.play("C3");
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!((app.player_id(), app.list(List::Games, "").len()), (bo, 1));
    let back = app.switch_to(&first);
    assert_eq!((&back["stones"], &back["phase"]), (&left["stones"], &json!("paused")));
    assert_eq!(
        (&back["player"]["has_declared_experience"], &back["player"]["needs_map_explained"]),
        (&json!(true), &json!(false))
    );
    let cards = app.roster()["players"].take();
    let of_both = |key: &str| [0, 1].map(|place| cards[place][key].clone());
    assert_eq!(of_both("games"), [2, 1]);
    assert_eq!(of_both("lessons_done"), [1, 0]);
    assert_eq!(of_both("recent").map(|list| list.as_array().unwrap().len()), [1, 0]);
    assert_eq!(of_both("boards").map(|list| list.as_array().unwrap().len()), [1, 0]);
}

#[test]
fn a_result_shows_what_it_did_to_the_rank_and_undo_leaves_it_in_the_history() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    app.declare_kyu(5);
    let first_rank = app.roster()["players"][0]["first_rank"].take();
    let change = app.lose_a_game()["rating"]["rank_change"].take();
    assert_eq!((&change["before"], &change["steps"]), (&first_rank, &json!(-5)));
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.view()["rating"]["rank_change"], change);
    let board = || app.roster()["players"][0]["boards"][0].clone();
    let history = board()["history"].take();
    assert_eq!([&history[0]["rank"], &history[1]["rank"]], [&change["before"], &change["after"]]);
    assert_eq!(history[1]["day"], app.view()["details"]["date"]);
    let levels = json!(dipan_session::LevelInfo::ladder());
    let level = &levels[history[1]["steps"].as_u64().unwrap() as usize];
    assert_eq!(
        (&level["level"], &level["rank"]),
        (&app.view()["rating"]["next_level"], &board()["rank"])
    );

    app.play("undo");
    assert_eq!(board()["history"], history);
    app.play("return_to_game");
    assert_eq!(board()["history"], history);
}

#[test]
fn a_game_between_two_players_is_in_both_lists_and_either_plays_it_on() {
    let folder = tempdir().unwrap();
    let (app, ann, bo) = ann_against_bo(folder.path());
    let view = app.play("A1 B2");
    assert_eq!(
        (&view["details"]["black"], &view["details"]["white"]),
        (&json!("Ann"), &json!("Bo]\\"))
    );
    assert!(view["rating"]["state"].is_null() && !app.game_text().contains("DPID"));
    assert_eq!(app.switch_to(&bo)["stones"], view["stones"]);
    app.play("resign");
    assert_eq!(app.filtered(json!({"result": "won"}))[0]["own_color"], "white");

    assert_eq!(app.switch_to(&ann)["outcome"]["winner"], "white");
    let id = app.filtered(json!({"result": "lost", "opponent": "person"}))[0]["id"].take();
    app.new_game(two_people(9));
    app.file(json!({"type": "rename", "id": id, "name": "Final"})).unwrap();
    app.file(json!({"type": "delete", "id": id})).unwrap();
    app.switch_to(&bo);
    assert_eq!((app.list(List::Games, "final").len(), app.list(List::Trash, "").len()), (1, 0));

    app.play("undo C3 D4");
    app.switch_to(&ann);
    assert_eq!(app.list(List::Games, "").len(), 0, "a deleted copy is not written again");
    app.file(json!({"type": "restore", "id": id})).unwrap();
    app.file(json!({"type": "resume", "id": id})).unwrap();
    app.play("undo E5");
    app.switch_to(&bo);
    let text = app.game_text();
    assert!(["RE[W+R]", "[cg]", "[ee]"].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_shared_game_that_was_never_begun_leaves_no_file() {
    let folder = tempdir().unwrap();
    let (app, _, bo) = ann_against_bo(folder.path());
    app.new_game(two_people(9));
    app.switch_to(&bo);
    assert_eq!(app.games().len(), 0);
}

#[test]
fn a_removal_can_be_undone_after_a_restart_even_if_the_name_has_been_taken() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let first = app.player_id();
    assert_eq!(app.player(json!({"type": "remove", "id": first})), Err(SessionError::LastPlayer));
    let bo = app.add_player("Bo");
    app.new_game(two_people(9));
    let left = app.play("A1");
    let view = app.player(json!({"type": "remove", "id": bo})).unwrap();
    assert_eq!((&view["player"]["id"], &view["player"]["is_alone"]), (&first, &json!(true)));
    assert_eq!(app.player(json!({"type": "switch", "id": bo})), Err(SessionError::PlayerNotFound));
    app.player(json!({"type": "rename", "id": first, "name": "bo"})).unwrap();
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.roster()["removed"], json!([{"id": bo, "name": "Bo"}]));
    app.player(json!({"type": "restore", "id": bo})).unwrap();
    assert_eq!(app.names(), json!(["bo", "Bo 2"]));
    assert_eq!(app.switch_to(&bo)["stones"], left["stones"]);
}

#[test]
fn bad_names_and_ids_are_refused_and_a_name_is_never_a_path() {
    let folder = tempdir().unwrap();
    let app = App::start(&folder.path().join("data"), InitialGame::LastGame);
    let add = |name: &str| app.player(json!({"type": "add", "name": name})).map(drop);
    for name in ["", " \t", "a\0b", &"棋".repeat(41)] {
        assert_eq!(add(name), Err(SessionError::BadPlayerName { limit: 40 }), "{name}");
    }
    add("../../Änne").unwrap();
    assert_eq!(add("../../äNNE"), Err(SessionError::PlayerNameTaken { name: "../../Änne".into() }));
    app.declare_kyu(9);
    for kind in ["switch", "remove", "restore"] {
        assert_eq!(
            app.player(json!({"type": kind, "id": ".."})),
            Err(SessionError::PlayerNotFound)
        );
    }
    (2..250).for_each(|number| add(&number.to_string()).unwrap());
    assert_eq!(add("One more"), Err(SessionError::TooManyPlayers { limit: 250 }));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_unusable_list_of_players_is_set_aside_and_everyone_keeps_their_games() {
    let no_players = r#"{"current": "1", "players": []}"#;
    for (text, code) in [
        ("{\"play", "players_damaged"),
        (no_players, "players_damaged"),
        (r#"{"format": 2}"#, "players_too_new"),
    ] {
        let folder = tempdir().unwrap();
        let app = App::start(folder.path(), InitialGame::LastGame);
        let bo = app.add_player("Bo");
        app.new_game(two_people(9));
        let left = app.play("A1");
        drop(app);
        fs::write(folder.path().join("players.json"), text).unwrap();

        let app = App::start(folder.path(), InitialGame::LastGame);
        let notice = app.view()["notices"][0].take();
        assert_eq!(notice["code"], code);
        assert_eq!(fs::read_to_string(notice["path"].as_str().unwrap()).unwrap(), text);
        assert_eq!(app.switch_to(&bo)["stones"], left["stones"]);
    }
}

#[test]
fn a_second_process_changes_no_player_until_the_folder_is_its_own() {
    let folder = tempdir().unwrap();
    let first = App::start(folder.path(), InitialGame::LastGame);
    let second = App::start(folder.path(), InitialGame::LastGame);
    let refusal = second.player(json!({"type": "add", "name": "Cy"}));
    assert!(matches!(refusal, Err(SessionError::CannotSave { .. })));
    second.declare_kyu(9);
    first.add_player("Bo");
    drop(first);

    second.add_player("Cy");
    assert_eq!(second.names(), json!(["", "Bo", "Cy"]));
    let cards = second.roster()["players"].take();
    assert_eq!([0, 1].map(|place| cards[place]["first_rank"].is_null()), [false, true]);
}
