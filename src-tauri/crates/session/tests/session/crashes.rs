//! A second process plays and saves, while this one kills it, stops it or denies it room on the disk.

#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Child, Stdio};
use std::time::Duration;

use dipan_rules::TimeControl;
use dipan_session::{Command, InitialGame, Setup};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::Value;
use tempfile::tempdir;

use crate::common::{App, two_people};

const FOLDER: &str = "DIPAN_VICTIMS_FOLDER";
const REPORT: &str = "REPORT ";

/// Runs the test `name` again in a new process, after some shell commands, where it is the victim.
fn start_victim(
    name: &str,
    folder: &Path,
    preparation: &str,
) -> (Child, impl Iterator<Item = Value> + use<>) {
    let mut command = process::Command::new("sh");
    command.args(["-c", &format!("{preparation} exec \"$@\""), "sh"]);
    command.arg(std::env::current_exe().unwrap()).args([
        &format!("crashes::{name}"),
        "--exact",
        "--nocapture",
    ]);
    let mut child = command.env(FOLDER, folder).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    (child, lines.filter_map(|line| serde_json::from_str(line.split_once(REPORT)?.1).ok()))
}

/// Reports each move's number and the save's fault, once the save has been tried.
fn play_on_if_victim() {
    let Some(folder) = std::env::var_os(FOLDER) else { return };
    let app = App::start(folder.as_ref(), InitialGame::LastGame);
    loop {
        let point =
            serde_json::json!({"x": rand::random_range(0..25), "y": rand::random_range(0..25)});
        if app.host.command(Command::Play { point: serde_json::from_value(point).unwrap() }).is_ok()
        {
            app.host.folder().flush();
            let view = app.snapshot();
            println!("{REPORT}[{}, {}]", view["move_number"], view["save_fault"]);
        }
    }
}

fn reopened(folder: &Path) -> Value {
    let view = App::start(folder, InitialGame::LastGame).snapshot();
    assert_eq!(view["notices"], serde_json::json!([]));
    view["move_number"].clone()
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_reported_as_saved() {
    play_on_if_victim();
    let mut random = Pcg64Mcg::seed_from_u64(9);
    for _ in 0..10 {
        let folder = tempdir().unwrap();
        drop(App::with_game(folder.path(), two_people(25)));
        for _ in 0..20 {
            let name = "a_kill_at_any_moment_loses_no_move_that_was_reported_as_saved";
            let (mut child, mut reports) = start_victim(name, folder.path(), "");
            let first = reports.next().unwrap();
            std::thread::sleep(Duration::from_micros(random.random_range(0..12_000)));
            child.kill().unwrap();
            child.wait().unwrap();
            let saved = reports.last().unwrap_or(first);
            assert!(saved[1].is_null() && reopened(folder.path()).as_u64() >= saved[0].as_u64());
        }
        assert_eq!(App::start(folder.path(), InitialGame::LastGame).games().len(), 1);
    }
}

#[test]
fn a_disk_without_room_gives_a_warning_and_keeps_the_old_file() {
    play_on_if_victim();
    let folder = tempdir().unwrap();
    drop(App::with_game(folder.path(), two_people(25)));
    // With a limit on file sizes, a write stops half way as it does on a full disk.
    let name = "a_disk_without_room_gives_a_warning_and_keeps_the_old_file";
    let (mut child, mut reports) = start_victim(name, folder.path(), "trap '' XFSZ; ulimit -f 1;");
    let failed = reports.find(|report| !report[1].is_null()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(failed[1]["code"], "cannot_write");
    assert_eq!(reopened(folder.path()), failed[0].as_u64().unwrap() - 1);
}

#[test]
fn a_timed_game_that_the_system_sleeps_through_is_paused_and_not_lost() {
    let name = "a_timed_game_that_the_system_sleeps_through_is_paused_and_not_lost";
    if let Some(folder) = std::env::var_os(FOLDER) {
        let clock = Some(TimeControl::Absolute { main: 3 });
        let app = App::with_game(folder.as_ref(), Setup { clock, ..two_people(9) });
        println!("{REPORT}null");
        return println!("{REPORT}{}", app.emitted(|view| view["phase"] != "playing")["phase"]);
    }
    let folder = tempdir().unwrap();
    let (mut child, mut reports) = start_victim(name, folder.path(), "");
    reports.next().unwrap();
    // To a stopped process the monotonic clock runs on, as it does on Windows with the lid shut.
    let sleep = format!("kill -STOP {0}; sleep 9; kill -CONT {0}", child.id());
    assert!(process::Command::new("sh").args(["-c", &sleep]).status().unwrap().success());
    assert_eq!(reports.next().unwrap(), "paused");
    child.wait().unwrap();
}

#[test]
fn an_import_that_is_killed_or_fills_the_disk_loses_nothing_and_can_be_run_again() {
    let name = "an_import_that_is_killed_or_fills_the_disk_loses_nothing_and_can_be_run_again";
    if let Some(folder) = std::env::var_os(FOLDER).map(std::path::PathBuf::from) {
        let app = App::start(&folder.join("data"), InitialGame::LastGame);
        let import = app.import(&folder.join("club.sgf"));
        return println!("{REPORT}[{}, {}]", import["is_complete"], app.view()["notices"]);
    }
    let folder = tempdir().unwrap();
    let comment = |number| "x".repeat(if number == 20 { 5000 } else { 1 });
    let game = |number| format!("(;SZ[9]GN[{number}]C[{}];B[aa])", comment(number));
    std::fs::write(folder.path().join("club.sgf"), (0..3000).map(game).collect::<String>())
        .unwrap();
    let saves = || std::fs::read_dir(folder.path().join("data/games")).map_or(0, Iterator::count);

    let (mut child, mut reports) = start_victim(name, folder.path(), "trap '' XFSZ; ulimit -f 2;");
    let report = reports.next().unwrap();
    child.wait().unwrap();
    assert_eq!((&report[0], saves()), (&Value::Bool(false), 20));
    assert_eq!(report[1][0]["problem"]["code"], "cannot_save");

    let (mut child, _reports) = start_victim(name, folder.path(), "");
    while saves() < 100 {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let app = App::start(&folder.path().join("data"), InitialGame::LastGame);
    let import = app.import(&folder.path().join("club.sgf"));
    assert!(import["skipped"].as_u64() >= Some(99) && import["is_complete"] == true);
    assert_eq!((saves(), app.view()["notices"].take()), (3000, serde_json::json!([])));
}
