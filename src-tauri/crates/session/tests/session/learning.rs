//! What helps a learner in and around a game: hints, the teaching mode, marks and problem files.

use std::fs::{self};
use std::num::NonZeroU8;

use dipan_engine::Level;
use dipan_rules::ByColor;
use dipan_session::{Command, InitialGame, Seat, SessionError, Setup};
use dipan_store::StoredSettings;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{ATARI, App, Table, two_people};

fn configure(table: &mut Table, settings: Value) {
    table.0.configure(&StoredSettings(settings.as_object().unwrap().clone()).settings());
}

#[test]
fn a_lesson_leaves_the_game_alone() {
    let mut table = Table::new(Setup::default());
    let game = table.play("E5");
    table
        .0
        .apply(Command::Learn { set: dipan_learn::ExerciseSet::Lesson { index: 1 }, index: None })
        .unwrap();
    assert_eq!(table.play("next_exercise")["practice"]["lesson"], "capture");
    assert_eq!(table.attempt("resign"), Err(SessionError::NotAllowedNow));
    let failed = table.play("A1");
    assert_eq!(
        (&failed["practice"]["stage"], &failed["move_number"]),
        (&json!("failed"), &json!(2))
    );
    assert_eq!(table.play("undo show_solution")["practice"]["solution"], json!([{"x": 3, "y": 4}]));
    assert_eq!(table.play("D3")["practice"]["stage"], "solved");
    assert_eq!(table.play("return_to_game")["stones"], game["stones"]);
}

#[test]
fn capture_go_ends_at_its_goal_and_undo_takes_the_capture_back() {
    let mut table = Table::new(Setup { capture_goal: NonZeroU8::new(1), ..two_people(9) });
    assert_eq!(table.play("A2 A1 B1")["outcome"]["winner"], "black");
    let view = table.play("undo");
    assert_eq!((&view["phase"], &view["move_number"]), (&json!("playing"), &json!(2)));
}

#[test]
fn the_teacher_asks_about_stones_that_it_could_take() {
    let mut table = Table::new(two_people(7));
    table.play(ATARI);
    let seats = ByColor { black: Seat::Person, white: Seat::Computer { level: Level::Teacher } };
    table.0.apply(Command::SetSeats { seats }).unwrap();
    table.think();
    let remark = table.view()["playing"]["remark"].take();
    assert!(remark.as_str().unwrap().ends_with("Are your stones at the top safe?"), "{remark}");
}

#[test]
fn hints_come_on_request_and_a_game_with_them_does_not_count() {
    let mut table = Table::new(two_people(7));
    assert_eq!(table.play(ATARI)["hints"], Value::Null);
    let hints = table.play("show_hints")["hints"]["moves"].take();
    assert!(
        hints[0]["variation"][0] == json!({"x": 3, "y": 1}) && hints.as_array().unwrap().len() <= 3
    );
    let view = table.view();
    assert_eq!(view["hints"]["zone"], "top");
    assert_eq!(view["hints"]["stake"]["text"], "Black’s 3 marked stones at the top are in atari.");
    assert!(view["hints"]["stake"]["meanings"][0].as_str().unwrap().starts_with("Stones in atari"));
    assert!(
        view["hints"]["means"]["text"].as_str().unwrap().starts_with("Black at D6 gets 3 stones")
    );
    assert_eq!(table.play("D6")["hints"], Value::Null);
    assert_eq!(Table::new(Setup::default()).play("show_hints")["rating"]["state"], "void");
}

#[test]
fn the_teaching_mode_holds_the_computer_back_until_a_bad_move_is_kept() {
    let mut table = Table::new(two_people(7));
    table.play(ATARI);
    let seats = Setup::default().seats;
    assert_ne!(seats.white, Seat::Person);
    table.0.apply(Command::SetSeats { seats }).unwrap();
    configure(&mut table, json!({"teaching_threshold": 5}));
    let objected = table.play("A1");
    assert!(
        objected["playing"]["objection"].as_f64().unwrap() > 5.0 && objected["move_number"] == 19
    );
    assert_eq!(table.play("keep_move")["move_number"], 20);
    assert_eq!(table.play("undo D6")["move_number"], 20);
}

#[test]
fn the_teaching_mode_offers_a_costly_pass_back_even_if_it_ends_the_game() {
    for passes in ["", " A1 pass"] {
        let mut table = Table::new(two_people(7));
        table.play(&format!("{ATARI}{passes}"));
        configure(&mut table, json!({"teaching_threshold": 5}));
        assert!(table.play("pass")["playing"]["objection"].as_f64().unwrap() > 5.0);
        let kept = table.play("keep_move");
        assert!(kept["playing"]["objection"].is_null());
        assert_eq!(kept["count"]["outcome"].is_object(), !passes.is_empty());
    }
}

#[test]
fn dead_stones_have_no_eye_and_living_ones_no_ladder() {
    let mut session = Table::new(two_people(7));
    let stones = [
        ("black", "A2 B2 C2 D2 D1 B1"),
        ("white", "A3 B3 C3 D3 E3 E2 E1 F5 E6 E7 F4 G5 E5 C5"),
        ("black", "F7 F6 G6"),
    ];
    let size = dipan_rules::Size::square(7).unwrap();
    session.play("study");
    for (color, vertices) in stones {
        for point in vertices.split(' ').map(|vertex| size.parse_vertex(vertex).unwrap()) {
            session.edit(json!({"kind": "stone", "point": point, "color": color})).unwrap();
        }
    }
    configure(&mut session, json!({"eye_marks": true}));
    session.think();
    let marks = session.view()["teaching"].take();
    assert_eq!(
        marks["eyes"],
        json!([0, 2].map(|x| json!({"point": {"x": x, "y": 6}, "is_real": true})))
    );
    assert_eq!(marks["ladders"].as_array().unwrap().len(), 1, "{marks}");
    assert_eq!(marks["ladders"][0]["is_caught"], true);
}

#[test]
fn teaching_marks_tell_liberties_eyes_and_ladders() {
    let mut table = Table::new(two_people(9));
    assert!(table.play("A2 C2 B1 J9 B2 pass D1 pass")["teaching"].is_null());
    table.play("J8");
    configure(&mut table, json!({"eye_marks": true}));
    let marks = table.view()["teaching"].take();
    assert_eq!(marks["liberties"], json!([1, 2, 4, 3, 3]));
    assert_eq!(marks["eyes"], json!([{"point": {"x": 0, "y": 8}, "is_real": true}]));
    assert_eq!(marks["ladders"][0], json!({"stone": {"x": 8, "y": 0}, "is_caught": true}));
}

#[test]
fn a_problem_file_starts_with_its_solution_hidden() {
    let folder = tempdir().unwrap();
    let (app, file) =
        (App::start(folder.path(), InitialGame::LastGame), folder.path().join("problems.sgf"));
    let open = |text| {
        fs::write(&file, text).unwrap();
        app.choose("open_problems", &file)
    };
    assert!(matches!(open("(;SZ[9]AB[aa])"), Err(SessionError::NoProblemsInFile { .. })));
    let two = "(;SZ[9]AB[ee]C[White to kill](;W[aa];B[ab])(;W[bb]C[RIGHT]))(;SZ[9];B[cc])";
    let view = open(two).unwrap();
    assert_eq!(
        (&view["move_number"], &view["studying"], &view["to_move"]),
        (&json!(0), &Value::Null, &json!("white"))
    );
    assert_eq!(view["practice"]["comment"], "White to kill");
    assert_eq!(app.play("B8")["practice"]["stage"], "solved");
    assert_eq!(open(two).unwrap()["practice"]["index"], 1);
}
