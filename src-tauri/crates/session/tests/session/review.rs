use std::path::Path;

use dipan_engine::Cancel;
use dipan_rules::Size;
use dipan_session::{Command, Export, InitialGame, List, Opponents, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{self, ATARI, App, Table, two_people};

fn reviewed(app: &App) -> Value {
    app.play("review");
    app.until(|view| view["studying"]["review_progress"].is_null())
}

/// Black, who is the user, has let the stones be captured. The cursor is on that move.
fn at_blunder() -> Table {
    let mut table = Table::new(two_people(7));
    table.play(&format!("{ATARI} A1 D6 resign"));
    table.0.apply(Command::SetSeats { seats: Setup::default().seats }).unwrap();
    assert_eq!(table.play("review >end >back >back")["move_number"], 19);
    table
}

/// Runs so many jobs, where the session would go on for long.
fn think(table: &mut Table, jobs: usize) -> Value {
    let opponents = Opponents::new(&crate::common::environment());
    for _ in 0..jobs {
        let Some(job) = table.0.job() else { break };
        table.0.receive(job.run(&opponents, &Cancel::default()).unwrap());
    }
    table.view()
}

#[test]
fn a_review_finds_the_blunder_is_stored_and_can_be_tried_again_and_practised() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    app.play(&format!("{ATARI} A1 D6 resign"));
    let mistakes = reviewed(&app)["studying"]["mistakes"].take();
    let blunder =
        mistakes.as_array().unwrap().iter().find(|mistake| mistake["number"] == 19).unwrap();
    assert_eq!(blunder["theme"], "atari_ignored");
    let sgf = String::from_utf8(app.export(Export::Review).unwrap().content).unwrap();
    let headline = blunder["headline"].as_str().unwrap();
    assert!(headline.starts_with("Black’s move 19 lost"));
    assert!(
        sgf.replace('\n', "")
            .contains(&format!("(;B[ag]C[{headline} Look at the position before it. Black’s 3"))
            && sgf.contains("Better is D6.")
            && sgf.contains("BM[1]")
            && sgf.contains("LB[db:A]")
            && sgf.contains("(;B[db]"),
        "{sgf}"
    );
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.play("review")["studying"]["mistakes"], mistakes);
    let at_blunder = app.play(">end >back >back keep_mistake keep_mistake");
    assert_eq!(at_blunder["studying"]["explanation"]["is_kept"], true);
    let again = app.play("try_again D6");
    assert_eq!(
        (&again["move_number"], &again["players"]["white"]["seat"]["kind"]),
        (&json!(20), &json!("computer"))
    );
    assert_eq!(again["details"]["result"], "W+R");
    assert!(!app.game_text().contains("PW["), "the game is still one between two people");

    assert_eq!(app.syllabus()["due_mistakes"], 1);
    app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    assert_eq!(app.play("D6")["practice"]["stage"], "solved");
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.syllabus()["due_mistakes"], 0);
    let mistakes = app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    assert_eq!(mistakes["practice"]["total"], 1);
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
    let answer = table
        .0
        .job()
        .unwrap()
        .run(&Opponents::new(&crate::common::environment()), &Cancel::default())
        .unwrap();
    let cancelled = table.play("cancel_review");
    table.0.receive(answer);
    assert_eq!(
        (table.view(), table.0.export(), &cancelled["studying"]["mistakes"]),
        (cancelled.clone(), sgf, &Value::Null)
    );
}

#[test]
fn a_mistake_names_its_stones_and_shows_both_lines_without_touching_the_record() {
    let mut table = at_blunder();
    let (sgf, view) = (table.0.export(), table.view());
    let mistake = &view["studying"]["explanation"];
    assert_eq!(mistake["theme"], "atari_ignored");
    assert_eq!(mistake["drawing"]["stones"].as_array().unwrap().len(), 3);
    assert_eq!(mistake["drawing"]["liberties"], json!([mistake["better"]]));

    let replay = table.play("show_why")["studying"]["explanation"]["replay"].take();
    let stone =
        |line: &str, frame: usize| replay[line][frame]["stones"].as_str().unwrap().as_bytes()[4];
    assert_eq!([0, 1, 2].map(|frame| stone("played", frame)), *b"XX.");
    assert_eq!(replay["played"][2]["caption"], "White at D6 captures 3 stones.");
    assert_eq!(
        (&replay["alternative"][1]["point"], stone("alternative", 1)),
        (&mistake["better"], b'X')
    );
    assert_ne!(replay["played"][2]["land"], replay["alternative"][1]["land"]);
    assert!(table.play(">back >forward")["studying"]["explanation"]["replay"].is_null());
    assert_eq!(table.0.export(), sgf);
}

