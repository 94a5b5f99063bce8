//! "Is it alive?", trying a group out, and what the solver does for the count and for books.

use std::fs;

use dipan_session::{Export, InitialGame, SessionError};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::common::{App, Table, WALLS, two_people};

/// Black has three points in the corner, and lives or dies by B9.
const THREE: &str = "SZ[9]AB[da][ab][bb][cb][db]AW[ea][eb][ac][bc][cc][dc][ec]";
/// Black lives by blocking at E9, and also by dividing the space at B9.
const TWO_WAYS: &str = "SZ[9]AB[ab:fb]AW[ga:gb][ac:gc][fa]";
/// White's seven stones can only ever get a bent four in the corner.
const BENT_FOUR: &str = "(;SZ[9]KM[6.5]RU[Japanese]AB[aa][ba][ea][ab][eb][cc][dc][ec][cd][ae:ie]\
                         AW[da][bb][cb][db][bc][ad][bd][af:if]";

fn start() -> (App, TempDir) {
    let folder = tempdir().unwrap();
    (App::start(folder.path(), InitialGame::LastGame), folder)
}

fn ask(app: &App, x: usize, y: usize) -> Value {
    app.send(json!({"type": "ask_about_group", "point": {"x": x, "y": y}})).unwrap();
    app.until(|view| view["group"]["answer"].is_object())
}

fn open_book(text: &str) -> (App, TempDir) {
    let (app, folder) = start();
    let path = folder.path().join("book.sgf");
    fs::write(&path, text).unwrap();
    app.choose("open_problems", &path).unwrap();
    (app, folder)
}

fn answer(app: &App, words: &str) -> Value {
    for word in words.split(' ') {
        app.play(word);
        app.until(|view| view["practice"]["stage"] != "replying");
    }
    app.view()["practice"].take()
}

#[test]
fn a_group_is_asked_about_tried_out_and_the_game_is_untouched() {
    let (app, _folder) = start();
    app.paste(&format!("(;{THREE})"));
    let (text, view) = (app.game_text(), ask(&app, 3, 0));
    let told = &view["group"]["answer"];
    assert_eq!((&told["status"], &told["certainty"]), (&json!("unsettled"), &json!("proved")));
    assert_eq!(told["first_moves"]["white"], json!({"fate": "dies", "point": {"x": 1, "y": 0}}));

    app.play("try_to_save");
    let practice = answer(&app, "A9");
    assert_eq!(
        (&practice["stage"], &practice["reading"]["fate"]),
        (&json!("going_on"), &json!("dies"))
    );
    assert_eq!(answer(&app, "pass")["outcome"], json!({"kind": "lost", "count": 6}));
    assert_eq!(answer(&app, "undo B9")["next_step"]["kind"], "back_to_game");
    let view = app.play("return_to_game");
    assert_eq!(&view["group"]["answer"], told);
    app.play("try_to_kill");
    assert_eq!(answer(&app, "A9")["reading"]["fate"], "lives");
    assert_eq!(answer(&app, "undo B9")["reading"]["fate"], "dies");
    app.play("return_to_game");
    assert_eq!((app.game_text(), app.facts("attempt")), (text, Vec::new()));
    assert_eq!(app.play("G3")["group"], Value::Null);
}

#[test]
fn a_question_needs_a_stone_and_is_advice() {
    let (app, _folder) = start();
    app.new_game(dipan_session::Setup { matches_level: true, ..Default::default() });
    app.play("E5");
    app.until(|view| view["move_number"] == 2);
    let empty = app.view()["stones"].as_str().unwrap().find('.').unwrap();
    let refused = app.send(json!({"type": "ask_about_group", "point": {"x": empty, "y": 0}}));
    assert_eq!(
        (refused, &app.view()["rating"]["void_reason"]),
        (Err(SessionError::NotAllowedNow), &Value::Null)
    );
    assert_eq!(ask(&app, 4, 4)["rating"]["void_reason"], "advice");
}

#[test]
fn taking_the_cross_off_a_dead_stone_tells_why_it_is_dead() {
    let mut table = Table::new(two_people(5));
    let view = table.play(&format!("{WALLS} pass pass xA3"));
    assert_eq!(view["group"]["answer"]["status"], "dead");
    assert!(view["allowed"].as_array().unwrap().contains(&json!("try_to_save")));
    assert_eq!(table.play("xA3")["group"], Value::Null);
}

#[test]
fn bent_four_is_dead_on_the_map_and_in_the_count() {
    let (app, _folder) = start();
    app.paste(&format!("{BENT_FOUR})"));
    app.until(|view| view["map"]["statuses"][3] == "dead");
    app.paste(&format!("{BENT_FOUR};B[];W[])"));
    let count = app.until(|view| view["count"].is_object())["count"].take();
    assert_eq!(
        (count["dead"].as_array().unwrap().len(), &count["outcome"]["winner"]),
        (7, &json!("black"))
    );
}

#[test]
fn a_move_that_the_author_left_out_is_refuted_or_accepted() {
    let (app, _folder) = open_book(&format!("(;{THREE};B[ba]C[Correct])"));
    let practice = answer(&app, "A9");
    assert_eq!(
        practice["reading"],
        json!({"fate": "dies", "certainty": "proved", "is_beside_file": true})
    );
    assert_eq!(practice["stage"], "failed");

    let (app, _folder) = open_book(&format!("(;{TWO_WAYS};B[ea]C[Correct])"));
    assert_eq!(answer(&app, "B9")["reading"]["fate"], "lives");
}

#[test]
fn a_book_without_solutions_opens_prints_and_is_solved_as_one_goes() {
    let (app, _folder) = open_book(&format!("(;{THREE})(;{THREE}PL[W])"));
    let practice = app.view()["practice"].take();
    assert_eq!((&practice["total"], &practice["is_guessed"]), (&json!(2), &json!(false)));
    assert_eq!(answer(&app, "C9")["stage"], "failed");
    assert_eq!(answer(&app, "undo show_solution")["solution"], json!([{"x": 1, "y": 0}]));
    assert_eq!(answer(&app, "B9")["stage"], "solved");
    assert_eq!(answer(&app, "next_exercise")["color"], "white");
    assert_eq!(answer(&app, "B9")["stage"], "solved");
    let book = &app.syllabus()["books"][0];
    assert_eq!(book["done"], 1);
    let sheet = json!({"kind": "sheet", "of": {"kind": "book", "id": book["id"]}, "paper": "a4"});
    let sheet: Export = serde_json::from_value(sheet).unwrap();
    assert!(app.export(sheet).is_ok());
}
