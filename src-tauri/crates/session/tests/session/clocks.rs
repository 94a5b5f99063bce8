use std::time::Duration;

use dipan_rules::TimeControl;
use dipan_session::{Command, InitialGame, List, SessionError, Setup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common;
use crate::common::{App, Table, two_people};

fn timed(clock: TimeControl) -> Setup {
    Setup { clock: Some(clock), ..two_people(9) }
}

/// Carries out the words at that second, and gives Black's and White's milliseconds.
fn at(table: &mut Table, second: u64, words: &str) -> Value {
    table.0.set_time(Duration::from_secs(second));
    let view = if words.is_empty() { table.view() } else { table.play(words) };
    json!(["black", "white"].map(|color| &view["clocks"]["left"][color]["millis"]))
}

#[test]
fn clocks_run_in_play_alone_and_undo_gives_the_time_back() {
    let mut table = Table::new(timed(TimeControl::Fischer { main: 60, increment: 5 }));
    assert_eq!(at(&mut table, 10, "A1"), json!([55_000, 60_000]));
    at(&mut table, 12, "pause");
    at(&mut table, 500, "continue study");
    assert_eq!(at(&mut table, 900, "return_to_game"), json!([55_000, 58_000]));
    at(&mut table, 901, "pass pass");
    assert_eq!(at(&mut table, 2000, "resume_play"), json!([60_000, 62_000]));
    let sgf = table.0.export().replace('\n', "");
    assert!(sgf.contains("TM[60]OT[5 fischer]") && sgf.contains(";B[ai]BL[55];W[]WL[62]"), "{sgf}");
    assert_eq!(at(&mut table, 2030, "undo undo undo"), json!([55_000, 60_000]));
}

#[test]
fn the_last_period_ends_the_game_at_the_instant_when_it_is_used_up() {
    let mut table = Table::new(timed(TimeControl::ByoYomi { main: 10, period: 5, periods: 2 }));
    at(&mut table, 19, "A1 B2");
    assert!(table.0.export().contains("BL[5]OB[1]"));
    assert_eq!(at(&mut table, 24, ""), json!([0, 10_000]));
    assert_eq!(table.attempt("C3"), Err(SessionError::NotAllowedNow));
    assert!(table.0.export().contains("RE[W+T]"));
    let setup = timed(TimeControl::Absolute { main: 0 });
    assert_eq!(table.0.apply(Command::NewGame { setup }), Err(SessionError::BadClock));
}

#[test]
fn a_timed_game_waits_after_a_restart_and_then_its_flag_falls_unasked() {
    let folder = tempdir().unwrap();
    let control = TimeControl::Canadian { main: 0, period: 3, moves: 5 };
    let app = App::with_game(folder.path(), timed(control));
    app.host.command(common::command("A1", &common::json(app.host.view()))).unwrap();
    let left = |view: &Value| view["clocks"]["left"]["white"]["millis"].as_u64().unwrap();
    while left(&common::json(app.host.view())) > 2900 {}
    drop(app);

    let app = App::start(folder.path(), InitialGame::LastGame);
    let waiting = app.view();
    assert_eq!(
        (&waiting["phase"], &waiting["clocks"]["running"]),
        (&json!("paused"), &Value::Null)
    );
    assert!(left(&waiting) <= 2900);
    app.play("continue");
    assert_eq!(app.emitted(|view| view["phase"] == "finished")["outcome"]["margin"]["by"], "time");
    assert_eq!(app.list(List::Games, "")[0]["outcome"]["winner"], "black");
    app.play("undo pause");
    assert_eq!(app.list(List::Games, "")[0]["outcome"], Value::Null);
}

#[test]
fn a_timed_game_from_the_list_waits_and_deleting_it_starts_no_clock() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), timed(TimeControl::Absolute { main: 600 }));
    app.play("A1");
    let id = app.list(List::Games, "")[0]["id"].take();
    app.host.command(Command::OpenDemo).unwrap();
    assert_eq!(app.file(json!({"type": "resume", "id": id})).unwrap()["phase"], "paused");
    assert_eq!(app.file(json!({"type": "delete", "id": id})).unwrap()["clocks"], Value::Null);
}
