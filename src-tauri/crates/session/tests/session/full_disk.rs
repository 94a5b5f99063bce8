//! While saving fails, what waits to be written is the truth. A file that something else has
//! changed is never overwritten.

use std::fs;

use dipan_session::{Export, InitialGame, List, SessionError};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, any_file_holds, two_people, unpacked};

/// The first game has two moves on disk, and its end and a whole second game wait to be written.
fn with_waiting_games(folder: &std::path::Path) -> (App, Value) {
    let app = App::with_game(folder, two_people(9));
    app.play("A1 B2");
    let id = app.list(List::Games, "")[0]["id"].take();
    app.fail_writes_after(0);
    app.play("C3 D4 resign");
    app.new_game(two_people(9));
    app.play("E5");
    (app, id)
}

fn moves_listed(app: &App, list: List) -> Vec<Value> {
    app.list(list, "").iter().map(|game| game["summary"]["moves"].clone()).collect()
}

#[test]
fn a_waiting_game_is_listed_and_resumed_as_it_was_left() {
    let folder = tempdir().unwrap();
    let (app, id) = with_waiting_games(folder.path());
    assert_eq!(moves_listed(&app, List::Games), [1, 4]);
    let resumed = app.file(json!({"type": "resume", "id": id})).unwrap();
    assert_eq!((&resumed["move_number"], &resumed["phase"]), (&json!(4), &json!("finished")));
    app.mend_disk();
    drop(app);
    assert_eq!(
        moves_listed(&App::start(folder.path(), InitialGame::LastGame), List::Games),
        [1, 4]
    );
}

#[test]
fn deleting_a_waiting_game_puts_its_latest_version_in_the_trash() {
    let folder = tempdir().unwrap();
    let (app, _) = with_waiting_games(folder.path());
    app.on_first(List::Games, "delete");
    assert_eq!([moves_listed(&app, List::Games), moves_listed(&app, List::Trash)], [[4], [1]]);
    app.mend_disk();
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!([moves_listed(&app, List::Games), moves_listed(&app, List::Trash)], [[4], [1]]);
}

#[test]
fn a_backup_and_an_export_hold_the_waiting_games_and_facts() {
    let folder = tempdir().unwrap();
    let (app, _) = with_waiting_games(folder.path());
    app.lose_a_game();
    let lines = unpacked(&app.backup());
    assert_eq!(lines.iter().filter(|line| line["game"].is_object()).count(), 3);
    assert!(lines.iter().any(|line| line["fact"]["what"]["result"].is_object()));
    let exported = dipan_record::read(&app.export(Export::AllSaved).unwrap().content).unwrap();
    let mut moves: Vec<_> = exported.records().map(|game| game.move_count()).collect();
    moves.sort();
    assert_eq!((moves.len(), moves[2]), (3, 4));
}

#[test]
fn a_change_that_is_not_on_disk_is_not_reported_as_done() {
    let folder = tempdir().unwrap();
    let (app, id) = with_waiting_games(folder.path());
    let renamed = app.file(json!({"type": "rename", "id": id, "name": "Ours"}));
    assert!(matches!(renamed, Err(SessionError::CannotSave { .. })));
}

#[test]
fn a_folder_of_games_that_cannot_be_read_gives_no_backup_and_no_export() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("games"), "a file in the folder's place").unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    for export in [Export::AllSaved, Export::Backup { player: None, with_removed: false }] {
        assert!(matches!(app.export(export), Err(SessionError::CannotExport { .. })));
    }
}

#[test]
fn a_book_that_a_crash_has_cut_between_its_two_files_is_listed_by_its_problems() {
    let folder = tempdir().unwrap();
    let app = App::start(folder.path(), InitialGame::LastGame);
    let add = |stones: &str, id: &Value| {
        app.paste(&format!("(;SZ[9]AB[{stones}];W[ee]TE[1])"));
        app.play("study >start");
        move_to_book(&app, id)
    };
    add("aa", &Value::Null).unwrap();
    let id = app.syllabus()["books"][0]["id"].take();
    app.paste("(;SZ[9]AB[bb];W[ee]TE[1])");
    app.play("study >start");
    app.fail_writes_after(1);
    assert!(move_to_book(&app, &id).is_err());
    app.mend_disk();
    assert_eq!(app.syllabus()["books"][0]["total"], 1);
    add("cc", &id).unwrap();
    assert_eq!(app.syllabus()["books"][0]["total"], 2);
}

fn move_to_book(app: &App, id: &Value) -> Result<Value, SessionError> {
    app.file(json!({"type": "add_to_book", "id": id, "name": "Mine"}))
}

#[test]
fn a_game_that_another_program_has_changed_stays_and_ours_goes_on_beside_it() {
    let folder = tempdir().unwrap();
    let app = App::with_game(folder.path(), two_people(9));
    app.play("A1");
    let path = app.games().remove(0);
    let theirs =
        fs::read_to_string(&path).unwrap().replace("B[ai]", "B[ai]C[from the other device]");
    fs::write(&path, &theirs).unwrap();
    app.play("B2");
    app.until(|view| view["notices"][0]["code"] == "game_changed_elsewhere");
    app.play("C3 D4");
    drop(app);
    let app = App::start(folder.path(), InitialGame::LastGame);
    assert_eq!((fs::read_to_string(&path).unwrap(), app.games().len()), (theirs, 2));
    assert_eq!(app.view()["move_number"], 4);
}

#[test]
fn results_players_and_settings_that_another_program_has_written_are_kept() {
    let (ours, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let app = App::start(ours.path(), InitialGame::LastGame);
    app.lose_a_game();
    app.host.folder().flush();
    let copy = |from: &std::path::Path, to: &std::path::Path, names: &[&str]| {
        for name in names {
            fs::copy(from.join(name), to.join(name)).unwrap();
        }
    };
    copy(ours.path(), theirs.path(), &["progress.jsonl", "players.json"]);
    let other = App::start(theirs.path(), InitialGame::LastGame);
    other.lose_a_game();
    other.add_player("Cy");
    other.change_settings(json!({"theme": "dark"}));
    drop(other);

    app.lose_a_game();
    app.host.folder().flush();
    copy(theirs.path(), ours.path(), &["progress.jsonl", "players.json", "settings.json"]);
    app.lose_a_game();
    app.change_settings(json!({"sound": false}));
    app.add_player("Bo");
    drop(app);
    let app = App::start(ours.path(), InitialGame::LastGame);
    assert_eq!((app.rated_games(), app.names()), (json!(4), json!(["", "Cy", "Bo"])));
    assert!(any_file_holds(ours.path(), "dark") && app.settings()["sound"] == false);
}

#[test]
fn an_import_that_a_change_of_player_stops_says_so() {
    let folder = tempdir().unwrap();
    let games: String = (0..30_000).map(|number| format!("(;SZ[9]GN[{number}];B[aa])")).collect();
    fs::write(folder.path().join("club.sgf"), games).unwrap();
    let app = App::start(&folder.path().join("data"), InitialGame::LastGame);
    app.choose("import_files", &folder.path().join("club.sgf")).unwrap();
    app.add_player("Bo");
    assert_eq!(app.snapshot()["notices"][0]["code"], "import_stopped");
}
