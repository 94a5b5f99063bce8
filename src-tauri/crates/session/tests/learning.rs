mod common;

use std::fs::{self, File};
use std::num::NonZeroU8;

use common::{App, Table, two_people};
use dipan_engine::Cancel;
use dipan_session::{Command, Course, Export, Opponents, Seat, SessionError, Setup, Start};
use dipan_store::StoredSettings;
use serde_json::{Value, json};
use tempfile::tempdir;

/// On 7×7: all is settled, except that Black's three stones at the top must connect at D6.
const ATARI: &str = "D1 E1 D2 E2 D3 E3 D4 E4 D5 E5 D7 E6 E7 F6 F7 G7 B4 C7";

fn practise(table: &mut Table, course: Course, index: usize) -> Value {
    table.0.apply(Command::Practise { course, index }).unwrap();
    table.view()
}

fn configure(table: &mut Table, settings: Value) {
    table.0.configure(&StoredSettings(settings.as_object().unwrap().clone()).settings());
}

fn reviewed(app: &App) -> Value {
    app.play("review");
    app.until(|view| view["review_progress"].is_null())
}

#[test]
fn a_lesson_leaves_the_game_alone_and_is_remembered() {
    let mut table = Table::new(Setup::default());
    let game = table.play("E5");
    assert_eq!(practise(&mut table, Course::Lessons, 1)["practice"]["lesson"], "capture");
    assert_eq!(table.attempt("resign"), Err(SessionError::NotAllowedNow));
    let failed = table.play("A1");
    assert_eq!(
        (&failed["practice"]["stage"], &failed["move_number"]),
        (&json!("failed"), &json!(2))
    );
    assert_eq!(table.play("undo show_solution")["practice"]["solution"], json!([{"x": 3, "y": 4}]));
    assert_eq!(table.play("D3")["practice"]["stage"], "solved");
    assert_eq!(table.play("next_exercise")["practice"]["lesson"], "atari");
    assert_eq!(table.play("return_to_game")["stones"], game["stones"]);
    assert_eq!(json!(table.0.syllabus())["lessons"][1], json!(["capture", true]));
}

#[test]
fn capture_go_ends_at_its_goal_and_undo_takes_the_capture_back() {
    let mut table = Table::new(Setup { capture_goal: NonZeroU8::new(1), ..two_people(9) });
    assert_eq!(table.play("A2 A1 B1")["outcome"]["winner"], "black");
    let view = table.play("undo");
    assert_eq!((&view["phase"], &view["move_number"]), (&json!("playing"), &json!(2)));
}

#[test]
fn a_review_finds_the_blunder_is_stored_and_can_be_tried_again_and_practised() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    app.play(&format!("{ATARI} A1 D6 resign"));
    let mistakes = reviewed(&app)["mistakes"].take();
    let blunder = mistakes.as_array().unwrap().iter().find(|it| it["number"] == 19).unwrap();
    assert_eq!(
        (&blunder["reason"], &blunder["best"]),
        (&json!("group_died"), &json!({"x": 3, "y": 1}))
    );
    let comments = vec!["<oops>]".to_owned(); mistakes.as_array().unwrap().len()];
    let sgf =
        String::from_utf8(app.host.export(Export::Review { comments }).unwrap().content).unwrap();
    assert!(
        sgf.replace('\n', "").contains(r"(;B[ag]C[<oops>\]]BM[1]LB[db:A]")
            && sgf.contains("(;B[db]"),
        "{sgf}"
    );
    drop(app);

    let app = App::start(folder.path(), Start::LastGame);
    assert_eq!(app.play("review")["mistakes"], mistakes);
    let at_blunder = app.play(">end >back >back keep_mistake keep_mistake");
    assert_ne!(at_blunder["swing"].as_str().unwrap().as_bytes()[4], b'0');
    let again = app.play("try_again D6");
    assert_eq!(
        (&again["move_number"], &again["players"]["white"]["seat"]["kind"]),
        (&json!(20), &json!("computer"))
    );
    assert_eq!(again["details"]["result"], "W+R");
    assert!(!app.host.game_text().contains("PW["), "the game is still one between two people");

    assert_eq!(json!(app.host.syllabus())["due_mistakes"], json!([0]));
    app.host.command(Command::Practise { course: Course::Mistakes, index: 0 }).unwrap();
    assert_eq!(app.play("D6")["practice"]["stage"], "solved");
    drop(app);
    let syllabus = json!(App::start(folder.path(), Start::LastGame).host.syllabus());
    assert_eq!((&syllabus["mistakes"], &syllabus["due_mistakes"]), (&json!(1), &json!([])));
}

