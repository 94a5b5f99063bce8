//! What differs between systems. `scripts/test-windows` runs these as Windows programs too.

use std::fs;
use std::time::Duration;

use dipan_rules::TimeControl;
use dipan_session::{Command, Export, Host, InitialGame, Setup, Startup};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, environment, json, two_people};

#[test]
fn no_export_is_named_like_a_device_of_windows() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let names = [("CON", "CON_"), ("nul.", "nul_"), ("Com1", "Com1_"), ("LPT³", "LPT³_")];
    for (name, safe) in names.into_iter().chain([("Conrad", "Conrad"), (r"C:\\a*b?", "C a b")]) {
        app.paste(&format!("(;GN[{name}];B[aa])"));
        let document = app.export(Export::Game).unwrap();
        assert_eq!(document.name, safe);
        let path = folder.path().join(format!("{safe}.sgf"));
        document.write(&path).unwrap();
        assert_eq!(fs::read(path).unwrap(), document.content);
    }
}

#[test]
fn a_game_is_saved_over_a_file_that_is_being_read() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A9");
    let path = app.games()[0].clone();
    let reader = fs::File::open(&path).unwrap();
    app.play("B9");
    app.host.folder().flush();
    // Some file systems replace it only once the reader has let go.
    drop(reader);
    app.until(|view| view["save_fault"].is_null());
    assert!(fs::read_to_string(path).unwrap().contains("W[ba]"));
}

#[test]
#[cfg(windows)]
fn a_save_that_a_virus_scanner_holds_is_told_and_written_when_it_lets_go() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A9");
    let path = app.games()[0].clone();
    let scanner = fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(&path).unwrap();
    app.play("B9");
    app.until(|view| view["save_fault"]["code"] == "cannot_write");
    assert!(fs::read_to_string(&path).unwrap().contains("B[aa]"));
    drop(scanner);
    app.until(|view| view["save_fault"].is_null());
    assert!(fs::read_to_string(path).unwrap().contains("W[ba]"));
}

#[test]
fn a_data_folder_with_an_awkward_path_keeps_its_game_and_its_lock() {
    let scratch = tempdir().unwrap();
    // On Windows this is the `\\?\C:\` form, in which a forward slash is no separator.
    let folder = scratch.path().canonicalize().unwrap().join("O'Neil's 囲碁 (2)");
    let app = App::with_game(&folder, two_people(9));
    app.play("A9 B9");
    assert_eq!(
        App::start(&folder, InitialGame::LastGame).view()["save_fault"]["code"],
        "folder_in_use"
    );
    drop(app);
    let view = App::start(&folder, InitialGame::LastGame).view();
    assert_eq!([&view["move_number"], &view["save_fault"]], [&json!(2), &json!(null)]);
}

#[test]
fn a_clock_whose_alarm_is_slept_through_pauses_the_game() {
    let folder = tempdir().unwrap();
    // Nothing drives this runtime, so no alarm rings: as on Windows with the lid shut.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let host = Host::start(
        dipan_session::Startup::new(
            folder.path().into(),
            InitialGame::LastGame,
            crate::common::environment(),
        ),
        runtime.handle().clone(),
        drop,
    );
    let setup = Setup { clock: Some(TimeControl::Absolute { main: 3 }), ..two_people(9) };
    host.command(Command::NewGame { setup }).unwrap();
    std::thread::sleep(Duration::from_secs(9));
    assert_eq!(json(host.view())["phase"], "paused");
}

#[test]
fn a_clock_stands_while_a_phone_sleeps_and_runs_after_any_kind_of_waking() {
    let by_the_system = |app: &App| app.host.wake();
    let by_a_tap = |app: &App| drop(app.send(json!({"type": "play", "point": {"x": 0, "y": 0}})));
    for wake in [by_the_system as fn(&App), by_a_tap] {
        let folder = tempdir().unwrap();
        let clock = Some(TimeControl::Absolute { main: 3 });
        let app = App::with_game(folder.path(), Setup { clock, ..two_people(9) });
        app.host.suspend();
        std::thread::sleep(Duration::from_millis(3500));
        assert_eq!(json(app.host.view())["phase"], "playing");
        wake(&app);
        app.emitted(|view| view["phase"] == "finished");
    }
}

#[test]
fn only_the_map_is_worked_out_until_the_window_has_been_drawn() {
    let folder = tempdir().unwrap();
    let startup = Startup::new(folder.path().into(), InitialGame::Demo, environment());
    let app = App::start_with(Startup { has_window: true, ..startup });
    let is_graph_whole = |view: &Value| {
        view["map"]["graph"].as_array().is_some_and(|leads| !leads.iter().any(Value::is_null))
    };
    app.until(|view| view["map"]["land"].is_object());
    std::thread::sleep(Duration::from_millis(500));
    assert!(!is_graph_whole(&json(app.host.view())));
    app.ask(json!({"type": "shown"}));
    app.until(is_graph_whole);
}