#[test]
fn any_move_and_any_empty_point_can_be_asked_about_without_touching_the_record() {
    let mut table = Table::new(two_people(7));
    table.play(&format!("{ATARI} D6 study"));
    let sgf = table.0.export();
    let ask_why_not = |table: &mut Table, vertex, is_instead| {
        let point = Size::square(7).unwrap().parse_vertex(vertex).unwrap();
        table.0.apply(Command::AskWhyNot { point, is_instead })?;
        table.think();
        Ok::<_, SessionError>(table.view()["studying"]["explanation"].take())
    };
    let good = table.play("ask_why")["studying"]["explanation"].take();
    assert!(
        good["loss"].is_null()
            && good["parts"][2].as_str().unwrap().starts_with("Without this move")
    );
    assert!(
        table.play("show_why")["studying"]["explanation"]["replay"]["alternative"][1]["point"]
            .is_null()
    );

    let bad = ask_why_not(&mut table, "A1", true).unwrap();
    assert_eq!(
        [&bad["theme"], &bad["number"], &bad["stones"]],
        [&json!("atari_ignored"), &good["number"], &good["stones"]]
    );
    assert!(table.attempt("find_better").is_err(), "that move is not in the record");
    assert!(ask_why_not(&mut table, "D1", true).is_err());
    assert_eq!(ask_why_not(&mut table, "G1", false).unwrap()["color"], "white");
    assert!(table.play(">back")["studying"]["explanation"].is_null());
    assert_eq!(table.0.export(), sgf);
}

#[test]
fn a_review_asks_once_whose_game_it_is_and_then_speaks_to_that_player() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    app.play(&format!("{ATARI} A1 D6 resign"));
    assert!(reviewed(&app)["studying"]["pupil"].is_null());
    app.send(json!({"type": "choose_pupil", "color": "black"})).unwrap();
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    let review = app.play("review")["studying"].take();
    assert_eq!(review["pupil"], "black");
    let rows =
        ["mistakes", "well_played"].into_iter().flat_map(|list| review[list].as_array().unwrap());
    assert!(rows.filter(|row| row["is_turning_point"] == false).all(|row| row["color"] == "black"));
    assert_eq!(review["well_played"].as_array().unwrap().len(), 1);
    let practice = app.send(json!({"type": "learn", "set": review["next_practice"]})).unwrap();
    assert_eq!(practice["practice"]["set"]["kind"], "topic");
}

#[test]
fn each_try_is_judged_and_the_way_back_leads_to_the_mistake() {
    let mut table = at_blunder();
    let (sgf, node) = (table.0.export(), table.view()["node"].take());
    assert_eq!(table.play("find_better")["practice"]["set"]["kind"], "retry");
    let other = table.play("B1");
    assert_eq!((&other["practice"]["stage"], &other["move_number"]), (&json!("failed"), &json!(2)));
    assert!(other["practice"]["loss"].as_f64().unwrap() > 5.0);
    let same = table.play("undo A1");
    assert_eq!((&same["practice"]["loss"], &same["move_number"]), (&Value::Null, &json!(2)));
    assert_eq!(table.play("undo D6")["practice"]["stage"], "solved");
    let back = table.play("return_to_game");
    assert_eq!((&back["phase"], &back["node"], table.0.export()), (&json!("studying"), &node, sgf));
}

#[test]
fn a_missed_problem_comes_back_tomorrow_even_if_it_is_reopened_and_solved() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(7));
    app.play(&format!("{ATARI} A1 D6 resign"));
    reviewed(&app);
    app.play(">end >back >back keep_mistake");
    let open = || app.send(json!({"type": "learn", "set": {"kind": "mistakes"}})).unwrap();
    open();
    app.play("B1");
    assert_eq!(app.until(|view| view["practice"]["stage"] == "failed")["move_number"], 2);
    open();
    assert_eq!(app.play("D6")["practice"]["stage"], "solved");
    let attempts = app.facts("attempt");
    let first_moves: Vec<_> = attempts
        .iter()
        .map(|attempt| json!([attempt["first_move"], attempt["is_right"]]))
        .collect();
    assert_eq!(first_moves, [json!(["B1", false]), json!(["D6", true])]);
    assert_eq!(app.syllabus()["due_mistakes"], 0);
    drop(app);
    let tomorrow = App::start_in(common::days_later(1), folder.path(), InitialGame::LastGame);
    assert_eq!(tomorrow.syllabus()["due_mistakes"], 1, "the right answer came too soon to count");
}

#[test]
fn the_first_mistake_comes_before_the_review_and_stays_in_it() {
    let mut table = Table::new(two_people(19));
    table.play("D4 Q16 A1 Q4 T19 D16 A19 R10");
    table.attempt("review").unwrap();
    let has_first = |view: &Value| {
        view["studying"]["first_mistake"].is_object() || view["studying"]["mistakes"].is_array()
    };
    let early = std::iter::repeat_with(|| think(&mut table, 1)).find(has_first).unwrap();
    assert!(early["studying"]["mistakes"].is_null());
    table.think();
    let mistakes = table.view()["studying"]["mistakes"].take();
    let is_first = |row: &Value| row["headline"] == early["studying"]["first_mistake"]["headline"];
    assert!(mistakes.as_array().unwrap().iter().any(is_first));
}

