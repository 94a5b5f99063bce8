//! Whatever goes wrong is told, and the app goes on.

#[cfg(unix)]
use std::fs;

use dipan_session::{Command, Experience, Export, InitialGame, SessionError};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, two_people};

fn change_settings(app: &App, changes: Value) {
    app.change_settings(changes);
}

#[test]
fn once_a_locked_folder_is_free_the_progress_and_settings_of_both_are_kept() {
    let folder = tempdir().unwrap();
    let first = App::start(folder.path(), InitialGame::LastGame);
    let second = App::start(folder.path(), InitialGame::LastGame);
    second.solve_second_lesson();
    change_settings(&second, json!({"sound": false}));
    first.host.command(Command::DeclareExperience { experience: Experience::Little }).unwrap();
    change_settings(&first, json!({"theme": "dark"}));
    drop(first);
    second.emitted(|view| view["player"]["has_declared_experience"] == true);
    second.until(|view| view["save_fault"].is_null());
    drop(second);

    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!(app.view()["player"]["has_declared_experience"], true);
    assert_eq!(app.syllabus()["lessons"][1]["is_done"], true);
    let settings = app.settings();
    assert_eq!((&settings["sound"], &settings["theme"]), (&json!(false), &json!("dark")));
}

#[test]
#[cfg(unix)]
fn a_folder_that_is_deleted_is_reported_locked_and_filled_again() {
    let scratch = tempdir().unwrap();
    let folder = scratch.path().join("data");
    let app = App::with_game(&folder, two_people(9));
    app.solve_second_lesson();
    change_settings(&app, json!({"theme": "dark"}));
    app.play("return_to_game A1");
    app.host.folder().flush();
    fs::remove_dir_all(&folder).unwrap();
    app.play("B2");
    app.until(|view| view["notices"][0]["code"] == "folder_was_deleted");
    assert_eq!(
        App::start(&folder, InitialGame::LastGame).view()["save_fault"]["code"],
        "folder_in_use"
    );
    drop(app);

    let app = App::start(&folder, InitialGame::LastGame);
    assert_eq!(app.view()["move_number"], 2);
    assert_eq!(app.syllabus()["lessons"][1]["is_done"], true);
    assert_eq!(app.settings()["theme"], "dark");
}

#[test]
fn an_analyst_that_falls_back_says_so_and_the_log_names_no_file() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(5));
    change_settings(&app, json!({"network_file": folder.path().join("secret.bin.gz")}));
    app.play("show_hints");
    let view = app.until(|view| view["hints"]["moves"] != json!([]));
    assert_eq!(view["notices"][0]["code"], "analyst_replaced");
    assert!(view["hints"]["moves"][0].is_object());
    assert!(app.file(json!({"type": "open_text", "name": "secret", "text": "secret"})).is_err());

    let log = String::from_utf8(app.export(Export::Log).unwrap().content).unwrap();
    assert!(log.contains("refused cannot_open not_a_record") && !log.contains("secret"), "{log}");
}

#[test]
fn a_panic_is_a_refusal_and_a_dropped_file_that_fails_is_a_notice_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    let open = || dipan_session::Request::OpenRecord { title: String::new() };
    let refusal = app.host.handle(open(), &mut crate::common::FakeDialogs::default());
    assert!(matches!(refusal, Err(SessionError::Internal { .. })));
    app.host.handle_files(
        open(),
        vec![dipan_session::UserFile::Path(folder.path().join("missing.sgf"))],
    );
    assert_eq!(app.play("A1")["notices"][0]["problem"]["code"], "cannot_open");
}

#[test]
#[cfg(unix)]
fn browsing_during_a_review_does_not_restart_the_engine() {
    let folder = tempdir().unwrap();
    let (starts, gate) = (folder.path().join("starts"), folder.path().join("gate"));
    // It gives no answer until the gate is opened, and then fails.
    let script = r#"echo >>"$1"; until [ -e "$2" ]; do sleep 0.05; done"#;
    let app = App::with_game(folder.path(), two_people(5));
    let arguments = json!(["-c", script, "sh", starts, gate]);
    change_settings(&app, json!({"engine_program": "sh", "engine_arguments": arguments}));
    app.play("A1 B2 C3 review");
    while !starts.exists() {
        std::thread::yield_now();
    }
    app.play(">start E5 E4 >start >forward");
    fs::write(gate, "").unwrap();
    let reviewed = app.until(|view| view["studying"]["mistakes"].is_array());
    assert_eq!(reviewed["notices"][0]["code"], "analyst_replaced");
    assert_eq!(fs::read_to_string(starts).unwrap(), "\n");
}
