//! A game keeps its rules wherever it goes, and a view leaves out what may not be seen.

use std::fs;

use dipan_rules::Rules;
use dipan_session::{InitialGame, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{ATARI, App, WALLS, two_people};

fn rules_named(name: &str) -> Rules {
    serde_json::from_value(json!(name)).unwrap()
}

#[test]
fn the_rules_outlive_deleting_the_game_and_a_restart() {
    for name in ["aga", "new-zealand", "ing"] {
        let folder = tempdir().unwrap();
        let app =
            App::with_game(folder.path(), Setup { rules: rules_named(name), ..two_people(9) });
        app.play("E5");
        drop(app);
        let app = App::start(folder.path(), InitialGame::LastGame);
        assert_eq!([&app.view()["rules"], &app.view()["next_setup"]["rules"]], [name; 2]);
        let id = app.filtered(json!({}))[0]["id"].take();
        assert_eq!(app.file(json!({"type": "delete", "id": id})).unwrap()["rules"], name);
    }
}

#[test]
fn a_kept_mistake_has_its_games_rules() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), Setup { rules: rules_named("aga"), ..two_people(7) });
    app.play(&format!("{ATARI} A1 D6 review"));
    let mut reviewed = app.until(|view| view["studying"]["mistakes"].is_array());
    let node = reviewed["studying"]["mistakes"][0]["node"].take();
    app.send(json!({"type": "browse", "to": {"kind": "node", "id": node}})).unwrap();
    app.play("keep_mistake");
    let problem = app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    assert_eq!(problem["rules"], "aga");
}

#[test]
fn a_save_with_an_unknown_level_is_set_aside_and_seats_nobody_in_its_place() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    let save = "(;SZ[9]DPV[1]DPB[person]DPW[9d];B[ee])";
    fs::write(folder.path().join("games/later.sgf"), save).unwrap();
    let view = App::start(folder.path(), InitialGame::LastGame).view();
    assert_eq!(
        (&view["notices"][0]["code"], &view["game_number"]),
        (&json!("save_too_new"), &json!(0))
    );
    assert_eq!(fs::read_to_string(view["notices"][0]["path"].as_str().unwrap()).unwrap(), save);
}

#[test]
fn a_fair_game_sends_no_map_and_no_score_before_the_final_count() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(5));
    assert!(app.play(WALLS)["map"].is_object());
    app.change_settings(json!({"fair_game": true}));
    app.play("show_count");
    let looked_at = app.until(|view| view["count"].is_object());
    let count = &looked_at["count"];
    assert_eq!([&looked_at["map"], &count["tallies"], &count["outcome"]], [&Value::Null; 3]);
    assert_eq!([&count["terms"], &count["dead"]], [&json!([]); 2]);
    let counted = app.play("hide_count pass pass");
    assert!(counted["map"].is_object() && counted["count"]["outcome"].is_object());
}