#[test]
fn analysis_deepens_follows_the_cursor_and_ends_with_the_studying() {
    let mut table = Table::new(two_people(7));
    table.play(&format!("{ATARI} study"));
    table.attempt("start_analysis").unwrap();
    let (first, later) = (think(&mut table, 1), think(&mut table, 2));
    assert_eq!(first["studying"]["analysis"]["analyst"], json!({"kind": "built_in"}));
    assert!(
        first["studying"]["analysis"]["visits"].as_u64()
            < later["studying"]["analysis"]["visits"].as_u64()
    );
    assert_eq!(
        later["studying"]["analysis"]["candidates"][0]["variation"][0],
        json!({"x": 3, "y": 1})
    );

    let late = table
        .0
        .job()
        .unwrap()
        .run(&Opponents::new(&crate::common::environment()), &Cancel::default())
        .unwrap();
    table.attempt(">back").unwrap();
    table.0.receive(late);
    assert_eq!(table.view()["studying"]["analysis"]["candidates"], json!([]));
    assert!(table.play("return_to_game")["studying"]["analysis"].is_null());

    let mut large = Table::new(two_people(21));
    large.play("study");
    assert_eq!(
        large.attempt("start_analysis"),
        Err(SessionError::BoardTooLargeForNetwork { limit: 19 })
    );
}

#[test]
fn analysis_of_a_game_in_play_stops_it_counting() {
    let mut table = Table::new(Setup::default());
    table.play("E5 study");
    table.attempt("start_analysis").unwrap();
    assert_eq!(table.play("stop_analysis")["rating"]["state"], "void");
}

/// Three finished games against the computer, one in play, and one on too large a board.
fn with_games(folder: &Path) -> App {
    let app = App::start(folder, InitialGame::LastGame);
    for corner in ["A1", "A2", "B1"] {
        app.new_game(two_people(7));
        app.play(&format!("{ATARI} {corner} D6"));
        app.host.command(Command::SetSeats { seats: Setup::default().seats }).unwrap();
        app.play("resign");
    }
    app.paste("(;SZ[21]RE[B+R];B[aa];W[bb])");
    app.new_game(two_people(9));
    app.play("E5");
    app
}

fn review_all(app: &App) -> Value {
    app.file(json!({"type": "review_listed", "search": "", "filter": {}})).unwrap();
    app.until(|view| view["batch"]["is_running"] == false)["batch"].take()
}

#[test]
#[ignore = "slow"]
fn slow_many_games_are_reviewed_once_and_tell_the_players_themes() {
    let folder = tempdir().unwrap();
    let app = with_games(folder.path());
    let (on_board, order) = (app.game_text(), app.list(List::Games, ""));
    let batch = review_all(&app);
    assert_eq!([&batch["total"], &batch["done"], &batch["skipped"]], [5, 3, 2]);
    let mut listed = app.list(List::Games, "");
    let marks = listed
        .iter_mut()
        .map(|game| std::mem::replace(&mut game["summary"]["is_reviewed"], false.into()));
    assert_eq!(marks.filter(|mark| *mark == true).count(), 3);
    assert_eq!((app.game_text(), listed), (on_board, order));
    assert_eq!(review_all(&app)["done"], 0);
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.roster()["players"][0]["themes"][0]["theme"], "atari_ignored");
    app.file(json!({"type": "resume", "id": app.list(List::Games, "7x7")[0]["id"]})).unwrap();
    let view = app.send(json!({"type": "act", "action": "review"})).unwrap();
    assert!(
        view["studying"]["review_progress"].is_null() && view["studying"]["mistakes"].is_array()
    );
    let themes = app.syllabus()["themes"].take();
    assert!(themes.as_array().unwrap().iter().all(|theme| theme["lesson"].is_number()));
}

#[test]
#[ignore = "slow"]
fn slow_a_batch_that_is_stopped_or_killed_leaves_every_game_whole_and_can_be_run_again() {
    let folder = tempdir().unwrap();
    let app = with_games(folder.path());
    let games = |app: &App| app.export(Export::AllSaved).unwrap().content;
    let before = games(&app);
    let start = json!({"type": "review_listed", "search": "7x7", "filter": {}});
    app.file(start.clone()).unwrap();
    assert_eq!(app.file(start.clone()), Err(SessionError::NotAllowedNow));
    app.file(json!({"type": "dismiss_task", "kind": "review"})).unwrap();
    assert_eq!(
        app.until(|view| view["batch"]["is_running"] == false)["batch"]["is_complete"],
        false
    );
    assert!(
        app.file(json!({"type": "dismiss_task", "kind": "review"})).unwrap()["batch"].is_null()
    );
    app.file(start).unwrap();
    app.until(|view| view["batch"]["done"] != 0);
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert!(review_all(&app)["done"].as_u64() < Some(3));
    assert_eq!(games(&app), before);
    assert_eq!(app.view()["notices"], json!([]));
}