#[test]
fn a_review_that_cannot_be_or_is_cancelled_changes_nothing() {
    assert_eq!(Table::new(two_people(9)).attempt("review"), Err(SessionError::NothingToReview));
    let mut table = Table::new(two_people(21));
    assert!(!table.play("A1")["allowed"].as_array().unwrap().contains(&json!("review")));
    assert_eq!(table.attempt("review"), Err(SessionError::BoardTooLargeForNetwork { limit: 19 }));

    let mut table = Table::new(two_people(9));
    table.play("A1 B2");
    let sgf = table.0.export();
    table.attempt("review").unwrap();
    let answer = table.0.job().unwrap().run(&Opponents::new(1), &Cancel::default()).unwrap();
    let cancelled = table.play("cancel_review");
    table.0.receive(answer);
    assert_eq!(
        (table.view(), table.0.export(), &cancelled["mistakes"]),
        (cancelled.clone(), sgf, &Value::Null)
    );
}

#[test]
fn hints_come_on_request_and_a_game_with_them_does_not_count() {
    let mut table = Table::new(two_people(7));
    assert_eq!(table.play(ATARI)["hints"], json!([]));
    let hints = table.play("show_hints")["hints"].take();
    assert!(
        hints[0]["variation"][0] == json!({"x": 3, "y": 1}) && hints.as_array().unwrap().len() <= 3
    );
    assert_eq!(table.play("D6")["hints"], json!([]));
    assert_eq!(Table::new(Setup::default()).play("show_hints")["rating"], "void");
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
    assert!(objected["objection"].as_f64().unwrap() > 5.0 && objected["move_number"] == 19);
    assert_eq!(table.play("keep_move")["move_number"], 20);
    assert_eq!(table.play("undo D6")["move_number"], 20);
}

#[test]
fn teaching_marks_tell_liberties_eyes_and_ladders() {
    let mut table = Table::new(two_people(9));
    assert!(table.play("A2 C2 B1 J9 B2 pass D1 pass")["teaching"].is_null());
    table.play("J8");
    configure(&mut table, json!({"eye_marks": true}));
    let marks = table.view()["teaching"].take();
    assert_eq!(marks["liberties"], json!([1, 2, 4, 3, 3]));
    assert_eq!(marks["eyes"], json!([[{"x": 0, "y": 8}, true]]));
    assert_eq!(marks["ladders"][0], json!([{"x": 8, "y": 0}, true]));
}

#[test]
fn a_problem_file_starts_with_its_solution_hidden() {
    let folder = tempdir().unwrap();
    let (app, file) =
        (App::start(folder.path(), Start::LastGame), folder.path().join("problems.sgf"));
    let open = |text| {
        fs::write(&file, text).unwrap();
        app.host.open_problems("problems.sgf".into(), File::open(&file)).map(common::json)
    };
    assert!(matches!(open("(;SZ[9]AB[aa])"), Err(SessionError::NoProblemsInFile { .. })));
    let two = "(;SZ[9]AB[ee]C[White to kill](;W[aa];B[ab])(;W[bb]C[RIGHT]))(;SZ[9];B[cc])";
    let view = open(two).unwrap();
    assert_eq!(
        (&view["move_number"], &view["next_moves"], &view["to_move"]),
        (&json!(0), &json!([]), &json!("white"))
    );
    assert_eq!(view["practice"]["comment"], "White to kill");
    assert_eq!(app.play("B8")["practice"]["stage"], "solved");
    assert_eq!(open(two).unwrap()["practice"]["index"], 1);
}
